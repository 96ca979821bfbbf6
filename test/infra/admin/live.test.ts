// The operator's commands, in the middle of a live lesson.
import { expect, test, vi } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { kindOf } from '../../../functions/adapters/dynamodb/kinds.ts';
import { deleteChallenge } from '../../../infra/admin/delete-challenge.ts';
import { forgetUser } from '../../../infra/admin/forget.ts';
import { rebuild } from '../../../infra/admin/rebuild.ts';
import { removeItem, storesOf, UNHURRIED } from '../../../infra/admin/tables.ts';
import { backUp, intoNewFolder, meeting } from '../../support/backups.ts';
import { closed, homework, WORDS } from '../../support/challenges.ts';
import { contentsOf } from '../../support/interruptions.ts';
import { serverAt } from '../../support/moving-clock.ts';
import { eventually, shortLivedServer } from '../../support/scratch.ts';
import { openSocket } from '../../support/socket.ts';

const operatorKey = 'an-operator-key-for-tests';
const quietly = () => {};
const table = async (host) => (await host.standings()).standings.map(({ name, solved }) => [name, solved]);
const SO_FAR = [
  ['Adaline', 2],
  ['Ben', 1],
];

/** The second puzzle is open. Both have solved the first, and Adaline the second. */
async function lesson() {
  const { server } = await serverAt('2027-03-01T09:00:00Z', { operatorKey });
  const host = await new Fairwheel({ url: server.url, operatorKey }).createChallenge(homework({ pace: 'host' }));
  const [ada, ben] = [await host.enter({ name: 'Adaline', userId: 'user-ada' }), await host.enter({ name: 'Ben' })];
  for (const [at, solvers] of [[ada, ben], [ada]].entries()) {
    if (at > 0) await host.reveal(at);
    const { live } = await host.next(at + 1);
    for (const { game } of [ada, ben]) await game.next();
    vi.setSystemTime(Date.parse(live.startsAt));
    for (const { game } of solvers) await game.solve(WORDS[at]);
  }
  return { server, tables: { ...server, isAlone: true }, host, ben };
}

test('a restored room has its standings and its count, and its puzzle still ends by itself', async () => {
  const old = await lesson();
  const server = await shortLivedServer({ data: await intoNewFolder(await backUp(old.server)) });
  const client = new Fairwheel({ url: server.url });
  const host = await client.challenge(old.host.id, old.host);
  expect(host.challenge.live).toMatchObject({ phase: 'playing', number: 2, finished: 1 });
  expect(await table(host)).toEqual(SO_FAR);
  expect((await storesOf(server).rows('jobs').take('all', UNHURRIED)).map(({ value }) => value)).toContainEqual(
    expect.objectContaining({ type: 'end-puzzle', subject: host.id, version: host.challenge.version }),
  );
  await (await (await client.challenge(host.id, old.ben)).entry()).solve(WORDS[1]);
  await closed(host);
  expect(await host.verify()).toMatchObject({ status: 'sound', standings: [{ solved: 2 }, { solved: 2 }] });
});

async function loseViews(server) {
  for (const { pk, sk } of (await contentsOf(server)).views) await removeItem(server, 'views', { pk, sk });
}

test('rebuild gives a room back what it has lost', async () => {
  const { server, tables, host } = await lesson();
  await loseViews(server);
  expect(await table(host)).toEqual([]);
  await rebuild(tables, quietly);
  expect((await host.refresh()).live.finished).toBe(1);
  expect(await table(host)).toEqual(SO_FAR);
});

test('delete leaves nothing of a room, of its sockets, or of what a rebuild beside it wrote', async () => {
  const { server, tables, host } = await lesson();
  const { socket, send, next } = await openSocket(
    (await (await fetch(`${server.url}/challenges/${host.id}`)).json()).socketUrl,
  );
  send({ action: 'subscribe', challengeId: host.id });
  await next();
  const kinds = async () =>
    (await contentsOf(server)).views.flatMap((item) =>
      JSON.stringify(item).includes(host.id) ? kindOf('views', item) : [],
    );
  expect(await kinds()).toEqual(expect.arrayContaining(['finishers', 'rooms', 'progress', 'watchers', 'watched']));
  const met = meeting(server, ['progress#'], () => deleteChallenge(tables, host.id));
  await rebuild(met.tables, quietly);
  expect(await met.acted).toBe(2);
  expect(await kinds()).toEqual([]);
  socket.terminate();
});

test('forget takes a name out of the room at once, and the lesson goes on and verifies', async () => {
  const { server, tables, host, ben } = await lesson();
  expect(await table(host)).toEqual(SO_FAR);
  await forgetUser(tables, 'user-ada');
  expect(JSON.stringify([await table(host), await contentsOf(server)])).not.toMatch(/Adaline|user-ada/);
  await ben.game.solve(WORDS[1]);
  await eventually(() => table(host)).toContainEqual(['Ben', 2]);
  await closed(host);
  expect(await host.verify()).toMatchObject({ status: 'sound' });
});
