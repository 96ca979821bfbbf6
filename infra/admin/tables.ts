import { DeleteItemCommand, type DynamoDBClient, paginateScan } from '@aws-sdk/client-dynamodb';
import pMap from 'p-map';
import { GameLog } from '../../functions/adapters/dynamodb/game-log.ts';
import type { Shelf } from '../../functions/adapters/dynamodb/shelf.ts';
import { shelvesOn } from '../../functions/adapters/dynamodb/shelves.ts';
import type { ReadSide } from '../../functions/adapters/dynamodb/stores.ts';
import { expiryOf, hasExpired, type Item, query, type Table, textOf } from '../../functions/adapters/dynamodb/table.ts';
import type { TableName, TableNames } from '../manifest.ts';

/** A backend's tables, reached with the operator's own credentials. */
export interface AdminTables {
  readonly client: DynamoDBClient;
  readonly names: TableNames;
  close(): Promise<void>;
}

/** How many games are worked on at once. */
export const CONCURRENCY = 8;

/** An operator's command has no time limit but its client's. */
export const UNHURRIED = new AbortController().signal;

export function tableOf({ client, names }: AdminTables, table: TableName): Table {
  return {
    client,
    get name(): string {
      const name = names[table];
      if (name === undefined)
        throw new Error(`The stack has no ${table} table yet. Deploy this version of Fairwheel first.`);
      return name;
    },
  };
}

export function readSideOf(tables: AdminTables): ReadSide {
  return {
    gameLog: new GameLog(tableOf(tables, 'events')),
    shelves: shelvesOn(tableOf(tables, 'records'), tableOf(tables, 'views')),
  };
}

export async function removeItem(tables: AdminTables, table: TableName, Key: Item): Promise<void> {
  await tables.client.send(new DeleteItemCommand({ TableName: tableOf(tables, table).name, Key }));
}

export async function emptyShelf<Value>(shelf: Shelf<Value>, owner: string): Promise<void> {
  await pMap(await shelf.take(owner, UNHURRIED), ({ key }) => shelf.remove(owner, key, UNHURRIED), {
    concurrency: CONCURRENCY,
  });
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

async function gameIds(tables: AdminTables): Promise<string[]> {
  return [...(await itemCounts(tables)).keys()];
}

export type Progress = (done: number, total: number) => void;

/** Does the same for every game, a few at a time. */
export async function forEveryGame<Result>(
  tables: AdminTables,
  progress: Progress,
  work: (id: string) => Promise<Result>,
): Promise<Result[]> {
  const ids = await gameIds(tables);
  let done = 0;
  return pMap(ids, (id) => work(id).finally(() => progress(++done, ids.length)), { concurrency: CONCURRENCY });
}

/** A game's items as they are stored, oldest first. */
export async function storedItems(tables: AdminTables, gameId: string): Promise<Item[]> {
  const input = { KeyConditionExpression: 'gameId = :id', ExpressionAttributeValues: { ':id': { S: gameId } } };
  const items: Item[] = [];
  for await (const item of query(tableOf(tables, 'events'), input, UNHURRIED)) items.push(item);
  return items;
}
