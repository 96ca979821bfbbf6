// A challenge at the terminal, and what `challenge verify` makes of an export that somebody has changed.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { auditChallenge } from '../../../domain/challenge/audit/audit.ts';
import { closed, finish, homework, linesOf } from '../../support/challenges.ts';
import { cliSandbox } from '../../support/cli.ts';
import { edited, rehashed } from '../../support/forgery.ts';
import { startServer } from '../../support/server.ts';

const server = await startServer();
const client = new Fairwheel({ url: server.url });
const cli = cliSandbox();
afterAll(() => server.close());

const run = (args, lines) => cli.run(['challenge', ...args, '--url', server.url], lines);
function file(name, text) {
  writeFileSync(join(cli.home, name), text);
  return join(cli.home, name);
}

test('a teacher sets words, invites a class, and reads who knew them', async () => {
  const made = await run(['create', '--title', 'Week 3', '--puzzles', file('words.txt', 'Otter\nPuffin'), '--json']);
  const { code, challenge } = JSON.parse(made.out);
  const invited = await run(['invite', code, file('class.txt', '\ufeffGrace\r\n=cmd()\r\n\r\ngrace\r\n')]);
  expect([invited.status, invited.err]).toEqual([1, expect.stringContaining('"grace" was not invited')]);
  expect(invited.out.trim().split('\r\n').slice(1)).toEqual([
    expect.stringMatching(/^"?Grace.*#\/play\/.*token=/),
    expect.stringMatching(/^"?'=cmd/),
  ]);

  const played = await run(['play', code, '--name', 'Ada'], ['solve otter', 'solve puffin']);
  expect([played.status, played.out]).toEqual([0, expect.stringMatching(/RANK.*\n1 +Ada +2/)]);
  expect(played.out).toContain('Ada solves 2 of 2');
  expect((await run(['report', code])).out).toMatch(/Ada .* finished +2 of 2/);
  expect((await run(['report', code, '--csv'])).out).toContain("'=cmd()");
  expect((await run(['verify', code])).status).toBe(2);
  expect((await run(['close', code])).out).toContain('3 entrants');
  expect((await run(['standings', code])).out).toMatch(/1 +Ada +2/);

  const exported = file('week.jsonl', (await run(['export', code])).out);
  const checked = await cli.run(['challenge', 'verify', exported, '--key', server.url, '--json']);
  expect([checked.status, JSON.parse(checked.out)]).toMatchObject([
    0,
    { status: 'sound', entries: 3, signed: { trusted: true } },
  ]);

  const [, { commits }] = await linesOf(await client.challenge(code));
  const remove = (id) => cli.run(['admin', 'delete', id, '--yes', '--data', server.data]);
  expect((await remove(commits[0].gameId)).err).toContain(challenge.id);
  expect((await remove(challenge.id)).status).toBe(0);
  await expect(client.challenge(code)).rejects.toMatchObject({ code: 'not-found' });
  await expect(client.game(commits[0].gameId)).rejects.toMatchObject({ code: 'not-found' });
});

async function played() {
  const host = await client.createChallenge(homework());
  for (const [solved, name] of ['Cy', 'Ben', 'Ada'].entries()) await finish(host, name, solved + 1);
  await closed(host);
  return linesOf(host);
}
const [[head, ...entries], [, ...strangers]] = [await played(), await played()];
const byId = (lines) => lines.toSorted((one, other) => (one.entrantId < other.entrantId ? -1 : 1));
const changed = (fields) => entries.with(0, { ...entries[0], ...fields });
const standing = (fields) => changed({ standing: { ...entries[0].standing, ...fields } });
const relogged = (version, change) => changed({ commits: rehashed(edited(entries[0].commits, version, change)) });

describe('the audit of an export', () => {
  test('passes it as it was made', async () => {
    expect(await auditChallenge([head, ...entries])).toMatchObject({ status: 'sound', signed: { trusted: false } });
  });

  test.each([
    ['a dropped entry', 'seal', entries.slice(1)],
    ['a repeated entry', 'seal', [entries[0], ...entries]],
    ['an added entry', /seal|terms/, byId([...entries, strangers[0]])],
    ["two entrants' games swapped", 'terms', changed({ commits: entries[1].commits })],
    ['an entry under another seed', 'terms', changed({ commits: strangers[0].commits })],
    ['a rescored entry', 'standings', standing({ winnings: 9_000 })],
    ['a better rank', 'standings', standing({ rank: 0 })],
    ['an entry left out of the standings', 'standings', changed({ standing: null })],
    [
      'an entry made to look quicker',
      /seal|rules|time/,
      relogged(5, (commit) => (commit.at = entries[0].commits[3].at)),
    ],
    [
      "a host's ruling inside an entry",
      'rules',
      relogged(3, (commit) => Object.assign(commit, { by: { role: 'host' }, command: { type: 'accept', seat: 0 } })),
    ],
  ])('catches %s', async (_, code, lines) => {
    expect(await auditChallenge([head, ...lines])).toMatchObject({
      status: 'unsound',
      fault: { code: expect.stringMatching(code) },
    });
  });

  test("catches changed terms, and another challenge's seal", async () => {
    const facts = head.facts.with(0, { ...head.facts[0], event: { ...head.facts[0].event, maxEntrants: 3 } });
    expect((await auditChallenge([{ ...head, facts }, ...entries])).fault.code).toBe('chain');
    const [{ seal }] = await played();
    expect((await auditChallenge([{ ...head, seal }, ...entries])).fault.code).toBe('signature');
  });
});
