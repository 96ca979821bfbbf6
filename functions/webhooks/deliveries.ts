// What is owed to receivers, and when it is tried.
import type { Row } from '../adapters/dynamodb/shelf.ts';
import { ALL, type Delivery, type Shelves } from '../adapters/dynamodb/shelves.ts';
import { timeKey } from '../results/listing.ts';

const MINUTE = 60;
const HOUR = 60 * MINUTE;

/** The seconds between tries: 28 hours in all. */
export const RETRY_SECONDS = [
  2,
  8,
  30,
  2 * MINUTE,
  10 * MINUTE,
  30 * MINUTE,
  HOUR,
  2 * HOUR,
  4 * HOUR,
  8 * HOUR,
  12 * HOUR,
];

/** The same on every try, and for every receiver. */
export function messageId({ type, subject }: Delivery): string {
  return `msg_${type.replace('.', '_')}_${subject}`;
}

export function dueRow(delivery: Delivery, dueAt: number): Row<Delivery> {
  return { key: `${timeKey(dueAt)}-${messageId(delivery)}`, value: delivery };
}

export function dueAtOf({ key }: Row<Delivery>): number {
  return Number.parseInt(key, 10);
}

/** The first few deliveries that are due by a time. */
export function dueBy(
  { owed }: Shelves,
  webhookId: string,
  time: number,
  most: number,
  signal: AbortSignal,
): Promise<Row<Delivery>[]> {
  return owed.take(webhookId, signal, { to: `${timeKey(time)}~` }, most);
}

/** Owes a message to each webhook that there was at `at`, and returns their ids. Owing it twice writes the same row. */
export async function owe(
  shelves: Shelves,
  type: Delivery['type'],
  subject: string,
  at: string,
  signal: AbortSignal,
): Promise<string[]> {
  const webhooks = (await shelves.webhooks.take(ALL, signal)).filter(({ value }) => value.createdAt <= at);
  const row = dueRow({ type, subject, tries: 0 }, Date.parse(at));
  await Promise.all(webhooks.map(({ key }) => shelves.owed.put(key, row, signal)));
  return webhooks.map(({ key }) => key);
}
