// The event bus, as the file that stands for it on the local runtime.
import { appendFileSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DeleteItemCommand, PutItemCommand } from '@aws-sdk/client-dynamodb';
import { expect, test } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { BUS } from '../../../functions/jobs/jobs.ts';
import { retry } from '../../../infra/admin/retry.ts';
import { storedItems, storesOf, UNHURRIED } from '../../../infra/admin/tables.ts';
import { addWebhook } from '../../../infra/admin/webhooks.ts';
import { closed, finish, homework } from '../../support/challenges.ts';
import { eventsIn } from '../../support/events.ts';
import { faultyStream } from '../../support/faulty-stream.ts';
import { serverAt } from '../../support/moving-clock.ts';
import { startReceiver } from '../../support/receiver.ts';
import { eventually, scratchFolder, shortLivedServer } from '../../support/scratch.ts';
import { startServer } from '../../support/server.ts';

const operatorKey = 'an-operator-key-for-tests';
const GAME = { mode: 'count', players: ['Ada'], puzzles: [{ answer: 'Otter' }] };
const newFile = () => join(scratchFolder(), 'events.jsonl');
const typesIn = (file) => eventsIn(file).map((event) => event['detail-type']);
const operatorAt = ({ url }) => new Fairwheel({ url, operatorKey });

async function ended(client, fields) {
  const { host } = await client.create({ ...GAME, ...fields });
  await host.guess('t');
  await host.end();
  return host;
}

test('has each commit with its receipt, and the very bodies that a webhook is sent', async () => {
  const [events, receiver] = [newFile(), await startReceiver()];
  const server = await shortLivedServer({ events, operatorKey });
  await addWebhook(server, receiver.url);
  const client = operatorAt(server);
  const host = await ended(client, { players: [{ name: 'Ada', userId: 'u-1' }] });
  const challenge = await client.createChallenge(homework());
  const { entrantId } = await finish(challenge, 'Ben', 3);
  await closed(challenge);
  await challenge.rename(entrantId, 'Benjamin');
  const news = () => eventsIn(events).filter((event) => event['detail-type'] !== 'commit');
  await eventually(() => [receiver.heard.length, news().length]).toEqual([4, 4]);

  const bodies = receiver.heard.map(({ body }) => JSON.parse(body));
  expect(news().map(({ detail }) => detail)).toEqual(expect.arrayContaining(bodies));
  expect(news().map((event) => event['detail-type'])).toEqual(news().map(({ detail }) => detail.type));
  const own = eventsIn(events).filter(({ detail }) => detail.gameId === host.id);
  expect(own.map(({ detail }) => detail.commit)).toEqual(await client.history(host.id));
  expect(own[2]).toEqual({
    id: expect.any(String),
    source: 'fairwheel',
    'detail-type': 'commit',
    time: own[2].detail.commit.at.replace(/\.\d+/, ''),
    detail: {
      gameId: host.id,
      version: 3,
      types: ['RoundEnded', 'GameEnded'],
      commit: own[2].detail.commit,
      receipt: (await host.result()).receipt,
    },
  });
  expect(statSync(events).mode & 0o077).toBe(0);
});

test('a commit that a stopped server never published is published by the next, after any half of a line', async () => {
  const [data, events] = [scratchFolder(), newFile()];
  const first = await startServer({ data, events });
  faultyStream.deliveries = () => [];
  await ended(new Fairwheel({ url: first.url }));
  faultyStream.deliveries = () => [0];
  await first.close();
  appendFileSync(events, '{"id":');

  await shortLivedServer({ data, events });
  const lines = () => readFileSync(events, 'utf8').split('\n').slice(1, -1);
  await eventually(() =>
    lines()
      .map((line) => JSON.parse(line).detail.version ?? 'result')
      .sort(),
  ).toEqual([1, 2, 3, 'result']);
});

