import { afterAll, beforeAll, vi } from 'vitest';
import { callDatabase, TABLE_NAMES } from '../../infra/local/database.ts';
import { openEmbeddedDatabase } from '../../infra/local/dynalite/embedded-database.ts';
import { startServer } from '../support/server.ts';

export const operatorKey = 'an-operator-key-for-tests';

/** For one `describe`: a server on a recording's tables, `ms` after they were recorded. */
export function useRecording({ at, tables }, ms, started) {
  let [database, server] = [];
  beforeAll(async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: at + ms, shouldAdvanceTime: true });
    database = await openEmbeddedDatabase();
    for (const [table, items] of Object.entries(tables))
      for (const Item of items) await callDatabase(database, 'PutItem', { TableName: TABLE_NAMES[table], Item });
    server = await startServer({ operatorKey, dynamodb: database.endpoint });
    started(server);
  });
  afterAll(async () => {
    await server.close();
    await database.close();
    vi.useRealTimers();
  });
}
