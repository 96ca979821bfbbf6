// The terminal on another device than a closed backend's, with an account's key in FAIRWHEEL_CREATE_KEY or without.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { sha256Hex } from '../../../domain/model/hash.ts';
import { addAccount, disableAccount } from '../../../infra/admin/accounts.ts';
import { finish, homework } from '../../support/challenges.ts';
import { cliSandbox } from '../../support/cli.ts';
import { startProxy } from '../../support/proxy.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { startServer } from '../../support/server.ts';

const server = await startServer();
const proxy = await startProxy(server.url);
const cli = cliSandbox();
afterAll(() => proxy.close().then(server.close));

const fromAfar = ({ headers }, pass) => pass({ headers: { ...headers, 'x-forwarded-for': '192.0.2.7' } });
beforeEach(() => {
  Object.assign(proxy, { requests: [], onRequest: fromAfar });
});

const [{ key }, { key: colleague }, disabled] = await Promise.all(
  ['Ms Lee', 'Mr Diaz', 'Gone'].map((name) => addAccount(server, name)),
);
await disableAccount(server, disabled.account.id);
const UNKNOWN_KEY = `fwk_${'0'.repeat(16)}_${'0'.repeat(32)}`;
const teacher = new Fairwheel({ url: server.url, createKey: key });

/** On a machine that has kept no token, unless `state` is where an earlier command kept one. */
const bare = (createKey, args, lines = [], state = scratchFolder()) =>
  cli.run(args, lines, { env: { FAIRWHEEL_CREATE_KEY: createKey, XDG_STATE_HOME: state } });
const run = (createKey, args, ...rest) => bare(createKey, [...args, '--url', proxy.url], ...rest);
const oneLine = (text) => expect.stringMatching(new RegExp(`^fairwheel: (?!.*X-Create-Key).*${text}.*\\n$`));
const keysSent = () => proxy.requests.flatMap(({ headers }) => headers['x-create-key'] ?? []);

describe.each([[['play', 'count']], [['challenge', 'create', '--title', 'Week 3']], [['smoke']]])('%j', (args) => {
  test.each([
    ['no key', '', "needs a key to create\\. Set FAIRWHEEL_CREATE_KEY to an account's key.*accounts add"],
    ["another backend's create key", 'open-sesame-open-sesame', 'does not know the one that you gave'],
    ['a key that has stopped', UNKNOWN_KEY, 'key in FAIRWHEEL_CREATE_KEY.*accounts reset'],
    ["a disabled account's key", disabled.key, 'FAIRWHEEL_CREATE_KEY has been disabled'],
  ])('says what to do with %s', async (_, createKey, advice) => {
    expect(await run(createKey, args)).toMatchObject({ status: 1, err: oneLine(advice) });
  });

  test('says to wait when it has met a limit, and asks only once', async () => {
    const body = { code: 'rate-limited', reason: 'too-many-creates', detail: 'Wait 5 minutes.' };
    proxy.onRequest = (seen, pass) =>
      seen.method === 'POST' ? { status: 429, headers: { 'retry-after': '1' }, body } : pass();
    expect(await run(key, args)).toMatchObject({ status: 1, err: 'fairwheel: Wait 5 minutes.\n' });
    expect(proxy.requests.filter(({ method }) => method === 'POST')).toHaveLength(1);
  });
});

test('a key is taken with the line end that a file gave it, and one that is garbled is not quoted', async () => {
  expect((await run(`${key}\r\n`, ['play', 'count'])).out).toContain('Sound.');
  const garbled = await run(`${key}\nmore`, ['play', 'count']);
  expect([garbled.status, garbled.err]).toEqual([2, oneLine('FAIRWHEEL_CREATE_KEY holds a character')]);
  expect(garbled.err).not.toContain(key);
});

test("the host's commands need no token, and nobody else can work out an invitation", async () => {
  const home = scratchFolder();
  const made = await run(key, ['challenge', 'create', '--title', 'Week 3', '--no-leaderboard', '--json'], [], home);
  const { code } = JSON.parse(made.out);
  const names = join(cli.home, 'class.txt');
  writeFileSync(names, 'Ada\nBen\n');
  const invited = await run(key, ['challenge', 'invite', code, names], [], home);
  expect([invited.status, invited.out]).toEqual([0, expect.stringMatching(/Ada.*token=.*\r\n.*Ben.*token=/)]);
  expect(await run(key, ['challenge', 'invite', code, names])).toEqual(invited);
  const guess = { name: 'Ada', idempotencyKey: sha256Hex('undefined:Ada') };
  const open = await new Fairwheel({ url: server.url }).challenge(code);
  await expect(open.enter(guess)).rejects.toMatchObject({ code: 'name-taken' });

  expect((await run(key, ['challenge', 'report', code])).out).toMatch(/Ada.*\nBen/);
  expect((await run(key, ['challenge', 'close', code])).out).toContain('closed and sealed, with 2 entrants');
  expect((await run(key, ['challenge', 'standings', code])).out).toContain('Ada');
  expect((await run(key, ['challenge', 'verify', code])).status).toBe(0);
});

