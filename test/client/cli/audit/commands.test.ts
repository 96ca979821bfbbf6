import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { Fairwheel } from '../../../../client/sdk/index.ts';
import { receiptText } from '../../../../client/words/receipt.ts';
import { writeExport } from '../../../../domain/audit/export.ts';
import { fixture, load } from '../../../stored/fixtures.ts';
import { edited, rehashed } from '../../../support/forgery.ts';
import { at, classic, given, guess, solved, spun } from '../../../support/given.ts';
import { refusingUrl } from '../../../support/refusing-url.ts';
import { runCli } from '../../../support/run.ts';
import { startServer, type TestServer } from '../../../support/server.ts';

const cwd = mkdtempSync(join(tmpdir(), 'fairwheel-audit-'));
const stored = fixture('classic-finished');
const { id } = stored.game;
const { commits } = given(classic('STAR WARS'), at(4.12, spun(200)), guess('s'), solved()).table;
const forged = rehashed(edited(commits, 3, ({ events }) => Object.assign(events[0], { earned: 4000 })));
let server: TestServer;

beforeAll(async () => {
  server = await startServer();
  await load(server, stored);
  writeFileSync(join(cwd, 'game'), writeExport(commits));
  writeFileSync(join(cwd, 'forged'), writeExport(forged));
});

afterAll(async () => {
  await server.close();
  rmSync(cwd, { recursive: true });
});

const fairwheel = (args, input) => runCli(args.split(' '), { cwd, input });

/** The URL of a server that gives this reply to everything. */
async function serving(reply) {
  const liar = createServer((_, response) => response.end(JSON.stringify(reply)));
  await new Promise((resolve) => liar.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => liar.close());
  return `http://127.0.0.1:${liar.address().port}`;
}

test('a game is exported, and verifies the same by its id, from its data folder and from a pipe', async () => {
  const exported = await fairwheel(`export ${id} --url ${server.url}`);
  expect(exported).toEqual({ code: 0, out: writeExport(stored.commits), err: '' });
  const piped = await fairwheel('verify', exported.out);
  expect(piped).toMatchObject({ code: 0, out: expect.stringMatching(/^Sound\./), err: '' });
  expect(await fairwheel(`verify ${id} --url ${server.url}`)).toEqual(piped);
  expect(await fairwheel(`verify ${id} --data ${server.data}`)).toEqual(piped);
});

test.each([
  [
    'every receipt matches',
    `game --receipt ${receiptText(commits[1])} --receipt ${receiptText(commits[3])}`,
    '',
    0,
    /2 receipts/,
  ],
  ['UTF-8 with a mark', '-', `\uFEFF${writeExport(commits)}`, 0, /^Sound/],
  ['UTF-16, as PowerShell saves it', '-', Buffer.from(`\uFEFF${writeExport(commits)}`, 'utf16le'), 0, /^Sound/],
  ['UTF-16 with no mark', '-', Buffer.from(writeExport(commits), 'utf16le'), 0, /^Sound/],
  ['a forged outcome', 'forged', '', 1, /^Unsound at commit 3\. .*"earned": expected 400, found 4000/],
  ['one receipt differs', `game --receipt 2:${'0'.repeat(64)} --receipt ${receiptText(commits[3])}`, '', 1, /commit 2/],
  [
    'a receipt is past the end',
    `- --receipt ${receiptText(commits[3])}`,
    writeExport(commits.slice(0, 3)),
    1,
    /missing/,
  ],
  ['an unfinished game', '-', writeExport(commits.slice(0, 3)), 2, /^Unfinished/],
  ['a cut file', '-', writeExport(commits).slice(0, -20), 2, /cut off/],
  ['a newer format', '-', writeExport(commits).replaceAll('"format":1', '"format":2'), 2, /newer version/],
  ['a mistyped receipt', 'game --receipt 2:abc', '', 2, /64 hex digits/],
  ['a missing file', 'lost.jsonl', '', 2, /no such file/],
  ['an id with no backend', 'a'.repeat(32), '', 2, /There is no game a+ in \.fairwheel/],
])('verify: %s', async (_, args, input, code, words) => {
  const result = await fairwheel(`verify ${args}`, input);
  expect([result.code, result.out + result.err]).toEqual([code, expect.stringMatching(words)]);
  expect(readdirSync(cwd).sort()).toEqual(['forged', 'game']);
});

test('verify: a game that cannot be fetched is unreadable, in JSON too', async () => {
  for (const [url, detail] of [
    [server.url, /There is no game/],
    [await refusingUrl(), /Cannot reach/],
  ]) {
    const { code, out } = await fairwheel(`verify ${'a'.repeat(32)} --url ${url} --json`);
    expect(code).toBe(2);
    expect(JSON.parse(out)).toMatchObject({ status: 'unreadable', fault: { detail: expect.stringMatching(detail) } });
  }
});

test("verify: a server that answers with another game's sound log is caught", async () => {
  const url = await serving({ commits, next: null, keys: [] });
  expect(await fairwheel(`verify ${id} --url ${url}`)).toMatchObject({
    code: 1,
    out: expect.stringContaining('another game'),
  });
});

test('verify: a history that goes on past the longest game is not followed', async () => {
  const { code, err } = await fairwheel(`verify ${id} --url ${await serving({ commits, next: 5_001 })}`);
  expect([code, err]).toEqual([2, expect.stringContaining('longer than any game')]);
});

test('replay shows the time, the player, the event, the board and the banks', async () => {
  const { code, out } = await fairwheel('replay game --to 3');
  expect(code).toBe(0);
  expect(out).toContain(`
   3  18:00:04.120  Ada  LetterGuessed
      Ada calls S. There are 2 S's, for $400.
      S___ ___S   Ada: $400   Ben: $0

Sound.`);
  expect(await fairwheel('replay game --to 5')).toMatchObject({
    code: 2,
    out: '',
    err: expect.stringContaining('is 4'),
  });
  expect(await fairwheel('replay game --step')).toMatchObject({ code: 2, err: expect.stringContaining('terminal') });
});

test('replay --json holds the games that the server gives for each version', async () => {
  const { verdict, steps } = JSON.parse((await fairwheel(`replay ${id} --url ${server.url} --json`)).out);
  const client = new Fairwheel({ url: server.url });
  expect(verdict.status).toBe('sound');
  expect(steps).toEqual(
    await Promise.all(stored.commits.map(async (commit) => ({ commit, game: await client.game(id, commit.version) }))),
  );
});

test.each(['', ' --csv', ' --json'])('replay%s stops before a bad commit, and says so', async (flag) => {
  const { code, out, err } = await fairwheel(`replay forged${flag}`);
  expect([code, err]).toEqual([1, expect.stringMatching(/^fairwheel: Unsound at commit 3/)]);
  expect(out).toContain('Spun');
  expect(out).not.toContain('S___');
});
