// Neither database deletes an expired item, just as DynamoDB may not for days.
import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { codeKey, JoinCodes } from '../../../functions/adapters/dynamodb/join-codes.ts';
import { Subscriptions } from '../../../functions/adapters/dynamodb/subscriptions.ts';
import { SOCKET_LIMITS } from '../../../functions/api/socket.ts';
import { TABLE_NAMES } from '../../../infra/local/database.ts';
import { once, putInto, replyLost } from '../../support/database-proxy.ts';
import { EPOCH } from '../../support/table.ts';
import { type Harness, signal } from './harness.ts';

const HOUR = 60 * 60 * 1_000;

export function viewsSuite(db: Harness) {
  describe('a join code', () => {
    const claim = (gameId: string, now = EPOCH) =>
      new JoinCodes(db.table('views')).claim(gameId, 'secret', now, signal);
    const find = (code: string, now = EPOCH) => new JoinCodes(db.table('views')).find(code, now, signal);

    test('finds its game however it is typed, for 24 hours', async () => {
      const gameId = randomUUID();
      const code = await claim(gameId);
      expect(await find(` ${code.slice(0, 3)}-${code.slice(3)}`.toLowerCase())).toBe(gameId);
      expect(await find(code, EPOCH + 24 * HOUR - 1)).toBe(gameId);
      expect(await find(code, EPOCH + 24 * HOUR)).toBeNull();
    });

    test('expires by a number of epoch seconds, as time to live needs', async () => {
      const { Item } = await db.call('GetItem', 'views', { Key: codeKey(await claim(randomUUID())) });
      expect(Item.expires).toEqual({ N: String((EPOCH + 24 * HOUR) / 1_000) });
    });

    test('is the same when it is claimed again, or its reply was lost', async () => {
      const gameId = randomUUID();
      db.intercept(once(putInto(TABLE_NAMES.views), replyLost));
      expect(await claim(gameId)).toBe(await claim(gameId));
    });

    test('is not taken from another game until it has expired', async () => {
      const gameId = randomUUID();
      const code = await claim(gameId);
      const Item = { ...codeKey(code), gameId: { S: 'another' }, expires: { N: String((EPOCH + HOUR) / 1_000) } };
      await db.call('PutItem', 'views', { Item });
      expect(await claim(gameId)).not.toBe(code);
      expect(await find(code)).toBe('another');
      expect(await claim(gameId, EPOCH + HOUR)).toBe(code);
      expect(await find(code, EPOCH + HOUR)).toBe(gameId);
    });
  });

  describe('a subscription', () => {
    const store = () => new Subscriptions(db.table('views'));
    const members = async (slots) => (await slots).map(({ member }) => member).sort();
    const seenFrom = (game: string, socket: string, now: number) =>
      Promise.all([store().socketsOf(game, now, signal), store().gamesOf(socket, now, signal)].map(members));

    test('is found from its game and its socket for as long as a socket can live', async () => {
      const [game, socket] = [randomUUID(), randomUUID()];
      expect(await store().add(game, socket, EPOCH, signal)).toBe('added');
      expect(await seenFrom(game, socket, EPOCH + 2 * HOUR)).toEqual([[socket], [game]]);
      expect(await seenFrom(game, socket, EPOCH + 2.1 * HOUR)).toEqual([[], []]);
      await store().remove(game, socket, signal);
      expect(await seenFrom(game, socket, EPOCH)).toEqual([[], []]);
    });

    test('is found among many, past short pages and expired ones', async () => {
      const game = randomUUID();
      for (const [n, socket] of [...'abcdefg'].entries())
        await store().add(game, socket, n < 4 ? EPOCH - 3 * HOUR : EPOCH, signal);
      db.intercept((call) => call.forward({ ...call.input, Limit: 2 }));
      expect(await members(store().socketsOf(game, EPOCH, signal))).toEqual(['e', 'f', 'g']);
    });

    test('that race on one socket fill its limit exactly', async () => {
      const socket = randomUUID();
      const outcomes = await Promise.all(
        Array.from({ length: 9 }, () => store().add(randomUUID(), socket, EPOCH, signal)),
      );
      expect(outcomes.sort()).toEqual([...Array(8).fill('added'), 'socket-full']);
    });

    test("is refused past a socket's limit, which expired ones do not count towards", async () => {
      const [game, socket] = [randomUUID(), randomUUID()];
      for (let n = 0; n < SOCKET_LIMITS.gamesPerSocket; n++)
        expect(await store().add(randomUUID(), socket, EPOCH, signal)).toBe('added');
      expect(await store().add(game, socket, EPOCH, signal)).toBe('socket-full');
      expect(await store().socketsOf(game, EPOCH, signal)).toEqual([]);
      expect(await store().add(game, socket, EPOCH + 3 * HOUR, signal)).toBe('added');
    });
  });
}
