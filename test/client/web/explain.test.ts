// The refusals come from a real server, so their codes and fields are the ones that the page will meet.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Fairwheel, FairwheelError, type NewGame } from '../../../client/sdk/index.ts';
import { explain, learnRefusals } from '../../../client/web/explain.ts';
import { HOSTING } from '../../../client/words/refusals/hosting.ts';
import { startServer, type TestServer } from '../../support/server.ts';

learnRefusals(HOSTING);

let server: TestServer;
let client: Fairwheel;

beforeAll(async () => {
  server = await startServer();
  client = new Fairwheel({ url: server.url });
});
afterAll(() => server?.close());

const words = (refused: Promise<unknown>): Promise<string> => refused.then(() => 'It was accepted.', explain);

const HIDDEN_CHARACTER = 'must not hold hidden control or direction-changing characters.';
const SEAT_GONE = 'That player or team is no longer in the game.';
const NO_PACK = 'That pack is gone from the server, or has too few puzzles that suit these rules. Choose another.';
const MOVED_ON = 'The game had moved on, so that did not count.';

test.each<[Partial<NewGame>, string]>([
  [{ rules: { rounds: 99 } }, '"Rounds" must be a whole number from 1 to 50.'],
  [{ rules: { botSeconds: 601 } }, '"Seconds that a bot waits" must be from 0 to 600 seconds.'],
  [{ rules: { wheel: ['bankrupt'] } }, '"Wedges" must hold at least one amount.'],
  [{ rules: { wheel: [100, 2.5] } }, 'Every amount in "Wedges" must be a whole number from 0 to 1000000.'],
  [{ mode: 'show', rules: { rounds: 7 } }, '"Rounds" must be a whole number from 1 to 6.'],
  [{ players: ['Ada', 'ada'] }, 'The name ada is there twice.'],
  [{ teams: ['Owls', 'Owls'] }, 'The name Owls is there twice.'],
  [{ players: ['Ada\u200f'] }, `A name ${HIDDEN_CHARACTER}`],
  [{ teams: ['Owls', '\u200b'] }, 'A name must not be blank.'],
  [
    { players: ['Ada', { bot: 'easy' }], language: 'ru', puzzles: [{ answer: 'кот' }] },
    'Bots play only in English. Choose English puzzles, or play without bots.',
  ],
  [{ mode: 'count', rules: { maxGuesses: 1 } }, NO_PACK],
  [{ pack: 'withdrawn' }, NO_PACK],
])('a game of %j is refused with: %s', async (game, sentence) => {
  expect(await words(client.create({ mode: 'classic', ...game }))).toBe(sentence);
});

test('what a person typed is refused with its fault', async () => {
  const { host } = await client.create({ mode: 'classic' });
  expect(await words(client.join(host.id, { name: 'A'.repeat(99) }))).toMatch(/^A name must be at most \d+ characters/);
  expect(await words(client.join(host.id, { name: '' }))).toBe('A name must not be blank.');
  expect(await words(client.join(host.id, { name: '\u202aAda' }))).toBe(`A name ${HIDDEN_CHARACTER}`);
  expect(await words(host.solve('?'))).toBe('Your answer must hold a letter or a digit.');
  expect(await words(host.adjust({ seat: 0, amount: 1, reason: '' }))).toBe('That must not be blank.');
});

test('a press that the game has overtaken names no seat, token or version', async () => {
  const { host, players } = await client.create({ mode: 'classic', players: ['Ada', 'Grace', 'Linus'] });
  const grace = await client.open(host.id, { token: players[1]?.token });
  const seen = host.game;
  await host.remove(1);
  expect(await words(host.giveTurn(1))).toBe(SEAT_GONE);
  expect(await words(grace.leave())).toBe('This browser no longer has a place in this game.');
  expect(await words(host.pass({ seen }))).toBe(MOVED_ON);
  expect(await words(host.buzz(0))).toBe('You cannot do that in this round.');
});

test('nor does a press for a seat that has changed hands', async () => {
  const { host } = await client.create({
    mode: 'show',
    teams: ['Foxes', 'Owls', 'Bears'],
    rules: { tileSeconds: 600 },
  });
  await host.remove(1);
  await host.addBot('easy');
  expect(await words(client.join(host.id, { seat: 1 }))).toBe(SEAT_GONE);
  expect(await words(host.unlock(1))).toBe(SEAT_GONE);
  await host.remove(1);
  await host.start();
  expect(await words(host.buzz(1))).toBe(SEAT_GONE);
});

test("a challenge's times are called what the page calls them", async () => {
  const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();
  const set = (closes) => client.createChallenge({ title: 'Week 1', opensAt: inDays(2), closesAt: inDays(closes) });
  expect(await words(set(1))).toBe('The closing time must be after it opens.');
  expect(await words(set(99))).toBe('The closing time must be at most 90 days after it opens.');
  await expect(set(99)).rejects.toMatchObject({
    code: 'invalid-request',
    reason: 'closes-too-late',
    values: { field: 'closesAt', days: 90 },
  });
});

test("the server's wording does not matter", () => {
  const refused = (field, detail) => explain(new FairwheelError('invalid-request', detail, { field }));
  expect(refused('seat', 'Anything.')).toBe(SEAT_GONE);
  expect(refused('rules.wheel[3]', '"rules.wheel[3]" is odd.')).toBe(
    'The server would not take that (invalid-request, rules.wheel[3]).',
  );
  expect(refused(undefined, '"seat" must be an occupied seat.')).toBe(
    'The server would not take that (invalid-request).',
  );
});

test.each(['unreachable', 'bad-reply', 'unavailable', 'busy'])('%s is worded by its code', (code) => {
  expect(explain(new FairwheelError(code, 'Send the same request again (HTTP 503).'))).not.toMatch(/request|HTTP/);
});

test("a refusal that is already a player's sentence is left alone, whatever names are in it", async () => {
  const { host } = await client.create({ mode: 'classic' });
  await client.join(host.id, { name: '"name"' });
  expect(await words(client.join(host.id, { name: '"name"' }))).toBe('Somebody here is already called "name".');
});

test("a key that is missing or has stopped is not called a seat's, and names no header", async () => {
  const { key } = await client.createAccount({ name: 'Ms Okafor' });
  const holder = () => new Fairwheel({ url: server.url, createKey: key });
  expect(await words(client.account.get())).toBe('Sign in to your account first, from the home screen.');
  expect(await words(holder().createAccount({ name: 'Another' }))).toMatch(/^Somebody is signed in already/);
  await holder().account.replaceKey();
  expect(await words(holder().account.get())).toMatch(/^Your account's key has stopped working/);
});