test("a host's command says why a key does not do, and a token does in spite of it", async () => {
  const { id, token } = await teacher.createChallenge(homework());
  const report = (createKey, ...flags) => run(createKey, ['challenge', 'report', id, ...flags]);
  expect(await report('')).toMatchObject({ status: 2, err: oneLine('--token, or set FAIRWHEEL_CREATE_KEY') });
  expect(await report(colleague)).toMatchObject({ status: 2, err: oneLine('does not host this challenge') });
  expect(await report(UNKNOWN_KEY)).toMatchObject({ status: 1, err: oneLine('accounts reset') });
  expect((await report(UNKNOWN_KEY, '--token', token)).status).toBe(0);
});

test('anybody may look at the standings whatever their key, which is not sent to where a link leads', async () => {
  const challenge = await teacher.createChallenge(homework());
  await finish(challenge, 'Ada', 1);
  for (const createKey of [colleague, UNKNOWN_KEY, disabled.key])
    expect(await run(createKey, ['challenge', 'standings', challenge.id])).toMatchObject({ status: 0, err: '' });
  proxy.requests = [];
  expect((await bare(key, ['challenge', 'standings', `${proxy.url}/#/challenge/${challenge.id}`])).status).toBe(0);
  expect(keysSent()).toEqual([]);
});

test("a host's command sends neither the key nor a series' token to where a link leads, until --url says so", async () => {
  const home = scratchFolder();
  const made = await run(key, ['series', 'create', '--title', '5 Blue', '--json'], [], home);
  const series = await teacher.series(JSON.parse(made.out).series.id);
  const challenge = await series.setChallenge(homework());
  for (const [kind, { id }, state] of [
    ['challenge', challenge, home],
    ['series', series, scratchFolder()],
  ]) {
    const args = [kind, 'report', `${proxy.url}/#/${kind}/${id}`];
    proxy.requests = [];
    expect(await bare(key, args, [], state)).toMatchObject({ status: 2, err: oneLine(`add --url ${proxy.url}`) });
    expect([keysSent(), proxy.requests.flatMap(({ headers }) => headers.authorization ?? [])]).toEqual([[], []]);
    expect((await run(key, args, [], state)).status).toBe(0);
  }
});

test('a host who plays is a stranger, whom an invitation and --per-address hold to', async () => {
  const create = async (...flags) =>
    JSON.parse((await run(key, ['challenge', 'create', '--title', 'Week 3', '--json', ...flags])).out).challenge;
  const [invited, limited] = [await create('--invited'), await create('--per-address', '1')];
  const play = ({ id }, name) => run(key, ['challenge', 'play', id, '--name', name]);
  proxy.requests = [];
  expect(await play(invited, 'Ada')).toMatchObject({ status: 1, err: oneLine('by invitation') });
  expect((await play(limited, 'Ada')).status).toBe(0);
  expect(await play(limited, 'Ben')).toMatchObject({ status: 1, err: oneLine('Your network has made all.*wait') });
  expect([keysSent(), proxy.sentTo('/entries').length]).toEqual([[], 3]);
});

test("smoke passes with an account's key", async () => {
  const { status, out, err } = await run(key, ['smoke', '--wait', '100']);
  expect([status, err, out]).toEqual([0, '', expect.stringContaining('All 12 checks passed')]);
});

describe('with no --url', () => {
  test.each([
    ['no key is needed', '', ''],
    ["another backend's account is passed over", key, expect.stringContaining('so it is not used')],
  ])('%s', async (_, createKey, err) => {
    const played = await bare(createKey, ['play', 'count', '--data', scratchFolder()]);
    expect(played).toEqual({ status: 0, out: expect.stringContaining('Sound.'), err });
  });

  test("the folder's own account hosts what it sets", async () => {
    const { out } = await bare(colleague, ['challenge', 'create', '--title', 'Local', '--json', '--data', server.data]);
    const { hosted } = await new Fairwheel({ url: server.url, createKey: colleague }).account.hosted();
    expect(hosted).toMatchObject([{ id: JSON.parse(out).challenge.id }]);
  });
});
