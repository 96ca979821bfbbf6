import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { Counters } from '../../../functions/adapters/dynamodb/counters.ts';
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

  describe('a counter', () => {
    const counter = () => {
      const [id, counters] = [randomUUID(), new Counters(db.table('views'), 'counts')];
      return {
        take: async (taker, expires) => (await counters.take({ id, expires }, 'n', taker, 5, signal)) === null,
        giveBack: (taker) => counters.giveBack(id, 'n', taker, signal),
        read: () => counters.read(id, 'n', signal),
      };
    };
    const inSeconds = (seconds) => Math.floor(Date.now() / 1_000) + seconds;

    test('is filled exactly by racers, and a lost reply takes one', async () => {
      const { take, read } = counter();
      db.intercept(once(({ operation }) => operation !== 'GetItem' && operation !== 'Query', replyLost));
      expect([await take('ffff'), (await read()).taken]).toEqual([true, 1]);
      const taken = await times(9, (n) => take(`000${n}`));
      expect([taken.filter(Boolean).length, (await read()).taken]).toEqual([4, 5]);
    });

    test('ends when its first taker said, and racers then fill it afresh', async () => {
      const { take, read } = counter();
      const [past, first] = [inSeconds(-1), inSeconds(600)];
      await take('0000', past);
      expect((await read()).taken).toBe(0);
      expect((await times(9, (n) => take(`000${n}`, first))).filter(Boolean)).toHaveLength(5);
      const later = counter();
      for (const [taker, expires] of [
        ['0001', first],
        ['0002', inSeconds(900)],
      ])
        await later.take(taker, expires);
      expect([await read(), await later.read()]).toEqual([
        { taken: 5, expires: first },
        { taken: 2, expires: first },
      ]);
    });

    test('counts again a taker who gave one back, and never falls below nothing', async () => {
      const { take, giveBack, read } = counter();
      await take('0001');
      await giveBack('0001');
      await giveBack('0001');
      expect((await read()).taken).toBe(0);
      await take('0001');
      expect((await read()).taken).toBe(1);
    });
  });

  test('servers that race to make the first key all sign with one, and only that one is listed', async () => {
    const publicKeys = new RowStore(db.table('records'), 'publicKeys');
    const signers = await times(6, () => new SigningKey(db.table('secrets')).ensure(publicKeys, signal));
    const listed = (await publicKeys.take('all', signal)).filter(({ value }) => value.status === 'listed');
    expect([...new Set(signers.map(({ kid }) => kid))]).toEqual(listed.map(({ key }) => key));
  });
}
