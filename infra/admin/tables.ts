import { type DynamoDBClient, paginateScan } from '@aws-sdk/client-dynamodb';
import { type Item, query, type Table, textOf } from '../../functions/adapters/dynamodb/table.ts';
import type { TableName } from '../manifest.ts';

/** A backend's tables, reached with the operator's own credentials. */
export interface AdminTables {
  readonly client: DynamoDBClient;
  readonly names: Readonly<Record<TableName, string>>;
  close(): Promise<void>;
}

/** How many games are worked on at once. */
export const CONCURRENCY = 8;

/** An operator's command has no time limit but its client's. */
export const UNHURRIED = new AbortController().signal;

export function tableOf({ client, names }: AdminTables, table: TableName): Table {
  return { client, name: names[table] };
}

/** Every game that has any item, whole or not. It scans the table: there is no index of games, by design. */
export async function gameIds({ client, names }: AdminTables): Promise<string[]> {
  const ids = new Set<string>();
  const scan = { TableName: names.events, ProjectionExpression: 'gameId', ConsistentRead: true };
  for await (const page of paginateScan({ client }, scan)) {
    for (const item of page.Items ?? []) ids.add(textOf(item, 'gameId'));
  }
  return [...ids];
}

/** A game's items as they are stored, oldest first. */
export async function storedItems(tables: AdminTables, gameId: string): Promise<Item[]> {
  const input = { KeyConditionExpression: 'gameId = :id', ExpressionAttributeValues: { ':id': { S: gameId } } };
  const items: Item[] = [];
  for await (const item of query(tableOf(tables, 'events'), input, UNHURRIED)) items.push(item);
  return items;
}
