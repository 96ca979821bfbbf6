// A write that the database applies long after its function gave up on it, and sent it again.

import { setTimeout as sleep } from 'node:timers/promises';
import { PutItemCommand, ScanCommand } from '@aws-sdk/client-dynamodb';
import { expect, onTestFinished, test } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { userHash } from '../../../functions/games/users.ts';
import { forgetUser } from '../../../infra/admin/forget.ts';
import { rebuild } from '../../../infra/admin/rebuild.ts';
import { storesOf, UNHURRIED } from '../../../infra/admin/tables.ts';
import { closed, finish, homework, WORDS } from '../../support/challenges.ts';
import { databaseError, once, startDatabaseProxy } from '../../support/database-proxy.ts';
import { eventually, sharedDatabase, shortLivedServer } from '../../support/scratch.ts';

const operatorKey = 'an-operator-key-for-tests';

/** `land` applies the first write to a partition of this name, which has been held until then. */
async function withALateWrite(partition) {
  let held = null;
  const hold = async (call) => {
    held = call;
    return databaseError(500, 'InternalServerError');
  };
  const isMeant = ({ input }) => input.Item?.pk?.S?.startsWith(partition);
  const proxy = await startDatabaseProxy(await sharedDatabase(), once(isMeant, hold));
  onTestFinished(proxy.close);
  const server = await shortLivedServer({ dynamodb: proxy.endpoint, operatorKey });
  const client = new Fairwheel({ url: server.url, operatorKey });
  const results = async () => (await client.results()).results;
  const listed = () => eventually(() => server.logs.some((line) => line.includes('"finish"'))).toBe(true);
  return { server, client, results, listed, land: () => held.forward() };
}

test('does not hide again the answers that a close has shown', async () => {
  const { client, results, listed, land } = await withALateWrite('results#all');
  const host = await client.createChallenge(homework());
  await finish(host, 'Ada', 1);
  await listed();
  await closed(host);
  await land();
  expect((await results())[0].rounds.map(({ answer }) => answer)).toEqual(WORDS);
});

test('does not bring back the id of a user who has been forgotten', async () => {
  const { server, client, results, listed, land } = await withALateWrite('results#all');
  const { host } = await client.create({ mode: 'count', players: [{ name: 'Ada', userId: 'u-1' }] });
  await host.end();
  await listed();
  await forgetUser(server, 'u-1');
  await land();
  expect((await results())[0].players).toMatchObject([{ userId: null }]);
});

test("does not bring back a forgotten user's own list", async () => {
  const { server, client, listed, land } = await withALateWrite(`results#${userHash('u-1')}`);
  const { host } = await client.create({ mode: 'count', players: [{ name: 'Ada', userId: 'u-1' }] });
  await host.end();
  await listed();
  await Promise.all([forgetUser(server, 'u-1'), sleep(2_000).then(land)]);
  expect((await client.results({ userId: 'u-1' })).results).toEqual([]);
});

test("the guard against it lets a rebuild replace a row that a console's editor has laid out", async () => {
  const { server, client, listed } = await withALateWrite('none');
  await (await client.create({ mode: 'count', players: ['Ada'] })).host.end();
  await listed();
  const TableName = server.names.views;
  const stored = async () =>
    (await server.client.send(new ScanCommand({ TableName }))).Items.find(({ pk }) => pk.S === 'results#all');
  const item = await stored();
  const json = { S: JSON.stringify(JSON.parse(item.json.S), null, 2) };
  await server.client.send(new PutItemCommand({ TableName, Item: { ...item, json } }));
  await rebuild(server, () => {});
  expect(await stored()).toEqual(item);
});

test('does not bring back a name that the host has changed', async () => {
  const { server, client, listed, land } = await withALateWrite('standings#');
  const host = await client.createChallenge(homework());
  const { entrantId } = await finish(host, 'Rude', 1);
  await listed();
  await host.rename(entrantId, 'Polite');
  await land();
  expect(await storesOf(server).rows('standings').take(host.id, UNHURRIED)).toMatchObject([
    { value: { name: 'Polite' } },
  ]);
});
