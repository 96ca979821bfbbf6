// How many entries an address has made in a challenge, or members in a series, so that one caller cannot take every place.
import type { Refusal } from '../../domain/refusal.ts';
import { secondsFrom } from '../adapters/dynamodb/item.ts';
import { rows } from '../adapters/dynamodb/own-stores.ts';
import { ALLOWANCES } from '../api/limits.ts';
import { giveBack, spend, type Tally } from '../http/allowances.ts';
import type { Roll } from './roll.ts';

function tallyOf({ id, perAddress }: Roll, address: string): Tally {
  return { caller: address, of: 'entries', within: id, most: perAddress };
}

/** Whose count the entry is in is noted for as long as that count can last. */
export async function countEntry(
  roll: Roll,
  entrantId: string,
  address: string,
  signal: AbortSignal,
): Promise<Refusal | null> {
  // Such a limit can never be reached, and its count could grow long.
  if (roll.perAddress >= roll.maxEntrants) return null;
  const refusal = await spend(tallyOf(roll, address), entrantId, signal);
  const expires = Math.min(roll.expires ?? Infinity, secondsFrom(Date.now(), ALLOWANCES.entries.seconds));
  if (!refusal) await rows('countedEntries').put({ id: roll.id, expires }, entrantId, address, signal);
  return refusal;
}

export async function uncountEntry(roll: Roll, entrantId: string, signal: AbortSignal): Promise<void> {
  const address = await rows('countedEntries').get(roll.id, entrantId, signal);
  if (address) await giveBack(tallyOf(roll, address), entrantId, signal);
}
