import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { Counts } from '../../../functions/adapters/dynamodb/counts.ts';
import { Places } from '../../../functions/adapters/dynamodb/places.ts';
import { RowStore } from '../../../functions/adapters/dynamodb/row-store.ts';
import { SigningKey } from '../../../functions/adapters/dynamodb/signing-key.ts';
import { jsonReply } from '../../../infra/local/servers.ts';
import { once, replyLost } from '../../support/database-proxy.ts';
import { type Harness, signal } from './harness.ts';

const times = (count, work) => Promise.all(Array.from({ length: count }, (_, n) => work(n)));

export function rowsSuite(db: Harness) {
  const rows = () => new RowStore(db.table('records'), 'roster');

  describe('a kind of row', () => {
    test('lists a range in either order, past short pages and expired rows', async () => {
      const owner = randomUUID();
      for (const key of 'abcdef')
        await rows().put({ id: owner, expires: key === 'c' ? 1 : undefined }, key, key, signal);
      db.intercept((call) => call.forward({ ...call.input, Limit: 1 }));
      const keys = async (range) => (await rows().take(owner, signal, range)).map(({ key }) => key).join('');
      expect(await keys({})).toBe('abdef');
      expect(await keys({ after: 'b', to: 'e' })).toBe('de');
      expect(await keys({ after: 'e', from: 'b', descending: true })).toBe('db');
      expect(await keys({ from: 'e', to: 'b' })).toBe('');
    });

    test('gives racing first writers one value', async () => {
      const owner = randomUUID();
      expect(new Set(await times(6, (value) => rows().putOnce({ id: owner }, 'k', value, signal))).size).toBe(1);
    });

    test('loses none of the changes that race', async () => {
      const owner = { id: randomUUID() };
      await rows().put(owner, 'k', [], signal);
      await times(6, (n) => rows().update(owner, 'k', (was) => [...was, n], signal));
      expect((await rows().get(owner.id, 'k', signal)).sort()).toEqual([0, 1, 2, 3, 4, 5]);
    });

    test('reads more rows at once than one batch takes', async () => {
      const owner = randomUUID();
      await rows().put({ id: owner }, 'k140', 1, signal);
      const keys = Array.from({ length: 150 }, (_, n) => `k${n}`);
      expect(await rows().getMany(owner, keys, signal)).toEqual(new Map([['k140', 1]]));
    });

    test('waits longer each time before it asks again for keys that were not read', async () => {
      const owner = randomUUID();
      await rows().put({ id: owner }, 'k', 1, signal);
      const askedAt = [];
      db.intercept(async ({ input, forward }) =>
        askedAt.push(performance.now()) > 3 ? forward() : jsonReply(200, { UnprocessedKeys: input.RequestItems }),
      );
      expect(await rows().getMany(owner, ['k'], signal)).toEqual(new Map([['k', 1]]));
      for (const [at, least] of [20, 45, 95].entries()) expect(askedAt[at + 1] - askedAt[at]).toBeGreaterThan(least);
    });
  });

  test("racers fill a challenge's places exactly, and a lost reply takes one place", async () => {
    const [id, places] = [randomUUID(), new Places(db.table('records'))];
    db.intercept(once(({ operation }) => operation !== 'GetItem' && operation !== 'Query', replyLost));
    expect(await places.take({ id }, 'ffff', { all: 5 }, signal)).toBe(true);
    expect(await places.taken(id, signal)).toBe(1);
    const taken = await times(9, (n) => places.take({ id }, `000${n}`, { all: 5 }, signal));
    expect([taken.filter(Boolean).length, await places.taken(id, signal)]).toEqual([4, 5]);
  });

  test("strangers fill their own places exactly, and take none of the invited's", async () => {
    const [id, places] = [randomUUID(), new Places(db.table('records'))];
    const take = (n, strangers) => places.take({ id }, `000${n}`, { all: 4, strangers }, signal);
    expect([await take('a', 0), await take('b')]).toEqual([false, true]);
    expect((await times(6, (n) => take(n, 2))).filter(Boolean)).toHaveLength(2);
    expect([await take('c'), await take('d')]).toEqual([true, false]);
  });

  test('a row that advances never goes back', async () => {
    const [owner, progress] = [{ id: randomUUID() }, new RowStore(db.table('views'), 'progress')];
    for (const version of [2, 10, 9]) await progress.advance(owner, 'a', { version }, version, signal);
    expect(await progress.get(owner.id, 'a', signal)).toEqual({ version: 10 });
  });

  describe("a caller's count", () => {
    const inSeconds = (seconds) => Math.floor(Date.now() / 1_000) + seconds;
    function countOfFive() {
      const [caller, counts] = [randomUUID(), new Counts(db.table('views'))];
      return {
        add: async (name, expires = inSeconds(600)) =>
          (await counts.add(caller, 'n', name, { size: 5, expires }, signal)) === null,
        remove: (name) => counts.remove(caller, 'n', name, signal),
        read: () => counts.read(caller, 'n', signal),
      };
    }

    test('is filled exactly by racers, and takes a repeat even when it is full', async () => {
      const { add, read } = countOfFive();
      db.intercept(once(({ operation }) => operation === 'UpdateItem', replyLost));
      expect([await add('first'), (await read()).size]).toEqual([true, 1]);
      const added = await times(9, (n) => add(`racer ${n}`));
      expect([added.filter(Boolean).length, await add('first'), (await read()).size]).toEqual([4, true, 5]);
    });

    test('ends when its first addition said, and racers then fill it afresh', async () => {
      const { add, remove, read } = countOfFive();
      await add('old', inSeconds(-1));
      expect((await read()).size).toBe(0);
      const expires = inSeconds(600);
      await add('first', expires);
      expect((await times(9, (n) => add(`racer ${n}`, expires + 60))).filter(Boolean)).toHaveLength(4);
      await remove('old');
      expect(await read()).toEqual({ size: 5, expires });
    });

    test('gives a name back once, down to nothing', async () => {
      const { add, remove, read } = countOfFive();
      for (const name of ['a', 'b']) await add(name);
      await times(3, () => remove('a'));
      expect((await read()).size).toBe(1);
      await remove('b');
      expect([(await read()).size, await add('a'), (await read()).size]).toEqual([0, true, 1]);
    });
  });

  test('servers that race to make the first key all sign with one, and only that one is listed', async () => {
    const publicKeys = new RowStore(db.table('records'), 'publicKeys');
    const signers = await times(6, () => new SigningKey(db.table('secrets')).ensure(publicKeys, signal));
    const listed = (await publicKeys.take('all', signal)).filter(({ value }) => value.status === 'listed');
    expect([...new Set(signers.map(({ kid }) => kid))]).toEqual(listed.map(({ key }) => key));
  });
}
