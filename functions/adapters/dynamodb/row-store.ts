import { setTimeout as sleep } from 'node:timers/promises';
import { BatchGetItemCommand } from '@aws-sdk/client-dynamodb';
import { Unavailable } from '../../invocation/call.ts';
import { awsCall } from '../aws.ts';
import { abortingOn } from './client.ts';
import {
  type Expiry,
  expiring,
  expiryOf,
  hasExpired,
  type Item,
  keyRange,
  type Owner,
  storedJson,
  textOf,
} from './item.ts';
import { type KindName, rowKey } from './kinds.ts';
import { deleteIf, getItem, putIf, query, type Table } from './table.ts';

export interface Row<Value> {
  readonly key: string;
  readonly value: Value;
  readonly expires: Expiry;
}

export interface Range {
  /** The least and the greatest key, both included. */
  readonly from?: string;
  readonly to?: string;
  /** The key that the last page ended at, which is left out. */
  readonly after?: string;
  readonly descending?: boolean;
  /** How many rows the reader is likely to want. */
  readonly pageSize?: number;
}

const KEYS_A_BATCH = 100;
const BATCH_TRIES = 5;
const FIRST_BACKOFF_MS = 25;
const JSON_NAME = { '#json': 'json' };

/** One kind of row in `records` or `views`: JSON values, each under an owner and a key. An expired row is not there. */
export class RowStore<Value> {
  readonly #table: Table;
  readonly #kind: KindName;

  constructor(table: Table, kind: KindName) {
    this.#table = table;
    this.#kind = kind;
  }

