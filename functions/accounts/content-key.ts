import { timeKey } from '../adapters/dynamodb/item.ts';
import { randomHex } from '../log/fingerprint.ts';

/** For a list's content that is written `now`. The time keeps it from being taken for abandoned before a head names it. */
export function contentKey(listId: string, now: number): string {
  return `${listId}/${timeKey(now)}-${randomHex(8)}`;
}