test('what the file could not take is owed, and what was given up is sent by admin retry', async () => {
  const events = newFile();
  const { server, at } = await serverAt('2027-03-01T09:00:00Z', { events });
  const { rows } = storesOf(server);
  rmSync(dirname(events), { recursive: true });
  await new Fairwheel({ url: server.url }).create(GAME);
  for (let day = 1; (await rows('deadDeliveries').take(BUS, UNHURRIED)).length === 0; day += 2) {
    const owed = () => rows('deliveries').take(BUS, UNHURRIED);
    const [before] = await owed();
    await at(Date.parse('2027-03-01T09:00:00Z') + day * 86_400_000);
    await eventually(async () => (await owed()).some(({ key }) => key === before?.key)).toBe(false);
  }

  mkdirSync(dirname(events));
  expect(await retry(server, () => {})).toMatchObject({ jobs: [{ type: 'commit', lastError: 'EventFile_ENOENT' }] });
  await at(Date.now() + 60_000);
  await eventually(() => typesIn(events)).toEqual(['commit']);
});

test("a damaged game's commit is owed, and holds up no other's", async () => {
  const events = newFile();
  const data = scratchFolder();
  const first = await startServer({ data, events });
  const gameId = { S: 'd'.repeat(32) };
  const put = (table, Item) => first.client.send(new PutItemCommand({ TableName: first.names[table], Item }));
  await put('events', { gameId, version: { N: '1' }, commit: { S: '{' } });
  await put('views', { pk: { S: 'local#unpublished' }, sk: { S: `${gameId.S}/1/x` } });
  await first.close();

  const server = await shortLivedServer({ data, events });
  await ended(new Fairwheel({ url: server.url }));
  await eventually(() => typesIn(events)).toHaveLength(4);
  await eventually(() => storesOf(server).rows('deliveries').take(BUS, UNHURRIED)).toMatchObject([
    { value: { subject: gameId.S, version: 1 } },
  ]);
});

test('a log that comes back newest first, as a restore writes it, is published once it is whole', async () => {
  const [data, events] = [scratchFolder(), newFile()];
  const first = await startServer({ data, events });
  faultyStream.deliveries = () => [];
  const { id } = await ended(new Fairwheel({ url: first.url }));
  faultyStream.deliveries = () => [0];
  const [Item] = await storedItems(first, id);
  const [TableName, Key] = [first.names.events, { gameId: Item.gameId, version: Item.version }];
  await first.client.send(new DeleteItemCommand({ TableName, Key }));
  await first.close();

  const { server, at } = await serverAt(new Date().toISOString(), { data, events });
  await eventually(() => storesOf(server).rows('deliveries').take(BUS, UNHURRIED)).toHaveLength(3);
  await server.client.send(new PutItemCommand({ TableName, Item }));
  await at(Date.now() + 600_000);
  await eventually(() => typesIn(events).sort()).toEqual(['commit', 'commit', 'commit', 'game.ended']);
});

test('a file that cannot be written stops the start', async () => {
  const events = join(scratchFolder(), 'missing', 'events.jsonl');
  await expect(startServer({ events })).rejects.toThrow(`Cannot write events to ${events} (ENOENT).`);
});

test("an unlisted game's rematch is unlisted, and neither a rematch nor a series' challenge may choose", async () => {
  const events = newFile();
  const client = operatorAt(await shortLivedServer({ events, operatorKey }));
  const host = await ended(client, { unlisted: true });
  await expect(host.rematch({ unlisted: false })).rejects.toMatchObject({ code: 'invalid-request' });
  await (await host.rematch()).host.end();
  const series = await client.createSeries({ title: 'Year 5' });
  await expect(series.setChallenge(homework({ unlisted: true }))).rejects.toMatchObject({ code: 'invalid-request' });

  const { id } = await ended(client, { unlisted: false });
  await eventually(async () => (await client.results()).results.map(({ gameId }) => gameId)).toEqual([id]);
  await eventually(() => eventsIn(events).map(({ detail }) => detail.gameId ?? detail.data.gameId)).toEqual(
    Array(4).fill(id),
  );
});