  async get(ownerId: string, key: string, signal: AbortSignal): Promise<Value | null> {
    return (await this.#read(ownerId, key, signal)).value;
  }

  /** The text is for a condition, which must match it as it is stored. */
  async #read(
    ownerId: string,
    key: string,
    signal: AbortSignal,
  ): Promise<{ value: Value | null; text: string | null }> {
    const item = await getItem(this.#table, rowKey(this.#kind, ownerId, key), signal);
    if (!item || hasExpired(expiryOf(item))) return { value: null, text: null };
    return { value: storedJson(item, 'json'), text: textOf(item, 'json') };
  }

  async getMany(ownerId: string, keys: readonly string[], signal: AbortSignal): Promise<Map<string, Value>> {
    const { client, name } = this.#table;
    const found = new Map<string, Value>();
    const left = [...new Set(keys)].map((key) => rowKey(this.#kind, ownerId, key));
    for (let setbacks = 0; left.length > 0; ) {
      const RequestItems = { [name]: { Keys: left.splice(0, KEYS_A_BATCH), ConsistentRead: true } };
      const reply = await awsCall(client.send(new BatchGetItemCommand(abortingOn(signal, { RequestItems }))));
      for (const item of reply.Responses?.[name] ?? []) found.set(textOf(item, 'sk'), storedJson(item, 'json'));
      const unread = reply.UnprocessedKeys?.[name]?.Keys ?? [];
      if (unread.length === 0) continue;
      if (++setbacks === BATCH_TRIES) throw new Unavailable('Throttled');
      await sleep(FIRST_BACKOFF_MS * 2 ** (setbacks - 1) * (1 + Math.random()));
      left.push(...unread);
    }
    return found;
  }

  /** In the order of the keys, and only as far as it is consumed. */
  async *list(ownerId: string, signal: AbortSignal, range: Range = {}): AsyncGenerator<Row<Value>> {
    // Every key is printable ASCII.
    const { after, descending = false, pageSize, from: least = '!', to: greatest = '~' } = range;
    const from = after !== undefined && !descending && after > least ? after : least;
    const to = after !== undefined && descending && after < greatest ? after : greatest;
    if (from > to) return;
    const input = {
      ...keyRange(rowKey(this.#kind, ownerId, from), rowKey(this.#kind, ownerId, to)),
      ScanIndexForward: !descending,
      Limit: pageSize && pageSize + Number(after !== undefined),
    };
    for await (const item of query(this.#table, input, signal)) {
      const [key, expires] = [textOf(item, 'sk'), expiryOf(item)];
      if (key !== after && !hasExpired(expires)) yield { key, value: storedJson(item, 'json'), expires };
    }
  }

  /** The first `most` rows of a range, or all of them. */
  async take(ownerId: string, signal: AbortSignal, range: Range = {}, most?: number): Promise<Row<Value>[]> {
    const rows: Row<Value>[] = [];
    for await (const row of this.list(ownerId, signal, { pageSize: most, ...range }))
      if (rows.push(row) === most) break;
    return rows;
  }

  async put(owner: Owner, key: string, value: Value, signal: AbortSignal): Promise<void> {
    await putIf(this.#table, { Item: this.#itemOf(owner, key, value) }, signal);
  }

  /** Writes unless the row has been written at this version or a later one. */
  async advance(owner: Owner, key: string, value: Value, version: number, signal: AbortSignal): Promise<void> {
    const at = { N: String(version) };
    const put = {
      Item: { ...this.#itemOf(owner, key, value), asOf: at },
      ConditionExpression: 'attribute_not_exists(asOf) OR asOf < :at',
      ExpressionAttributeValues: { ':at': at },
    };
    await putIf(this.#table, put, signal);
  }

  /** Writes only if the row is still as it was read, or with null, absent. A write that is sent twice succeeds twice. */
  swap(owner: Owner, key: string, was: Value | null, value: Value, signal: AbortSignal): Promise<boolean> {
    return this.#swapText(owner, key, was === null ? null : JSON.stringify(was), value, signal);
  }

  #swapText(owner: Owner, key: string, was: string | null, value: Value, signal: AbortSignal): Promise<boolean> {
    const condition = was === null ? 'attribute_not_exists(pk) OR expires <= :was' : '#json = :was';
    const put = {
      Item: this.#itemOf(owner, key, value),
      ConditionExpression: `#json = :json OR ${condition}`,
      ExpressionAttributeNames: JSON_NAME,
      ExpressionAttributeValues: {
        ':json': { S: JSON.stringify(value) },
        ':was': was === null ? { N: String(Date.now() / 1_000) } : { S: was },
      },
    };
    return putIf(this.#table, put, signal);
  }

  /** Writes a row unless there is one, and returns the value that the key then has. */
  async putOnce(owner: Owner, key: string, value: Value, signal: AbortSignal): Promise<Value> {
    for (;;) {
      const stored = (await this.swap(owner, key, null, value, signal)) ? value : await this.get(owner.id, key, signal);
      if (stored !== null) return stored;
    }
  }

  /**
   * Writes a row whether or not there is one. A `put` that timed out may land seconds later, over whatever has been
   * changed since. This write holds only while the row is as it was read. A row that has been deleted is as it was before
   * its first write, so whoever deletes personal data must still wait for such writes.
   */
  async replace(owner: Owner, key: string, change: (was: Value | null) => Value, signal: AbortSignal): Promise<void> {
    for (;;) {
      const { value: was, text } = await this.#read(owner.id, key, signal);
      if (await this.#swapText(owner, key, text, change(was), signal)) return;
    }
  }

  /** Changes a row, if there is one, whatever else is changing it. Returns it as it was. */
  async update(owner: Owner, key: string, change: (was: Value) => Value, signal: AbortSignal): Promise<Value | null> {
    for (;;) {
      const { value: was, text } = await this.#read(owner.id, key, signal);
      const value = was === null ? null : change(was);
      if (value === null || value === was || (await this.#swapText(owner, key, text, value, signal))) return was;
    }
  }

  /** With `was`, only if the row is still that, and false if it was not. */
  remove(ownerId: string, key: string, signal: AbortSignal, was?: Value): Promise<boolean> {
    const condition = was !== undefined && {
      ConditionExpression: '#json = :was',
      ExpressionAttributeNames: JSON_NAME,
      ExpressionAttributeValues: { ':was': { S: JSON.stringify(was) } },
    };
    return deleteIf(this.#table, { Key: rowKey(this.#kind, ownerId, key), ...condition }, signal);
  }

  #itemOf({ id, expires }: Owner, key: string, value: Value): Item {
    return { ...rowKey(this.#kind, id, key), json: { S: JSON.stringify(value) }, ...expiring(expires) };
  }
}
