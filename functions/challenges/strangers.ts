// How many entries an address has made in a challenge, so that one caller cannot take every place.
import type { Refusal } from '../../domain/refusal.ts';
import type { LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import { secondsFrom } from '../adapters/dynamodb/item.ts';
import { rows } from '../adapters/dynamodb/own-stores.ts';
import { ALLOWANCES } from '../api/limits.ts';
import { giveBack, spend, type Tally } from '../http/allowances.ts';

function perAddressOf({ state }: LoadedChallenge): number {
  return state.about.perAddress ?? ALLOWANCES.entries.most;
}

function tallyOf(challenge: LoadedChallenge, address: string): Tally {
  return { caller: address, of: 'entries', within: challenge.id, most: perAddressOf(challenge) };
}

/** Whose count the entry is in is noted for as long as that count can last. */
export async function countEntry(
  challenge: LoadedChallenge,
  entrantId: string,
  address: string,
  signal: AbortSignal,
): Promise<Refusal | null> {
  // Such a limit can never be reached, and its count could grow long.
  if (perAddressOf(challenge) >= challenge.state.maxEntrants) return null;
  const refusal = await spend(tallyOf(challenge, address), entrantId, signal);
  const expires = Math.min(challenge.expires ?? Infinity, secondsFrom(Date.now(), ALLOWANCES.entries.seconds));
  if (!refusal) await rows('countedEntries').put({ id: challenge.id, expires }, entrantId, address, signal);
  return refusal;
}

export async function uncountEntry(challenge: LoadedChallenge, entrantId: string, signal: AbortSignal): Promise<void> {
  const address = await rows('countedEntries').get(challenge.id, entrantId, signal);
  if (address) await giveBack(tallyOf(challenge, address), entrantId, signal);
}
