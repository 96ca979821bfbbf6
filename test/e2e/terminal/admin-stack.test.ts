// `fairwheel admin --stack`, with a local server's tables standing for the stack's.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import {
  CreateTableCommand,
  DeleteItemCommand,
  DescribeTableCommand,
  PutItemCommand,
  ScanCommand,
  waitUntilTableExists,
} from '@aws-sdk/client-dynamodb';
import { afterEach, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { GAME_LOG } from '../../../functions/adapters/dynamodb/game-log.ts';
import { removeAccount } from '../../../infra/admin/delete-account.ts';
import { addWebhook } from '../../../infra/admin/webhooks.ts';
import { tableOutputDescription, URL_OUTPUT } from '../../../infra/aws/outputs.ts';
import { openRemoteDatabase } from '../../../infra/local/remote-database.ts';
import { jsonReply, type PrivateServer } from '../../../infra/local/servers.ts';
import { describingStacks } from '../../e2e/stack/cloud/cloudformation.ts';
import { closed, finish, homework } from '../../support/challenges.ts';
import { startDatabaseProxy } from '../../support/database-proxy.ts';
import { apiAt, classicGame, outcome } from '../../support/http.ts';
import { runCli } from '../../support/run.ts';
import { scratchFolder, shortLivedServer } from '../../support/scratch.ts';
import { startServer, type TestServer } from '../../support/server.ts';

const SITE = 'https://games.example.com';

let server: TestServer;
let api: ReturnType<typeof apiAt>;
let cloudFormation: PrivateServer;
beforeEach(async () => {
  server = await startServer();
  api = apiAt(server.url);
  const outputs = Object.entries(server.names).map(([table, OutputValue]) => ({
    Description: tableOutputDescription(table),
    OutputValue,
  }));
  cloudFormation = await describingStacks('Fairwheel', [...outputs, { Description: URL_OUTPUT, OutputValue: SITE }]);
});
afterEach(() => Promise.all([server.close(), cloudFormation.close()]));

/** Run as an operator would, with the SDK's notices not silenced. */
const admin = (args, env = {}) =>
  runCli(['admin', ...args, '--stack', 'Fairwheel'], {
    env: {
      AWS_ENDPOINT_URL_CLOUDFORMATION: cloudFormation.endpoint,
      AWS_ENDPOINT_URL_DYNAMODB: server.dynamodb,
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: undefined,
      AWS_CONFIG_FILE: `${server.data}/no-config`,
      AWS_SHARED_CREDENTIALS_FILE: `${server.data}/no-credentials`,
      ...env,
    },
  });
const oneLine = (text) => expect.stringMatching(new RegExp(`^fairwheel: .*${text}.*\\n$`));

test("a stack's entries are found by their entrants' names", async () => {
  const week = await new Fairwheel({ url: server.url }).createChallenge(homework());
  const [ada] = [await week.enter({ name: 'Ada' }), await week.enter({ name: 'Ben' })];
  const { games } = JSON.parse((await admin(['games', '--player', 'ada', '--json'])).out);
  expect(games).toMatchObject([{ id: ada.game.id, players: ['Ada'] }]);
});

test("a stack's tables are found from its outputs, and a stack out of reach gets one line", async () => {
  const game = await api.create(classicGame());
  expect(await admin(['games'])).toEqual({ code: 0, out: expect.stringContaining(game.id), err: '' });
  await cloudFormation.close();
  expect((await admin(['games'])).err).toEqual(oneLine('Cannot open the stack Fairwheel: '));
});

test("a new account's link is at the stack's address", async () => {
  const { out, err } = await admin(['accounts', 'add', 'Host', '--json']);
  const { key, link } = JSON.parse(out);
  expect([link, err]).toEqual([`${SITE}/#/sign-in/${key}`, '']);
  expect(await new Fairwheel({ url: server.url, createKey: key }).account.get()).toMatchObject({ name: 'Host' });
});

test('a stack with no records table is told to upgrade', async () => {
  const outputs = ['events', 'secrets', 'views'].map((table) => ({
    Description: tableOutputDescription(table),
    OutputValue: table,
  }));
  const old = await describingStacks('Fairwheel', outputs);
  onTestFinished(old.close);
  expect((await admin(['games'], { AWS_ENDPOINT_URL_CLOUDFORMATION: old.endpoint })).err).toEqual(
    oneLine('Deploy this version'),
  );
});

test('the region is found as the AWS CLI finds it, or else asked for', async () => {
  const unset = { AWS_REGION: undefined, AWS_DEFAULT_REGION: undefined };
  expect(await admin(['games'], { ...unset, AWS_DEFAULT_REGION: 'eu-west-1' })).toMatchObject({ code: 0 });
  expect(await admin(['games'], unset)).toMatchObject({ code: 1, err: oneLine('--region') });
});

test('a stack moves into a new data folder by a file, and back', async () => {
  const folder = scratchFolder();
  const [file, data] = [`${folder}/term.backup`, `${folder}/new`];
  const game = await api.create(classicGame());
  expect((await admin(['backup', file])).out).toContain(`Backed up 1 game and 0 challenges to ${file}.`);

  writeFileSync(`${file}.cut`, readFileSync(file).subarray(0, -1));
  const refused = await runCli(['admin', 'restore', '--from', `${file}.cut`, '--data', data]);
  expect([refused, existsSync(data)]).toEqual([{ code: 1, out: '', err: oneLine('is cut short') }, false]);
  expect((await runCli(['admin', 'restore', '--from', file, '--data', data])).out).toContain('Restored 1 of 1 games.');

  const laptop = await shortLivedServer({ data });
  await apiAt(laptop.url).post(`/games/${game.id}/pass`, {}, { token: game.hostToken });
  expect((await runCli(['admin', 'backup', file, '--data', data])).code).toBe(0);
  expect((await admin(['restore', '--from', file])).out).toContain(`${game.id}: 1 item put back`);
  expect((await game.play('pass')).game.version).toBe(3);
});

test('a database that stops answering is named as the cause', async () => {
  const database = await openRemoteDatabase(server.dynamodb);
  onTestFinished(database.close);
  const proxy = await startDatabaseProxy(database, ({ operation, forward }) =>
    operation === 'Scan' ? forward() : jsonReply(500, { __type: 'InternalServerError', message: 'Out of order' }),
  );
  onTestFinished(proxy.close);
  const result = await admin(['backup', `${scratchFolder()}/term.backup`], {
    AWS_ENDPOINT_URL_DYNAMODB: proxy.endpoint,
  });
  expect(result).toEqual({ code: 1, out: '', err: oneLine('The database did not answer .*Out of order') });
});

describe('restore', () => {
  const restore = (...ids) => admin(['restore', '--events', 'old-events', '--secrets', 'old-secrets', ...ids]);
  const itemsOf = async (TableName) => (await server.client.send(new ScanCommand({ TableName }))).Items;
  const ofGames = (items) => items.filter(({ gameId }) => gameId.S !== 'signing-key');
  const liveItems = () =>
    Promise.all([server.names.events, server.names.secrets].map((name) => itemsOf(name).then(ofGames)));
  const keyOf = ({ id }, version) => ({ gameId: { S: id }, ...(version && { version: { N: String(version) } }) });
  const putTombstone = (TableName, game) =>
    server.client.send(new PutItemCommand({ TableName, Item: keyOf(game, GAME_LOG.tombstone) }));

  /** A restored backup is a new table with the same keys and items. */
  async function backUp() {
    const { client, names } = server;
    for (const table of ['events', 'secrets', 'records']) {
      const { Table } = await client.send(new DescribeTableCommand({ TableName: names[table] }));
      const { KeySchema, AttributeDefinitions } = Table;
      const TableName = `old-${table}`;
      await client.send(
        new CreateTableCommand({ TableName, KeySchema, AttributeDefinitions, BillingMode: 'PAY_PER_REQUEST' }),
      );
      await waitUntilTableExists({ client, minDelay: 0.01, maxWaitTime: 60 }, { TableName });
      for (const Item of await itemsOf(names[table])) await client.send(new PutItemCommand({ TableName, Item }));
    }
  }

  async function lose(game, versions) {
    for (const version of versions) {
      const TableName = version === 'secrets' ? server.names.secrets : server.names.events;
      const Key = version === 'secrets' ? keyOf(game) : keyOf(game, version);
      await server.client.send(new DeleteItemCommand({ TableName, Key }));
    }
  }

  test('puts back the games that are named, or all, and can be run again', async () => {
    const [first, second, kept] = await Promise.all([1, 2, 3].map(() => api.create(classicGame())));
    await first.play('pass');
    await backUp();
    await kept.play('pass');
    await lose(first, [1, 2, 'secrets']);
    await lose(second, [1, 'secrets']);

    expect(await restore(first.id)).toEqual({
      code: 0,
      out: `${first.id}: 3 items put back\nRestored 1 of 1 games.\n`,
      err: '',
    });
    expect(outcome(await api.get(`/games/${second.id}`))).toBe('404 not-found');
    expect((await restore()).out).toBe(`${second.id}: 2 items put back\nRestored 1 of 3 games.\n`);
    expect((await restore()).out).toBe('Restored 0 of 3 games.\n');
    for (const game of [first, kept]) expect((await game.play('pass')).game.version).toBe(3);
  });

  test('leaves alone a game that has gone another way, or is being deleted here or in the backup', async () => {
    const [forked, deleting, forgotten] = await Promise.all([1, 2, 3].map(() => api.create(classicGame())));
    await forked.play('pass');
    await forked.play('pass');
    await backUp();
    await lose(forked, [2, 3]);
    await forked.play('host/end');
    await putTombstone(server.names.events, deleting);
    await lose(deleting, ['secrets']);
    await putTombstone('old-events', forgotten);
    await lose(forgotten, [1, 'secrets']);

    const before = await liveItems();
    const { code, out, err } = await restore();
    expect([code, err]).toEqual([1, oneLine('2 could not be restored')]);
    expect(out).toContain(`${forked.id}: differs from the backup`);
    expect(out).toContain(`${deleting.id}: is being deleted`);
    expect(await liveItems()).toEqual(before);
  });

  test('brings back the keys and the challenges, which then verify', async () => {
    const host = await new Fairwheel({ url: server.url }).createChallenge(homework());
    await finish(host, 'Ada', 2);
    await closed(host);
    await backUp();
    for (const [table, ...keys] of [
      ['events', 'gameId', 'version'],
      ['secrets', 'gameId'],
      ['records', 'pk', 'sk'],
    ]) {
      for (const item of await itemsOf(server.names[table])) {
        const Key = Object.fromEntries(keys.map((key) => [key, item[key]]));
        await server.client.send(new DeleteItemCommand({ TableName: server.names[table], Key }));
      }
    }
    expect((await restore('--records', 'old-records')).code).toBe(0);
    expect(await host.verify()).toMatchObject({
      status: 'sound',
      signed: { trusted: true },
      standings: [{ name: 'Ada' }],
    });
    expect((await itemsOf(server.names.secrets)).map(({ gameId }) => gameId.S)).toContain('signing-key');
  });

  test('a webhook that the stack could not reach is refused', async () => {
    const refused = await admin(['webhooks', 'add', 'http://127.0.0.1:9/hook']);
    expect(refused).toMatchObject({ code: 2, err: expect.stringContaining('cannot reach 127.0.0.1') });
  });

  test('leaves out a webhook that was removed, with its secret, unless it is named', async () => {
    const { id, secret } = await addWebhook(server, 'http://127.0.0.1:9/hook');
    await backUp();
    await admin(['webhooks', 'remove', id]);
    const { out } = await restore('--records', 'old-records');
    expect(JSON.stringify(await itemsOf(server.names.records))).not.toContain(secret);
    expect(out).toContain(`${id} for http://127.0.0.1:9/hook was left out`);
    expect((await restore('--records', 'old-records', id)).code).toBe(0);
    expect(JSON.stringify(await itemsOf(server.names.records))).toContain(secret);
  });

  test('brings back one challenge by its id, with its code and its closing, and no other', async () => {
    const client = new Fairwheel({ url: server.url });
    const [named, other] = [await client.createChallenge(homework()), await client.createChallenge(homework())];
    await finish(named, 'Ada', 2);
    await backUp();
    const rowsOf = async ({ id }) =>
      (await itemsOf(server.names.records)).filter((item) => JSON.stringify(item).includes(id));
    const before = await rowsOf(named);
    for (const { pk, sk } of await itemsOf(server.names.records))
      await server.client.send(new DeleteItemCommand({ TableName: server.names.records, Key: { pk, sk } }));
    expect((await restore('--records', 'old-records', named.id)).code).toBe(0);
    expect([await rowsOf(named), await rowsOf(other)]).toEqual([before, []]);
  });

  test('brings back one list, or an account with its lists and what it hosts', async () => {
    const { account, key } = await new Fairwheel({ url: server.url }).createAccount({ name: 'Ms Lee' });
    const teacher = new Fairwheel({ url: server.url, createKey: key });
    const { id } = await teacher.createChallenge(homework());
    for (const title of ['a', 'b'])
      await teacher.account.putList(title, { ...homework(), title }, { expectedVersion: 0 });
    await backUp();
    for (const title of ['a', 'b']) await teacher.account.deleteList(title);
    expect((await restore('--records', 'old-records', `${account.id}/b`)).out).toBe(
      `${account.id}/b (b): 2 items put back\nRestored 1 of 1 lists.\n`,
    );
    for (const ids of [[`${account.id}/a`, account.id], []]) {
      await removeAccount({ ...server, isAlone: true }, account.id);
      expect(await restore('--records', 'old-records', ...ids)).toMatchObject({
        code: 0,
        out: expect.stringMatching(/Disable any that should not be back.\n.*1 of 1 accounts, and 2 of 2 lists.\n$/),
      });
      expect(await teacher.account.lists()).toHaveLength(2);
      expect((await teacher.challenge(id)).role).toBe('host');
    }
    expect((await restore(account.id)).err).toEqual(oneLine('The backup has no'));
  });

  test('gives one line, and writes nothing, for tables that are swapped, missing or not named', async () => {
    const game = await api.create(classicGame());
    await backUp();
    await lose(game, [1, 'secrets']);
    for (const [flags, code, text] of [
      [['--events', 'old-secrets', '--secrets', 'old-events'], 1, 'old-secrets is not a copy of the events table'],
      [['--events', 'old-events', '--secrets', 'typo'], 1, 'There is no table typo'],
      [['--events', 'old-events'], 2, '--secrets'],
      [['--events', 'old-events', '--secrets', 'old-secrets', game.id, 'unknown'], 1, 'The backup has no game unknown'],
    ]) {
      expect(await admin(['restore', ...flags])).toEqual({ code, out: '', err: oneLine(text) });
    }
    expect(await liveItems()).toEqual([[], []]);
  });

  test('writes nothing while one of the tables is still being restored', async () => {
    const game = await api.create(classicGame());
    await backUp();
    await lose(game, [1, 'secrets']);
    const database = await openRemoteDatabase(server.dynamodb);
    onTestFinished(database.close);
    const proxy = await startDatabaseProxy(database, async ({ operation, input, forward }) => {
      const reply = await forward();
      if (operation !== 'DescribeTable' || input.TableName !== 'old-secrets') return reply;
      return jsonReply(200, { Table: { ...JSON.parse(reply.body).Table, TableStatus: 'CREATING' } });
    });
    onTestFinished(proxy.close);

    const args = ['restore', '--events', 'old-events', '--secrets', 'old-secrets'];
    const result = await admin(args, { AWS_ENDPOINT_URL_DYNAMODB: proxy.endpoint });
    expect(result).toEqual({ code: 1, out: '', err: oneLine('old-secrets is still being restored') });
    expect(await liveItems()).toEqual([[], []]);
  });
});
