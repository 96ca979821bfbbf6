import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { WORDS } from '../../support/challenges.ts';
import { cliSandbox } from '../../support/cli.ts';
import { counted, sit } from '../../support/series.ts';
import { startServer } from '../../support/server.ts';

const server = await startServer();
afterAll(() => server.close());
const client = new Fairwheel({ url: server.url });
const { run, home } = cliSandbox();
const fairwheel = (...args) => run([...args, '--url', server.url]);

function file(name, text) {
  writeFileSync(join(home, name), text);
  return join(home, name);
}

test('a class is made, invited twice, set a week, reported, exported and verified', async () => {
  const { code } = JSON.parse((await fairwheel('series', 'create', '--title', '5 Blue', '--json')).out);
  const roster = file('class.csv', 'Name,Email\nIda Roth,ida@example.org\n=Omar Sy,omar@example.org\n');
  const [slips, again] = [
    await fairwheel('series', 'invite', code, roster),
    await fairwheel('series', 'invite', code, roster),
  ];
  expect([slips.status, again.out]).toEqual([0, slips.out]);
  const ida = await client.signIn(slips.out.split('\r\n')[1].split(',')[2]);
  const words = file('words.txt', WORDS.join('\n'));
  const { challenge } = JSON.parse(
    (await fairwheel('challenge', 'create', '--series', code, '--title', 'Week 1', '--puzzles', words, '--json')).out,
  );
  await sit(ida, challenge.id, 2);
  await fairwheel('challenge', 'close', challenge.code);
  await counted(ida.series, await client.challenge(challenge.id));

  expect((await fairwheel('series', 'standings', code)).out).toMatch(/^1 +Ida Roth +2 /m);
  expect((await fairwheel('series', 'report', code)).out).toMatch(/^Ida Roth \(ida@example.org\) +67%$/m);
  expect((await fairwheel('series', 'report', code, '--csv')).out).toBe(
    "\uFEFFref,name,1 Week 1\r\nomar@example.org,'=Omar Sy,\r\nida@example.org,Ida Roth,67\r\n",
  );
  const exported = file('term.jsonl', (await fairwheel('series', 'export', code)).out);
  for (const source of [code, exported])
    expect(await fairwheel('series', 'verify', source, '--key', server.url)).toMatchObject({
      status: 0,
      out: expect.stringMatching(/^Sound\. 1 challenge of "5 Blue".*closed it early/s),
    });
  const forged = file('forged.jsonl', readFileSync(exported, 'utf8').replace('"solved":2', '"solved":3'));
  expect(await fairwheel('series', 'verify', forged)).toMatchObject({
    status: 1,
    out: expect.stringContaining('"solved" as 2'),
  });
  expect(await fairwheel('series', 'standings', code, '--period', '2027-W53')).toMatchObject({
    status: 1,
    err: expect.stringContaining('"period"'),
  });
});

test("a daily puzzle opens today's at once, in its list's language, and names a row that it cannot play", async () => {
  const bank = file('year.txt', 'Bär\nOtter\nЁж\nBiber\n');
  const made = await fairwheel(
    'series',
    'create',
    '--title',
    'Täglich',
    '--every',
    'day',
    '--at',
    '23:59',
    '--zone',
    'Europe/Berlin',
    '--puzzles',
    bank,
    '--language',
    'de',
    '--open',
    '--json',
  );
  expect(made.err).toContain('Ёж');
  expect(JSON.parse(made.out).series).toMatchObject({
    invited: false,
    open: [expect.any(String)],
    defaults: { language: 'de' },
  });
  expect(await fairwheel('series', 'create', '--title', 'T', '--zone', 'Mars/Olympus')).toMatchObject({
    status: 2,
    err: expect.stringContaining('--zone'),
  });
});

test.each([
  ['series', ['--every', 'day']],
  ['challenge', []],
])("a new %s says how it read a list's header, and counts only lost puzzles as left out", async (what, flags) => {
  const told = async (rows) => {
    const list = file('headed.csv', `answer,category\nOtter,Animals\n${rows}`);
    return (await fairwheel(what, 'create', '--title', 'T', ...flags, '--puzzles', list)).err.trimEnd().split('\n');
  };
  const header = 'Line 1, "answer,category": Read as the header.';
  expect(await told('')).toEqual([header]);
  expect(await told('Otter,Animals\n')).toEqual([header, 'Left out, 1 row:', expect.stringContaining('Line 3')]);
});

test('the machine that made a daily puzzle hosts each of its days', async () => {
  const { series } = JSON.parse((await fairwheel('series', 'create', '--title', 'T', '--every', 'day', '--json')).out);
  for (const command of ['report', 'close'])
    expect(await fairwheel('challenge', command, series.open[0])).toMatchObject({ status: 0, err: '' });
  expect((await client.challenge(series.open[0])).challenge.status).toBe('closed');
});

test("a class keeps its own alphabet for each week's list, and a week can have another", async () => {
  const own = ['--alphabet', 'ЛИСАВОК', '--vowels', 'ИАО'];
  const words = file('animals.txt', 'лиса\nволк\nсова\n');
  for (const [forClass, forWeek] of [
    [own, []],
    [[], own],
  ]) {
    const { code } = JSON.parse((await fairwheel('series', 'create', '--title', '5', ...forClass, '--json')).out);
    const week = await fairwheel(
      'challenge',
      'create',
      '--series',
      code,
      '--title',
      '1',
      '--puzzles',
      words,
      ...forWeek,
    );
    expect(week).toMatchObject({ status: 0, err: '', out: expect.stringContaining('3 puzzles') });
  }
});
