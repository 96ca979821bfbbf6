import { UpdateItemCommand, type UpdateItemInput } from '@aws-sdk/client-dynamodb';
import { abortingOn } from './client.ts';
import { type Expiry, expiryOf, hasExpired, type Item, type Owner } from './item.ts';
import { type KindName, rowKey } from './kinds.ts';
import { conditionHeld, getItem, type Table } from './table.ts';

/** How many recent takers a counter remembers. It stays under one write unit. */
const REMEMBERED = 32;

export interface Count {
  readonly taken: number;
  /** When it starts again from nothing. */
  readonly expires: Expiry;
}

/** Counts against a cap, with one write that racers never have to send again. A counter expires as its first taker said. */
export class Counters {
  readonly #table: Table;
  readonly #kind: KindName;

  constructor(table: Table, kind: KindName) {
    this.#table = table;
    this.#kind = kind;
  }

  /**
   * Null once it has taken one, or else the count that is full. `taker` is 16 random hex digits. It is remembered in one
   * of a few slots, so a retry takes no second. A retry that comes after its slot was reused does, which wastes one and
   * never overruns the cap.
   */
  async take(
    { id, expires }: Owner,
    key: string,
    taker: string,
    most: number,
    signal: AbortSignal,
  ): Promise<Count | null> {
    const [Key, slot] = [rowKey(this.#kind, id, key), slotOf(taker)];
    const values = {
      ':one': { N: '1' },
      ':id': { S: taker },
      ':now': { N: String(Date.now() / 1_000) },
      ...(expires !== undefined && { ':expires': { N: String(expires) } }),
    };
    const setting = (expiry: string): string =>
      `SET ${slot} = :id${expires === undefined ? '' : `, expires = ${expiry}`}`;
    const oneMore = {
      UpdateExpression: `ADD taken :one ${setting('if_not_exists(expires, :expires)')}`,
      ConditionExpression: `attribute_not_exists(taken) OR (taken < :most AND NOT ${slot} = :id AND NOT expires <= :now)`,
      ExpressionAttributeValues: { ...values, ':most': { N: String(most) } },
    };
    const afresh = {
      UpdateExpression: `${setting(':expires')}, taken = :one`,
      ConditionExpression: 'expires <= :now',
      ExpressionAttributeValues: values,
    };
    if (await this.#update(Key, oneMore, signal)) return null;
    const item = (await getItem(this.#table, Key, signal)) ?? {};
    const count = countIn(item);
    if (count.taken > 0 && item[slot]?.S === taker) return null;
    if (count.taken >= most) return count;
    // It has expired, or one has been given back since.
    return (await this.#update(Key, afresh, signal)) ? null : this.take({ id, expires }, key, taker, most, signal);
  }

  async giveBack(ownerId: string, key: string, taker: string, signal: AbortSignal): Promise<void> {
    const oneFewer = {
      UpdateExpression: `ADD taken :less REMOVE ${slotOf(taker)}`,
      ConditionExpression: 'taken > :none',
      ExpressionAttributeValues: { ':less': { N: '-1' }, ':none': { N: '0' } },
    };
    await this.#update(rowKey(this.#kind, ownerId, key), oneFewer, signal);
  }

  async read(ownerId: string, key: string, signal: AbortSignal): Promise<Count> {
    return countIn((await getItem(this.#table, rowKey(this.#kind, ownerId, key), signal)) ?? {});
  }

  #update(Key: Item, change: Omit<UpdateItemInput, 'TableName' | 'Key'>, signal: AbortSignal): Promise<boolean> {
    const { client, name: TableName } = this.#table;
    return conditionHeld(client.send(new UpdateItemCommand(abortingOn(signal, { TableName, Key, ...change }))));
  }
}

function slotOf(taker: string): string {
  return `s${Number.parseInt(taker.slice(0, 4), 16) % REMEMBERED}`;
}

function countIn(item: Item): Count {
  const expires = expiryOf(item);
  return { taken: hasExpired(expires) ? 0 : Number(item.taken?.N ?? 0), expires };
}
