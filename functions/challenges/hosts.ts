// Which accounts host a challenge. The challenge's row is what lets a key in, and the account's is what it lists.
import type { LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import { timeKey } from '../adapters/dynamodb/item.ts';
import type { Stores } from '../adapters/dynamodb/stores.ts';
import type { Hosted } from '../api/account-replies.ts';

export function hostedKey({ createdAt, id }: Hosted): string {
  return `${timeKey(Date.parse(createdAt))}-${id}`;
}

/** The challenge's row goes first, so that deleting the challenge can find the account's. */
export async function addHost(
  { challengeLog, rows }: Stores,
  challenge: LoadedChallenge,
  accountId: string,
  signal: AbortSignal,
): Promise<Hosted> {
  const { id, expires, state } = challenge;
  const [first = challenge] = await challengeLog.between(challenge, 1, 1, signal);
  const hosted = { kind: 'challenge', id, title: state.terms.title, createdAt: first.commit.at } as const;
  await rows('hosts').put(challenge, accountId, hosted, signal);
  await rows('hosted').put({ id: accountId, expires }, hostedKey(hosted), hosted, signal);
  return hosted;
}
