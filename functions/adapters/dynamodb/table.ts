import {
  type AttributeValue,
  type DynamoDBClient,
  GetItemCommand,
  PutItemCommand,
  type PutItemInput,
  QueryCommand,
  type QueryInput,
} from '@aws-sdk/client-dynamodb';
import { awsCall, isNamed } from '../aws.ts';
import { until } from './client.ts';

export type Item = Record<string, AttributeValue>;

export interface Table {
  readonly client: DynamoDBClient;
  readonly name: string;
}

/**
 * Reads consistently, a page at a time and only as far as it is consumed. A short or empty page is not the end.
 * A reader that goes past its `Limit` wants far more, so each page is four times the last.
 */
export async function* query(
  { client, name }: Table,
  input: Omit<QueryInput, 'TableName'>,
  signal: AbortSignal,
): AsyncGenerator<Item> {
  let from = input.ExclusiveStartKey;
  let { Limit } = input;
  do {
    const command = new QueryCommand(
      until(signal, { ...input, Limit, TableName: name, ConsistentRead: true, ExclusiveStartKey: from }),
    );
    const page = await awsCall(client.send(command));
    yield* page.Items ?? [];
    from = page.LastEvaluatedKey;
    Limit &&= Math.min(Limit * 4, 10_000);
  } while (from !== undefined);
}

/** False when the write's condition failed, which it may also do against an earlier try of this same write. */
export async function held(write: Promise<unknown>): Promise<boolean> {
  try {
    await awsCall(write);
    return true;
  } catch (error) {
    if (isNamed(error, 'ConditionalCheckFailedException')) return false;
    throw error;
  }
}

export function putIf(
  { client, name }: Table,
  input: Omit<PutItemInput, 'TableName'>,
  signal: AbortSignal,
): Promise<boolean> {
  return held(client.send(new PutItemCommand(until(signal, { ...input, TableName: name }))));
}

export async function getItem(
  { client, name }: Table,
  Key: Item,
  signal: AbortSignal,
  ConsistentRead = true,
): Promise<Item | undefined> {
  return (await awsCall(client.send(new GetItemCommand(until(signal, { TableName: name, Key, ConsistentRead }))))).Item;
}

/** When an item stops existing, in epoch seconds. DynamoDB deletes it up to days later, so readers check. */
export type Expiry = number | undefined;

export function expiring(expires: Expiry): Item {
  return expires === undefined ? {} : { expires: { N: String(expires) } };
}

export function expiryOf(item: Item): Expiry {
  return item.expires && Number(item.expires.N);
}

/** `now` is epoch milliseconds. */
export function hasExpired(expires: Expiry, now = Date.now()): boolean {
  return expires !== undefined && expires * 1_000 <= now;
}

export function secondsFrom(now: number, seconds: number): number {
  return Math.floor(now / 1_000) + seconds;
}

/** The key of an item in `records` or `views`. */
export function rowKey(pk: string, sk: string): Item {
  return { pk: { S: pk }, sk: { S: sk } };
}

export function textOf(item: Item, attribute: string): string {
  const text = item[attribute]?.S;
  if (text === undefined) throw new Error(`A stored item has no "${attribute}".`);
  return text;
}

export function storedJson<Value>(item: Item, attribute: string): Value {
  const text = textOf(item, attribute);
  try {
    return JSON.parse(text);
  } catch {
    // The parser's own message quotes the text, and errors are logged.
    throw new Error(`A stored item's "${attribute}" is not JSON.`);
  }
}
