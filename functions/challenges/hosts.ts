// Which accounts host a challenge or a series. Its own row is what lets a key in, and the account's is what it lists.

import type { LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import { type Owner, timeKey } from '../adapters/dynamodb/item.ts';
import type { LoadedSeries } from '../adapters/dynamodb/series-log.ts';
import type { Rows, Stores } from '../adapters/dynamodb/stores.ts';
import type { Hosted } from '../api/account-replies.ts';

export function hostedKey({ createdAt, id }: Hosted): string {
  return `${timeKey(Date.parse(createdAt))}-${id}`;
}

export async function addHost(
  { challengeLog, rows }: Stores,
  challenge: LoadedChallenge,
  accountId: string,
  signal: AbortSignal,
): Promise<Hosted> {
  const { id, state } = challenge;
  const [first = challenge] = await challengeLog.between(challenge, 1, 1, signal);
  const hosted = { kind: 'challenge', id, title: state.terms.title, createdAt: first.commit.at } as const;
  return addHostedRows(rows, challenge, hosted, accountId, signal);
}

/** The owner's row goes first, so that deleting it can find the account's. */
export async function addHostedRows(
  rows: Rows,
  owner: Owner,
  hosted: Hosted,
  accountId: string,
  signal: AbortSignal,
): Promise<Hosted> {
  await rows('hosts').put(owner, accountId, hosted, signal);
  await rows('hosted').put({ id: accountId, expires: owner.expires }, hostedKey(hosted), hosted, signal);
  return hosted;
}

export function hostedSeries({ id, state }: LoadedSeries): Hosted {
  return { kind: 'series', id, title: state.terms.title, createdAt: state.createdAt };
}
