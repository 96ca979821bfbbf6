import { setTimeout as sleep } from 'node:timers/promises';
import { type DynamoDBClient, DynamoDBServiceException, paginateScan } from '@aws-sdk/client-dynamodb';
import type { SQSClient } from '@aws-sdk/client-sqs';
import pMap from 'p-map';
import {
  expiryOf,
  hasExpired,
  type Item,
  keyRange,
  numberKey,
  textOf,
} from '../../functions/adapters/dynamodb/item.ts';
import {
  KINDS,
  type KindName,
  kindOf,
  kindsOwnedBy,
  type OwnerKind,
  ownerIdOf,
  partitionOf,
  type TableName,
} from '../../functions/adapters/dynamodb/kinds.ts';
import { type Stores, storesOn } from '../../functions/adapters/dynamodb/stores.ts';
import { deleteIf, query, type Table } from '../../functions/adapters/dynamodb/table.ts';
import { REQUEST_BUDGET_MS } from '../../functions/invocation/budget.ts';
import { Unavailable } from '../../functions/invocation/call.ts';
import type { Addresses } from '../local/addresses.ts';
import type { TableNames } from '../manifest.ts';

/** A backend's tables, reached with the operator's own credentials. */
export interface AdminTables {
  readonly client: DynamoDBClient;
  readonly names: TableNames;
  /** Where people reach the backend. A folder has none unless a server is running on it. */
  readonly addresses?: Addresses | undefined;
  /** A stack's queues of dead letters. */
  readonly deadLetters?: { readonly client: SQSClient; readonly urls: readonly string[] };
  /** No function can be running on them. */
  readonly isAlone?: boolean;
  close(): Promise<void>;
}

/** How many games are worked on at once. */
export const CONCURRENCY = 8;

/** An operator's command has no time limit but its client's. */
export const UNHURRIED = new AbortController().signal;

/** Waits until any request that is under way has ended, and with `afterMs`, any that begins before then. */
export async function letRequestsEnd({ isAlone }: AdminTables, afterMs = 0): Promise<void> {
  if (!isAlone) await sleep(afterMs + REQUEST_BUDGET_MS + 1_000);
}

/** For a failure to read a log. One log that is damaged must not stop a command, as an outage does. */
export function damageIn(error: unknown): 'damaged' {
  if (error instanceof Unavailable || error instanceof DynamoDBServiceException) throw error;
  return 'damaged';
}

export function tableOf({ client, names }: AdminTables, table: TableName): Table {
  return { client, name: names[table] };
}

export function storesOf(tables: AdminTables): Stores {
  return storesOn((table) => tableOf(tables, table));
}

export async function removeItem(tables: AdminTables, table: TableName, Key: Item): Promise<void> {
  await deleteIf(tableOf(tables, table), { Key }, UNHURRIED);
}

/** Removes all the rows that an owner has in `records` and `views`, in the order of their kinds. A kind's last row goes last, since it may be a tombstone. */
export async function removeRowsOf(tables: AdminTables, owner: OwnerKind, id: string): Promise<void> {
  for (const kind of kindsOwnedBy(owner)) {
    const { table } = KINDS[kind];
    if (table === 'events' || table === 'secrets') continue;
    const keys: Item[] = [];
    for await (const key of query(
      tableOf(tables, table),
      { ...keyRange(partitionOf(kind, id)), ProjectionExpression: 'pk, sk' },
      UNHURRIED,
    ))
      keys.push(key);
    for (const some of [keys.slice(0, -1), keys.slice(-1)])
      await pMap(some, (Key) => removeItem(tables, table, Key), { concurrency: CONCURRENCY });
  }
}

/** Every game that has any item and has not expired, whole or not, with how many it has. It scans the table. */
export async function itemCounts({ client, names }: AdminTables): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  const scan = { TableName: names.events, ProjectionExpression: 'gameId, expires', ConsistentRead: true };
  for await (const page of paginateScan({ client }, scan)) {
    for (const item of page.Items ?? []) {
      const id = textOf(item, 'gameId');
      if (!hasExpired(expiryOf(item))) counts.set(id, (counts.get(id) ?? 0) + 1);
    }
  }
  return counts;
}

/** Every challenge that has its first fact and has not expired. It scans the table. */
export function challengeIds(tables: AdminTables): Promise<string[]> {
  return idsWithLog(tables, 'facts');
}

/** The same of series. */
export function seriesIds(tables: AdminTables): Promise<string[]> {
  return idsWithLog(tables, 'seriesFacts');
}

async function idsWithLog({ client, names }: AdminTables, kind: 'facts' | 'seriesFacts'): Promise<string[]> {
  const ids: string[] = [];
  for await (const page of paginateScan(
    { client },
    { TableName: names.records, ProjectionExpression: 'pk, sk, expires', ConsistentRead: true },
  ))
    for (const item of page.Items ?? [])
      if (kindOf('records', item) === kind && item.sk?.S === numberKey(1) && !hasExpired(expiryOf(item)))
        ids.push(ownerIdOf(kind, item));
  return ids;
}

export type Progress = (done: number, total: number) => void;

/** Does the same for every game, a few at a time. */
export async function forEveryGame<Result>(
  tables: AdminTables,
  progress: Progress,
  work: (id: string) => Promise<Result>,
): Promise<Result[]> {
  const ids = [...(await itemCounts(tables)).keys()];
  let done = 0;
  return pMap(ids, (id) => work(id).finally(() => progress(++done, ids.length)), { concurrency: CONCURRENCY });
}

/** An owner's items of one kind as they are stored, in the order of their keys, expired or not. */
export async function storedItems(tables: AdminTables, id: string, kind: KindName = 'commits'): Promise<Item[]> {
  const input = keyRange(partitionOf(kind, id));
  const items: Item[] = [];
  for await (const item of query(tableOf(tables, KINDS[kind].table), input, UNHURRIED)) items.push(item);
  return items;
}

/** The same, less any that have expired. */
export async function itemsOf(tables: AdminTables, kind: KindName, id: string): Promise<Item[]> {
  return (await storedItems(tables, id, kind)).filter((item) => !hasExpired(expiryOf(item)));
}
