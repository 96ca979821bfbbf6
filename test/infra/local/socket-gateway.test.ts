import { once } from 'node:events';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { TABLE_NAMES } from '../../../infra/local/database.ts';
import {
  databaseError,
  once as onceOnly,
  putInto,
  replyLost,
  startDatabaseProxy,
} from '../../support/database-proxy.ts';
import { apiAt, classicGame } from '../../support/http.ts';
import { rawRequest } from '../../support/raw-http.ts';
import { eventually, sharedDatabase, shortLivedServer } from '../../support/scratch.ts';
import { startServer, type TestServer } from '../../support/server.ts';

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.close());

/** A subscribed socket, with the version of each commit that it has been sent. */
async function watch(url: string, gameId: string) {
  const socket = new WebSocket((await apiAt(url).get(`/games/${gameId}`)).body.socketUrl);
  onTestFinished(() => socket.terminate());
  const messages = [];
  socket.on('message', (data) => messages.push(JSON.parse(String(data))));
  await once(socket, 'open');
  socket.send(JSON.stringify({ action: 'subscribe', gameId }));
  await eventually(() => messages.map(({ type }) => type)).toContain('subscribed');
  const versions = () => messages.flatMap(({ commit }) => (commit?.version > 1 ? commit.version : []));
  return { socket, versions };
}

test.each([
  [{}, 'ws'],
  [{ 'x-forwarded-proto': 'https' }, 'wss'],
  [{ 'x-forwarded-proto': 'https, http' }, 'wss'],
])("behind a proxy that adds %j, the socket and the page's policy for it are %s", async (added, scheme) => {
  const { game } = await apiAt(server.url).create(classicGame());
  const get = (path) => rawRequest(server.url, path, { headers: { host: 'games.example', ...added } });
  expect((await get(`/games/${game.id}`)).json.socketUrl).toBe(`${scheme}://games.example/socket`);
  expect((await get('/')).headers['content-security-policy']).toContain(` ${scheme}://games.example`);
});

test("each watcher is pushed every function's commits, once and in order", async () => {
  const game = await apiAt(server.url).create(classicGame());
  const watchers = await Promise.all(Array.from({ length: 12 }, () => watch(server.url, game.id)));
  await game.play('spin');
  await game.play('guess', { letter: 'C' });
  await game.play('host/end');
  for (const { versions } of watchers) await eventually(versions).toEqual([2, 3, 4]);
});

test('a socket that closes is reported to $disconnect', async () => {
  const own = await shortLivedServer();
  const { socket } = await watch(own.url, (await apiAt(own.url).create(classicGame())).id);
  socket.close();
  await eventually(() => own.logs.join()).toContain('"action":"disconnect"');
});

test.each([
  ['a binary frame', Buffer.from('{}'), 1003],
  ['a frame of over 32 KB', 'x'.repeat(32 * 1024 + 1), 1009],
])('%s closes the socket', async (_, frame, code) => {
  const { socket } = await watch(server.url, (await apiAt(server.url).create(classicGame())).id);
  socket.send(frame);
  expect((await once(socket, 'close'))[0]).toBe(code);
});

test('a commit is pushed although the reply to its write was lost, and the reactor failed at first', async () => {
  const proxy = await startDatabaseProxy(await sharedDatabase());
  onTestFinished(proxy.close);
  const own = await shortLivedServer({ dynamodb: proxy.endpoint });
  const game = await apiAt(own.url).create(classicGame());
  const { versions } = await watch(own.url, game.id);
  const loseOne = onceOnly(putInto(TABLE_NAMES.events), replyLost);
  const hasFailed = () => own.logs.some((line) => line.includes('"level":"WARN","action":"react"'));
  proxy.intercept = async (call) => {
    const isFailing = call.input.TableName === TABLE_NAMES.views && !hasFailed();
    return isFailing ? databaseError(500, 'InternalServerError') : loseOne(call);
  };
  await game.play('spin');
  await eventually(versions).toContain(2);
  expect(hasFailed()).toBe(true);
});

test("on a shared database, a watcher is pushed another runtime's commits", async () => {
  const { endpoint } = await sharedDatabase();
  const [one, other] = await Promise.all([1, 2].map(() => shortLivedServer({ dynamodb: endpoint })));
  const game = await apiAt(one.url).create(classicGame());
  const watchers = await Promise.all([one, other].map(({ url }) => watch(url, game.id)));
  for (const version of [2, 3, 4]) {
    await game.play('pass');
    for (const { versions } of watchers) await eventually(versions).toContain(version);
  }
});
