// An entry at the terminal, and the check of a file whose challenge has been amended since.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { newsBetween } from '../../../client/cli/challenge/news.ts';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { writeExport } from '../../../domain/audit/export.ts';
import { closed, finish, homework, linesOf } from '../../support/challenges.ts';
import { cliSandbox } from '../../support/cli.ts';
import { startServer } from '../../support/server.ts';

const server = await startServer();
const client = new Fairwheel({ url: server.url });
const cli = cliSandbox();
afterAll(() => server.close());

const run = (args, lines) => cli.run([...args, '--url', server.url], lines);

test('an invited pupil plays under their name, and reads the missed answers after the close', async () => {
  const host = await client.createChallenge(homework({ invited: true }));
  const { link, game } = await host.enter({ name: 'Ada' });
  const played = await run(['challenge', 'play', link], ['pass', 'solve puffin', 'pass']);
  expect([played.status, played.out]).toEqual([0, expect.stringContaining('Ada solves 1 of 3')]);
  expect(played.out).toContain('can be checked once its challenge has closed');
  expect(played.out).not.toMatch(/null|Entrant|OTTER|NARWHAL/);

  await closed(host);
  const later = await run(['challenge', 'play', host.id, '--name', 'Ada']);
  expect([later.status, later.out]).toEqual([0, expect.stringMatching(/Sound\..*Puzzle 1 was SEA OTTER/s)]);
  const replayed = (await run(['replay', game.id])).out;
  expect(replayed).toContain('The answers were SEA OTTER; PUFFIN; NARWHAL.');
  expect(replayed + (await run(['verify', game.id])).out).not.toMatch(/null|Entrant/);
});

test('after a deadline, a late letter deals nothing and Enter deals the next puzzle', async () => {
  const host = await client.createChallenge(homework({ mode: 'time', rules: { seconds: 0.2, leadSeconds: 0 } }));
  const { link, game } = await host.enter({ name: 'Ben' });
  await game.start();
  await expect.poll(async () => (await game.refresh()).actions, { timeout: 60_000 }).toEqual(['next']);
  expect((await run(['challenge', 'play', link], ['e'])).out).toContain('That puzzle is over.');
  expect((await game.refresh()).round.number).toBe(1);
  expect((await run(['challenge', 'play', link], [''])).out).toContain('Round 2');
});

test('a removed entrant is told so, and a rename and a moved closing time are news', async () => {
  const host = await client.createChallenge(homework());
  const { link, token, entrantId } = await host.enter({ name: 'Cy' });
  const seen = () => client.challenge(host.id, { token });
  const was = await seen();
  await host.rename(entrantId, 'Cyd');
  await host.move(new Date(Date.now() + 86_400_000).toISOString());
  expect(newsBetween(was, await seen())).toEqual([
    'The host has changed your name to Cyd.',
    expect.stringContaining('moved the closing time'),
  ]);
  await host.remove(entrantId, 'a slip');
  expect((await run(['challenge', 'play', link])).out).toContain('The host has removed you');
});

test('a file is superseded once its backend has a later seal', async () => {
  const host = await client.createChallenge(homework());
  const { entrantId } = await finish(host, 'Ada', 1);
  await host.limit(0);
  await closed(host);
  const file = join(cli.home, 'week.jsonl');
  writeFileSync(file, writeExport(await linesOf(host)));
  await host.rename(entrantId, 'Ada L');
  const [alone, ...asked] = await Promise.all(
    [[], ['--url', server.url], ['--key', server.url]].map((flags) => cli.run(['challenge', 'verify', file, ...flags])),
  );
  expect([alone.status, alone.out]).toEqual([
    0,
    expect.stringMatching(/confirms 1 of 1 name.*Held the link.*let nobody else enter/s),
  ]);
  for (const { status, out } of asked) expect([status, out]).toEqual([2, expect.stringMatching(/^Superseded/)]);
});

test('a file does not pass while a backend that was named cannot say whether there is a later seal', async () => {
  const host = await client.createChallenge(homework());
  await finish(host, 'Ada', 1);
  await closed(host);
  const text = writeExport(await linesOf(host));
  const [honest, forged] = ['honest.jsonl', 'forged.jsonl'].map((name) => join(cli.home, name));
  writeFileSync(honest, text);
  writeFileSync(forged, text.replace('"solved":1', '"solved":3'));
  const other = await startServer();
  const verify = (...args) => cli.run(['challenge', 'verify', ...args, '--url', other.url]);
  const unknown = await verify(honest).finally(() => other.close());
  expect(unknown).toMatchObject({ status: 0, err: expect.stringContaining('does not have this challenge') });

  const [down, json, unsound] = await Promise.all([verify(honest), verify(honest, '--json'), verify(forged)]);
  expect(down).toMatchObject({ status: 2, out: '', err: expect.stringMatching(/cannot say.*The file holds/s) });
  expect([json.status, JSON.parse(json.out)]).toMatchObject([2, { status: 'unreadable', standings: [] }]);
  expect([unsound.status, unsound.out]).toEqual([1, expect.stringMatching(/^Unsound/)]);
});

test('a live challenge is sent to the page before an entry is made, and its entry replays in plain words', async () => {
  const host = await client.createChallenge(homework({ pace: 'host' }));
  const { link, game } = await host.enter({ name: 'Ada' });
  const { code } = host.challenge;
  for (const [args, open] of [
    [['challenge', 'play', code, '--name', 'Ben'], host.link],
    [['challenge', 'play', link], link],
    [['join', code], host.link],
    [['join', link], link],
  ]) {
    const { status, err } = await run(args);
    expect([status, err]).toEqual([1, expect.stringContaining(`is played on the page. Open ${open}`)]);
  }
  expect((await host.refresh()).entrants).toBe(1);

  await host.next(1);
  await host.reveal(1);
  await host.next(2);
  await game.next();
  await host.reveal(2);
  await closed(host);
  const { out } = await run(['replay', game.id]);
  expect(out).toContain('Round 2: Player begins');
  expect(out).toContain('The puzzle is not solved.');
  expect(out).not.toMatch(/Round 1|shown when the challenge closes/);
});
