import { expiryOf, hasExpired, type Item } from '../../functions/adapters/dynamodb/item.ts';
import type { TableName } from '../../functions/adapters/dynamodb/kinds.ts';
import { getItem } from '../../functions/adapters/dynamodb/table.ts';
import { type AdminTables, tableOf, UNHURRIED } from './tables.ts';

/** The tables that a backup is read from. */
export interface Source extends AdminTables {
  /** The first release had no records table. */
  readonly lacksRecords?: boolean;
}

/** Those that are there, and have not expired. */
export async function itemsAt(source: Source, table: TableName, keys: readonly Item[]): Promise<Item[]> {
  const found = await Promise.all(keys.map((key) => getItem(tableOf(source, table), key, UNHURRIED)));
  return found.flatMap((item) => (item && !hasExpired(expiryOf(item)) ? [item] : []));
}

export async function recordAt(source: Source, key: Item): Promise<Item | undefined> {
  return source.lacksRecords ? undefined : (await itemsAt(source, 'records', [key]))[0];
}
