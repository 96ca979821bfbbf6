import { beforeEach, expect, test } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { writeNote } from '../../../functions/games/users.ts';
import { storesOf, UNHURRIED } from '../../../infra/admin/tables.ts';
import { closed, finish, homework } from '../../support/challenges.ts';
import { runCli } from '../../support/run.ts';
import { eventually } from '../../support/scratch.ts';
import { enrolled, sit } from '../../support/series.ts';
import { startServer, type TestServer } from '../../support/server.ts';

const operatorKey = 'an-operator-key-for-tests';
let server: TestServer;
let operator: Fairwheel;
beforeEach(async () => {
  server = await startServer({ operatorKey });
  operator = new Fairwheel({ url: server.url, operatorKey });
  return server.close;
});

const admin = (...args) => runCli(['admin', ...args, '--data', server.data]);
const games = async (...filter) => JSON.parse((await admin('games', '--json', ...filter)).out).games;
const ids = async (...filter) => (await games(...filter)).map(({ id }) => id);

test("an entry is found by its entrant's present name, running or ended, and not once that is erased", async () => {
  const week = await operator.createChallenge(homework());
  const zoe = await finish(week, 'Zoë Li', 1);
  const ben = await week.enter({ name: 'Ben' });
  await eventually(async () => (await operator.results()).results).toHaveLength(1);
  expect(await games('--player', 'ZOË')).toMatchObject([
    { id: zoe.game.id, status: 'ended', players: ['Zoë Li'], challengeId: week.id },
  ]);
  expect((await admin('games', '--player', 'ben')).out).toMatch(
    new RegExp(`\n${ben.game.id} .* Ben \\(in the challenge ${week.id}\\)\n$`),
  );
  expect(await ids('--player', 'Entrant')).toEqual([]);

  await week.rename(ben.entrantId, 'Benedict');
  expect(await ids('--player', 'benedict')).toEqual([ben.game.id]);
  await week.remove(zoe.entrantId, 'She asked');
  expect((await games()).map(({ players }) => players)).toEqual([[], ['Benedict']]);
});

test("a member's entries are found by name and by user, in a closed challenge and an open one", async () => {
  const series = await operator.createSeries({ title: '5 Blue' });
  const ada = await enrolled(operator, series, 'Ada', { userId: 'u-ada' });
  const ben = await enrolled(operator, series, 'Ben');
  const first = await series.setChallenge(homework());
  const { game: ended } = await sit(ada, first.id, 2);
  await sit(ben, first.id, 1);
  await closed(first);
  const second = await series.setChallenge(homework());
  const { game: running } = await (await ada.series.challenge(second.id)).enter();
  expect(await ids('--player', 'ada')).toEqual([ended.id, running.id]);
  expect(await games('--user', 'u-ada')).toEqual(await games('--player', 'ada'));

  await admin('forget', '--user', 'u-ada', '--yes');
  expect([await ids('--player', 'ada'), await ids('--user', 'u-ada')]).toEqual([[], []]);
});

test("a user's games are found whatever their status, but not one that they failed to join", async () => {
  const players = [{ name: 'Ada', userId: 'u-ada' }, 'Ben'];
  const { host: ended } = await operator.create({ mode: 'classic', players });
  await ended.end();
  const { host: rematch } = await ended.rematch();
  const { host: lobby } = await operator.create({ mode: 'classic' });
  await operator.join(lobby.id, { name: 'Countess', userId: 'u-ada' });
  const { host: missed } = await operator.create({ mode: 'classic' });
  await operator.join(missed.id, { name: 'Ada', userId: 'u-other' });
  const lostRace = { users: [{ seat: 0, ticket: 'x', userId: 'u-ada' }], join: { version: 2, hash: '0'.repeat(64) } };
  await writeNote(storesOf(server).rows, { id: missed.id, expires: undefined }, lostRace, UNHURRIED);

  expect(await ids('--user', 'u-ada')).toEqual([ended.id, rematch.id, lobby.id]);
  expect(await ids('--user', 'u-ada', '--status', 'playing')).toEqual([rematch.id]);
  expect((await admin('games', '--user', 'nobody')).out).toBe('No games.\n');
});
