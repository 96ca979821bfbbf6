// The views table holds only what can be lost. DynamoDB deletes an expired item up to days late, so readers check.
import type { Item } from './table.ts';

export function viewKey(pk: string, sk: string): Item {
  return { pk: { S: pk }, sk: { S: sk } };
}

/** `now` is epoch milliseconds; the table's TTL attribute is in seconds. */
export function expiry(now: number, seconds: number): { N: string } {
  return { N: String(Math.floor(now / 1_000) + seconds) };
}

export function isLive(item: Item, now: number): boolean {
  return Number(item.expires?.N) * 1_000 > now;
}
