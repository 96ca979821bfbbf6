import {
  type AttributeValue,
  type DynamoDBClient,
  PutItemCommand,
  type PutItemInput,
  QueryCommand,
  type QueryInput,
} from '@aws-sdk/client-dynamodb';
import { awsCall, isNamed } from '../aws.ts';

export type Item = Record<string, AttributeValue>;

export interface Table {
  readonly client: DynamoDBClient;
  readonly name: string;
}

/** Reads consistently, a page at a time and only as far as it is consumed. A short or empty page is not the end. */
export async function* query(
  { client, name }: Table,
  input: Omit<QueryInput, 'TableName'>,
  abortSignal: AbortSignal,
): AsyncGenerator<Item> {
  let from: Item | undefined;
  do {
    const command = new QueryCommand({ ...input, TableName: name, ConsistentRead: true, ExclusiveStartKey: from });
    const page = await awsCall(client.send(command, { abortSignal }));
    yield* page.Items ?? [];
    from = page.LastEvaluatedKey;
  } while (from !== undefined);
}

/** False when the condition failed, which it also does against an earlier try of this same put. */
export async function putIf(
  { client, name }: Table,
  input: Omit<PutItemInput, 'TableName'>,
  abortSignal: AbortSignal,
): Promise<boolean> {
  try {
    await awsCall(client.send(new PutItemCommand({ ...input, TableName: name }), { abortSignal }));
    return true;
  } catch (error) {
    if (isNamed(error, 'ConditionalCheckFailedException')) return false;
    throw error;
  }
}

export function textOf(item: Item, attribute: string): string {
  const text = item[attribute]?.S;
  if (text === undefined) throw new Error(`A stored item has no "${attribute}".`);
  return text;
}
