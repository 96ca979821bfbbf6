import { afterAll, beforeAll, expect, test } from 'vitest';
import { seedCommitment } from '../../../domain/model/secrets.ts';
import { TABLE_NAMES } from '../../../infra/local/database.ts';
import { once, putInto } from '../../support/database-proxy.ts';
import { apiAt, classicGame, newKey, outcome } from '../../support/http.ts';
import { type Cluster, startCluster } from './cluster.ts';
import { OUTAGES, sufferOutage } from './outage.ts';

let cluster: Cluster;
beforeAll(async () => {
  cluster = await startCluster(1);
});
afterAll(() => cluster.close());

test.each(OUTAGES)('with the database %s every request gets 503 and Retry-After, until it is back', async (outage) => {
  const [{ server, proxy }] = cluster.nodes;
  expect(await sufferOutage(server.url, proxy, outage)).toMatchObject({ answers: ['503 unavailable 1'], version: 2 });
  expect(cluster.complaints).toEqual([]);
});

test("after kill -9 between create's writes there is no game, and a retry makes it from the stored secrets", async () => {
  const [node] = cluster.nodes;
  const key = newKey();
  let stored: Record<string, { S: string }>;
  node.proxy.intercept = once(putInto(TABLE_NAMES.secrets), async (call) => {
    stored = call.input.Item;
    const reply = await call.forward();
    await cluster.crash(node);
    return reply;
  });
  await expect(apiAt(node.server.url).post('/games', classicGame(), { key })).rejects.toThrow('fetch failed');
  await cluster.settled();

  const api = apiAt(node.server.url);
  expect(outcome(await api.get(`/games/${stored.gameId.S}`))).toBe('404 not-found');
  const game = await api.create(classicGame(), { key });
  expect(game.id).toBe(stored.gameId.S);
  expect(game.commit.events[0].seedCommitment).toBe(seedCommitment(JSON.parse(stored.secrets.S).seed));
  await game.play('spin');
});
