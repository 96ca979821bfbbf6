// Stands where DynamoDB's TTL stands.
import { setTimeout as sleep } from 'node:timers/promises';
import { keysOf } from '../../domain/tables.ts';
import { EXPIRES_BY, TABLES } from '../manifest.ts';
import { callDatabase, callUntilAnswered, type Database, readAll, TABLE_NAMES } from './database.ts';

const DAY_MS = 24 * 60 * 60 * 1_000;
/** Says that games here have been given an expiry. Without it only the views are scanned, whose codes and counts always expire. */
export const EXPIRY_MARK = { pk: { S: 'local#retention' }, sk: { S: 'used' } };

/** Removes expired items at the start, and then twice in each period of retention, or each hour if that is sooner. */
export async function removeExpired(
  database: Database,
  retainDays: number | undefined,
  signal: AbortSignal,
): Promise<void> {
  const marked = { TableName: TABLE_NAMES.records };
  if (retainDays !== undefined) await callUntilAnswered(database, 'PutItem', { ...marked, Item: EXPIRY_MARK }, signal);
  const everyMs = Math.max(1_000, Math.min(DAY_MS / 24, ((retainDays ?? 1) * DAY_MS) / 2));
  for (;;) {
    // A restore may leave the mark at any time.
    const mark = await callUntilAnswered<{ Item?: object }>(
      database,
      'GetItem',
      { ...marked, Key: EXPIRY_MARK },
      signal,
    );
    for (const table of mark.Item ? keysOf(TABLES) : (['views'] as const)) {
      const { partitionKey, sortKey } = TABLES[table];
      const TableName = TABLE_NAMES[table];
      const expired = `${EXPIRES_BY} <= :now`;
      const ExpressionAttributeValues = { ':now': { N: String(Date.now() / 1_000) } };
      const ProjectionExpression = [partitionKey, sortKey].flatMap((key) => key?.name ?? []).join(', ');
      for await (const Key of readAll(
        database,
        'Scan',
        { TableName, FilterExpression: expired, ProjectionExpression, ExpressionAttributeValues },
        signal,
      )) {
        // A code or a slot may have been taken afresh since the scan. Any other failure waits for the next.
        await callDatabase(database, 'DeleteItem', {
          TableName,
          Key,
          ConditionExpression: expired,
          ExpressionAttributeValues,
        }).catch(() => undefined);
      }
    }
    await sleep(everyMs, undefined, { signal });
  }
}
