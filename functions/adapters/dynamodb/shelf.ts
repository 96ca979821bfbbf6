import { BatchGetItemCommand, DeleteItemCommand } from '@aws-sdk/client-dynamodb';
import { awsCall, Unavailable } from '../aws.ts';
import { until } from './client.ts';
import {
  type Expiry,
  expiring,
  expiryOf,
  getItem,
  hasExpired,
  held,
  type Item,
  putIf,
  query,
  rowKey,
  storedJson,
  type Table,
  textOf,
} from './table.ts';

export interface Row<Value> {
  readonly key: string;
  readonly value: Value;
  readonly expires?: Expiry;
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

/** One kind of row in `records` or `views`: JSON values, each under an owner and a key. An expired row is not there. */
export class Shelf<Value> {
  readonly #table: Table;
  readonly #kind: string;

  constructor(table: Table, kind: string) {
    this.#table = table;
    this.#kind = kind;
  }

  async get(owner: string, key: string, signal: AbortSignal): Promise<Value | null> {
    const item = await getItem(this.#table, this.#keyOf(owner, key), signal);
    return item && !hasExpired(expiryOf(item)) ? this.#rowOf(item).value : null;
  }

  async getMany(owner: string, keys: readonly string[], signal: AbortSignal): Promise<Map<string, Value>> {
    const { client, name } = this.#table;
    const found = new Map<string, Value>();
    const left = [...new Set(keys)].map((key) => this.#keyOf(owner, key));
    for (let setbacks = 0; left.length > 0; ) {
      const RequestItems = { [name]: { Keys: left.splice(0, KEYS_A_BATCH), ConsistentRead: true } };
      const reply = await awsCall(client.send(new BatchGetItemCommand(until(signal, { RequestItems }))));
      for (const item of reply.Responses?.[name] ?? []) found.set(textOf(item, 'sk'), this.#rowOf(item).value);
      const unread = reply.UnprocessedKeys?.[name]?.Keys ?? [];
      if (unread.length > 0 && ++setbacks === BATCH_TRIES) throw new Unavailable('Throttled');
      left.push(...unread);
    }
    return found;
  }

  /** In the order of the keys, and only as far as it is consumed. */
  async *list(owner: string, signal: AbortSignal, range: Range = {}): AsyncGenerator<Row<Value>> {
    const { after, descending = false, pageSize } = range;
    const bounds = descending
      ? { from: [range.from], to: [range.to, after] }
      : { from: [range.from, after], to: [range.to] };
    // Every key is printable ASCII.
    const from =
      ['!', ...bounds.from]
        .filter((key) => key !== undefined)
        .sort()
        .at(-1) ?? '';
    const to =
      ['~', ...bounds.to]
        .filter((key) => key !== undefined)
        .sort()
        .at(0) ?? '';
    if (from > to) return;
    const input = {
      KeyConditionExpression: 'pk = :pk AND sk BETWEEN :from AND :to',
      ExpressionAttributeValues: { ':pk': { S: this.#partition(owner) }, ':from': { S: from }, ':to': { S: to } },
      ScanIndexForward: !descending,
      Limit: pageSize && pageSize + Number(after !== undefined),
    };
    for await (const item of query(this.#table, input, signal)) {
      const row = this.#rowOf(item);
      if (row.key !== after && !hasExpired(row.expires)) yield row;
    }
  }

  /** The first `most` rows of a range, or all of them. */
  async take(owner: string, signal: AbortSignal, range: Range = {}, most?: number): Promise<Row<Value>[]> {
    const rows: Row<Value>[] = [];
    for await (const row of this.list(owner, signal, { pageSize: most, ...range })) if (rows.push(row) === most) break;
    return rows;
  }

  async put(owner: string, row: Row<Value>, signal: AbortSignal): Promise<void> {
    await putIf(this.#table, { Item: this.#itemOf(owner, row) }, signal);
  }

  /** Writes only if the row is still as it was read, or with null, absent. A write that is sent twice succeeds twice. */
  swap(owner: string, was: Value | null, row: Row<Value>, signal: AbortSignal): Promise<boolean> {
    const Item = this.#itemOf(owner, row);
    const condition = was === null ? 'attribute_not_exists(pk) OR expires <= :was' : '#json = :was';
    const put = {
      Item,
      ConditionExpression: `#json = :json OR ${condition}`,
      ExpressionAttributeNames: { '#json': 'json' },
      ExpressionAttributeValues: {
        ':json': { S: JSON.stringify(row.value) },
        ':was': was === null ? { N: String(Date.now() / 1_000) } : { S: JSON.stringify(was) },
      },
    };
    return putIf(this.#table, put, signal);
  }

  /** Writes a row unless there is one, and returns the value that the key then has. */
  async putOnce(owner: string, row: Row<Value>, signal: AbortSignal): Promise<Value> {
    for (;;) {
      const stored = (await this.swap(owner, null, row, signal)) ? row.value : await this.get(owner, row.key, signal);
      if (stored !== null) return stored;
    }
  }

  /** With `was`, only if the row is still that. */
  async remove(owner: string, key: string, signal: AbortSignal, was?: Value): Promise<void> {
    const { client, name } = this.#table;
    const condition = was !== undefined && {
      ConditionExpression: '#json = :was',
      ExpressionAttributeNames: { '#json': 'json' },
      ExpressionAttributeValues: { ':was': { S: JSON.stringify(was) } },
    };
    await held(
      client.send(
        new DeleteItemCommand(until(signal, { TableName: name, Key: this.#keyOf(owner, key), ...condition })),
      ),
    );
  }

  #partition(owner: string): string {
    return `${this.#kind}#${owner}`;
  }

  #keyOf(owner: string, key: string): Item {
    return rowKey(this.#partition(owner), key);
  }

  #itemOf(owner: string, { key, value, expires }: Row<Value>): Item {
    return { ...this.#keyOf(owner, key), json: { S: JSON.stringify(value) }, ...expiring(expires) };
  }

  #rowOf(item: Item): Row<Value> {
    return { key: textOf(item, 'sk'), value: storedJson(item, 'json'), expires: expiryOf(item) };
  }
}
