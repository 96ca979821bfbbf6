import { expiring, type Owner, storedJson } from './item.ts';
import { partitionOf } from './kinds.ts';
import { getItem, putIf, type Table } from './table.ts';

export interface SeriesSecrets {
  /** Never opened. Its members' ids and tokens, and its challenges' ids, derive from it. */
  readonly key: string;
  /** A digest of the request that created the series. */
  readonly request: string;
}

export class SeriesSecretStore {
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
  }

  /** Stores them unless the series has some, and returns those that it then has. */
  async putOnce({ id, expires }: Owner, own: SeriesSecrets, signal: AbortSignal): Promise<SeriesSecrets | null> {
    const Item = { ...partitionOf('seriesSecrets', id), secrets: { S: JSON.stringify(own) }, ...expiring(expires) };
    const isNew = await putIf(this.#table, { Item, ConditionExpression: 'attribute_not_exists(gameId)' }, signal);
    return isNew ? own : this.find(id, signal);
  }

  async find(id: string, signal: AbortSignal): Promise<SeriesSecrets | null> {
    const item = await getItem(this.#table, partitionOf('seriesSecrets', id), signal);
    return item ? storedJson(item, 'secrets') : null;
  }
}
