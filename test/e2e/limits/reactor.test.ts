// The reactor's bundle, against a gateway as slow as the test likes.
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { Subscriptions } from '../../../functions/adapters/dynamodb/subscriptions.ts';
import { bundleFolder } from '../../../infra/bundles.ts';
import { loadBundle } from '../../../infra/local/bundle.ts';
import { awsEnvironment } from '../../../infra/local/lambdas.ts';
import { LOOPBACK, listen, shut } from '../../../infra/local/servers.ts';
import { apiAt, classicGame } from '../../support/http.ts';
import { startServer } from '../../support/server.ts';

const server = await startServer();
const api = apiAt(server.url);
const subscriptions = new Subscriptions({ client: server.client, name: server.names.views });
afterAll(() => server.close());

/** Watches a game from so many sockets, and returns the versions that the reactor pushes to them for one record. */
async function pushedFor(gameId, version, { watchers = 1, delayMs = 0 } = {}) {
  const pushed = [];
  const gateway = createServer(async (request, response) => {
    const message = JSON.parse(await buffer(request));
    await sleep(delayMs);
    if (!request.socket.destroyed) pushed.push(message.commit.version);
    response.end();
  });
  const port = await listen(gateway);
  onTestFinished(() => shut(gateway));
  for (let n = 0; n < watchers; n++)
    await subscriptions.add(gameId, `socket${n}=`, Date.now(), AbortSignal.timeout(60_000));
  const settings = {
    EVENTS_TABLE: server.names.events,
    VIEWS_TABLE: server.names.views,
    SOCKET_ENDPOINT: `http://${LOOPBACK}:${port}`,
  };
  const queues = { TIMER_QUEUE_URL: server.dynamodb, RESULT_QUEUE_URL: server.dynamodb };
  const logs = [];
  const reactor = loadBundle(
    bundleFolder('reactor'),
    { ...awsEnvironment(server.dynamodb), ...settings, ...queues },
    (line) => logs.push(line),
  );
  const Keys = { gameId: { S: gameId }, version: { N: String(version) } };
  expect(await reactor({ Records: [{ eventName: 'INSERT', dynamodb: { Keys } }] }), logs.join()).toEqual({
    batchItemFailures: [],
  });
  return pushed;
}

/** A game that the server's own reactor has finished with, so that it does not take the test's sockets for gone. */
async function gameAt(version) {
  const game = await api.create(classicGame());
  for (let n = 1; n < version; n++) await game.play('pass');
  const isDone = (line) => line.action === 'react' && line.game === game.id && line.version === version;
  await expect.poll(() => server.logs.map((line) => JSON.parse(line)).some(isDone), { timeout: 60_000 }).toBe(true);
  return game;
}

test('a record far behind its game is still pushed', async () => {
  expect(await pushedFor((await gameAt(22)).id, 2)).toEqual([2]);
});

test('300 watchers all hear, though each post takes 400 ms', async () => {
  expect(await pushedFor((await gameAt(1)).id, 1, { watchers: 300, delayMs: 400 })).toHaveLength(300);
});
