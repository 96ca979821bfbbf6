import { describe, expect, test } from 'vitest';
import { SecretStore } from '../../../functions/adapters/dynamodb/secret-store.ts';
import { TABLE_NAMES } from '../../../infra/local/database.ts';
import { jsonReply } from '../../../infra/local/servers.ts';
import { once, putInto, replyLost } from '../../support/database-proxy.ts';
import { gameOfLength, type Harness, signal } from './harness.ts';

export function secretsSuite(db: Harness) {
  const container = () => new SecretStore(db.table('secrets'));
  function newGame() {
    const { id, frames, secrets } = gameOfLength(1);
    const item = { format: 1, ...secrets, tokenKey: 'key', played: [], request: 'digest' };
    return { id, loading: Promise.resolve(frames[0]), secrets: item };
  }

  describe('secrets', () => {
    test('are written once, and a second writer is given the first', async () => {
      const { id, secrets } = newGame();
      expect(await container().putOnce(id, secrets, signal)).toEqual(secrets);
      expect(await container().putOnce(id, newGame().secrets, signal)).toEqual(secrets);
    });

    test('survive a lost reply', async () => {
      const { id, secrets } = newGame();
      db.intercept(once(putInto(TABLE_NAMES.secrets), replyLost));
      expect(await container().putOnce(id, secrets, signal)).toEqual(secrets);
    });

    test('are read once by a container, and not served once the log is gone', async () => {
      const { id, secrets, loading } = newGame();
      const store = container();
      await store.putOnce(id, secrets, signal);
      const read = async () => expect(await store.ofLoading(id, loading, signal)).toEqual(secrets);
      expect(await db.callsOf(read)).toMatchObject([{ operation: 'GetItem', input: { ConsistentRead: false } }]);
      expect(await db.callsOf(read)).toEqual([]);
      expect(await store.ofLoading(id, Promise.resolve(null), signal)).toBeNull();
    });

    test.each([
      ['nothing yet', {}],
      ["a deleted game's", { Item: { secrets: { S: JSON.stringify(newGame().secrets) } } }],
    ])('are found when a replica that lags has %s', async (_, stale) => {
      const { id, secrets, loading } = newGame();
      await container().putOnce(id, secrets, signal);
      db.intercept(async (call) => (call.input.ConsistentRead ? call.forward() : jsonReply(200, stale)));
      expect(await container().ofLoading(id, loading, signal)).toEqual(secrets);
    });

    test('of a deleted game are not used for a new game with its id', async () => {
      const [old, fresh] = [newGame(), newGame()];
      const store = container();
      await store.putOnce(old.id, old.secrets, signal);
      await store.ofLoading(old.id, old.loading, signal);
      expect(await store.ofLoading(old.id, fresh.loading, signal)).toBeNull();
      await db.call('DeleteItem', 'secrets', { Key: { gameId: { S: old.id } } });
      await container().putOnce(old.id, fresh.secrets, signal);
      expect(await store.ofLoading(old.id, fresh.loading, signal)).toEqual(fresh.secrets);
    });
  });
}
