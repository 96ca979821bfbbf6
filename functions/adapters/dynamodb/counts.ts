import { UpdateItemCommand, type UpdateItemInput } from '@aws-sdk/client-dynamodb';
import { abortingOn } from './client.ts';
import { expiryOf, hasExpired, type Item } from './item.ts';
import { rowKey } from './kinds.ts';
import { conditionHeld, getItem, type Table } from './table.ts';

export interface Count {
  readonly size: number;
  /** When it starts again from nothing, in epoch seconds. */
  readonly expires: number;
}

/**
 * What one caller has had of something, as a set of short names, so that a repeat is never counted twice and never
 * given back twice. A count lasts as long as its first addition said.
 */
export class Counts {
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
  }

  /** Null once the count holds `name`, or else the count that is full. */
  async add(caller: string, key: string, name: string, room: Count, signal: AbortSignal): Promise<Count | null> {
    const Key = rowKey('counts', caller, key);
    for (;;) {
      const values = {
        ':names': { SS: [name] },
        ':expires': { N: String(room.expires) },
        ':now': { N: String(Date.now() / 1_000) },
      };
      const oneMore = {
        UpdateExpression: 'ADD had :names SET expires = if_not_exists(expires, :expires)',
        ConditionExpression:
          '(attribute_not_exists(expires) OR expires > :now) AND (attribute_not_exists(had) OR size(had) < :most OR contains(had, :name))',
        ExpressionAttributeValues: { ...values, ':name': { S: name }, ':most': { N: String(room.size) } },
      };
      if (await this.#update(Key, oneMore, signal)) return null;
      const item = await getItem(this.#table, Key, signal);
      const count = countIn(item);
      if (count.size >= room.size) return item?.had?.SS?.includes(name) ? null : count;
      const afresh = {
        UpdateExpression: 'SET had = :names, expires = :expires',
        ConditionExpression: 'expires <= :now',
        ExpressionAttributeValues: values,
      };
      if (await this.#update(Key, afresh, signal)) return null;
    }
  }

  async remove(caller: string, key: string, name: string, signal: AbortSignal): Promise<void> {
    const oneFewer = {
      UpdateExpression: 'DELETE had :names',
      ConditionExpression: 'attribute_exists(had)',
      ExpressionAttributeValues: { ':names': { SS: [name] } },
    };
    await this.#update(rowKey('counts', caller, key), oneFewer, signal);
  }

  async read(caller: string, key: string, signal: AbortSignal): Promise<Count> {
    return countIn(await getItem(this.#table, rowKey('counts', caller, key), signal));
  }

  #update(Key: Item, change: Omit<UpdateItemInput, 'TableName' | 'Key'>, signal: AbortSignal): Promise<boolean> {
    const { client, name: TableName } = this.#table;
    return conditionHeld(client.send(new UpdateItemCommand(abortingOn(signal, { TableName, Key, ...change }))));
  }
}

function countIn(item: Item = {}): Count {
  const expires = expiryOf(item) ?? 0;
  return { size: hasExpired(expires) ? 0 : (item.had?.SS?.length ?? 0), expires };
}
