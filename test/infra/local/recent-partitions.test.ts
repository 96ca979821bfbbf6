import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { TOMBSTONE_VERSION } from '../../../functions/adapters/dynamodb/log-item.ts';
import { callDatabase, TABLE_NAMES } from '../../../infra/local/database.ts';
import { openEmbeddedDatabase } from '../../../infra/local/embedded-database.ts';
import { withRecentPartitions } from '../../../infra/local/recent-partitions.ts';

const plain = await openEmbeddedDatabase(undefined, (send) => send);
afterAll(() => plain.close());

let games = 0;

/** The calls that concern one new game. */
function newGame() {
  const id = { S: `game-${++games}` };
  const commit = (version) => ({ gameId: id, version: { N: String(version) } });
  const watcher = (slot) => ({ pk: id, sk: { S: String(slot) } });
  const [events, views] = [{ TableName: TABLE_NAMES.events }, { TableName: TABLE_NAMES.views }];
  let [head, serial] = [0, 0];
  const put = (version, condition) => [
    'PutItem',
    { ...events, Item: { ...commit(version), text: { S: `Zoë ${++serial}` } }, ConditionExpression: condition },
  ];
  const log = (from, to, rest) => [
    'Query',
    {
      ...events,
      KeyConditionExpression: 'gameId = :id AND version BETWEEN :from AND :to',
      ExpressionAttributeValues: { ':id': id, ':from': { N: String(from) }, ':to': { N: String(to) } },
      ...rest,
    },
  ];
  return {
    append: () => put(++head, 'attribute_not_exists(gameId)'),
    loseRace: () => put(head, 'attribute_not_exists(gameId)'),
    restore: (n) => put(n),
    entomb: () => put(TOMBSTONE_VERSION),
    remove: (n) => ['DeleteItem', { ...events, Key: commit(head - n) }],
    removeInBatch: () => [
      'BatchWriteItem',
      { RequestItems: { [events.TableName]: [{ DeleteRequest: { Key: commit(head) } }] } },
    ],
    watch: (n) => ['PutItem', { ...views, Item: { ...watcher(n), version: { N: String(n) } } }],
    unwatch: (n) => ['DeleteItem', { ...views, Key: watcher(n) }],
    newest: (n) => log(head - n, TOMBSTONE_VERSION, { ScanIndexForward: false, Limit: 4 }),
    since: (n) => log(head - n, TOMBSTONE_VERSION),
    upTo: (n) => log(-9, head - n),
    versions: (n) => log(head - n, TOMBSTONE_VERSION, { ProjectionExpression: 'version' }),
    watchers: () => [
      'Query',
      { ...views, KeyConditionExpression: 'pk = :pk', ExpressionAttributeValues: { ':pk': id } },
    ],
  };
}

const KINDS = [...Object.keys(newGame()), 'append', 'append', 'append', 'newest', 'newest', 'watch', 'watch'];

test('after any calls, racing or not, each query has the answer that the database has', async () => {
  const step = fc.tuple(fc.constantFrom(...KINDS), fc.nat(5));
  const volleys = fc.array(fc.array(step, { minLength: 1, maxLength: 3 }), { minLength: 8, maxLength: 12 });
  const property = fc.asyncProperty(fc.scheduler(), volleys, async (scheduler, volleys) => {
    const game = newGame();
    // A call may be held up on its way to the database, and on its way back.
    const slowly = (...call) =>
      scheduler.schedule(Promise.resolve()).then(() => scheduler.schedule(plain.send(...call)));
    const recent = { ...plain, send: withRecentPartitions(slowly) };
    for (const volley of volleys) {
      await scheduler.waitFor(Promise.allSettled(volley.map(([kind, n]) => callDatabase(recent, ...game[kind](n)))));
      const [[, n]] = volley;
      for (const query of [game.newest(n), game.since(n), game.upTo(n), game.versions(n), game.watchers()])
        expect(await scheduler.waitFor(callDatabase(recent, ...query))).toEqual(await callDatabase(plain, ...query));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a game in play reaches the database only to write', async () => {
  const game = newGame();
  const reached = [];
  const send = withRecentPartitions((headers, body) => {
    reached.push(headers['x-amz-target']);
    return plain.send(headers, body);
  });
  async function move() {
    for (const call of [game.newest(1), game.append(), game.newest(1), game.watchers()])
      await callDatabase({ ...plain, send }, ...call);
  }
  await move();
  await move();
  reached.length = 0;
  for (let n = 0; n < 40; n++) await move();
  expect(reached).toEqual(Array(40).fill('DynamoDB_20120810.PutItem'));
});
