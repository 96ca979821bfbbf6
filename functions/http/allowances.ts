// One caller cannot spoil it for the rest. These count what a caller makes or guesses, and never a move.
import { createHash } from 'node:crypto';
import { type Refusal, refuse } from '../../domain/refusal.ts';
import type { Count } from '../adapters/dynamodb/counts.ts';
import { secondsFrom } from '../adapters/dynamodb/item.ts';
import { counts } from '../adapters/dynamodb/own-stores.ts';
import { ALLOWANCES } from '../api/limits.ts';
import { type Identified, mayAnybodyCreate } from './identify.ts';

/** One caller's count of one thing. */
export interface Tally {
  /** An address's keyed hash, or an account's id. */
  readonly caller: string;
  readonly of: keyof typeof ALLOWANCES;
  /** The challenge, for a count that is kept for each. */
  readonly within?: string;
  /** In place of the allowance's own. */
  readonly most?: number;
}

/** Counts one more, or refuses. `what` names the thing that is made or guessed, so that a repeat is not counted again. */
export async function spend(tally: Tally, what: string, signal: AbortSignal): Promise<Refusal | null> {
  const room = { size: mostOf(tally), expires: secondsFrom(Date.now(), ALLOWANCES[tally.of].seconds) };
  const full = await counts.add(tally.caller, keyOf(tally), nameOf(what), room, signal);
  return full && waitFor(tally, full);
}

export function giveBack(tally: Tally, what: string, signal: AbortSignal): Promise<void> {
  return counts.remove(tally.caller, keyOf(tally), nameOf(what), signal);
}

/** Refuses if nothing is left, and counts nothing. */
export async function ifSpent(tally: Tally, signal: AbortSignal): Promise<Refusal | null> {
  const count = await counts.read(tally.caller, keyOf(tally), signal);
  return count.size < mostOf(tally) ? null : waitFor(tally, count);
}

/** Where anybody can make accounts, the address is counted too, or more accounts would buy more games. */
export async function countCreate(
  { account, address }: Identified<unknown>,
  id: string,
  signal: AbortSignal,
): Promise<Refusal | null> {
  const spent: Tally[] = [];
  for (const caller of [account?.id, mayAnybodyCreate() && address]) {
    if (!caller) continue;
    const refusal = await spend({ caller, of: 'creates' }, id, signal);
    if (refusal) return Promise.all(spent.map((tally) => giveBack(tally, id, signal))).then(() => refusal);
    spent.push({ caller, of: 'creates' });
  }
  return null;
}

function keyOf({ of, within }: Tally): string {
  return within === undefined ? of : `${of}#${within}`;
}

/** Short, since a write costs a unit for each KB of its count. */
function nameOf(what: string): string {
  return createHash('sha256').update(what).digest('base64url').slice(0, 8);
}

function mostOf({ of, most }: Tally): number {
  return most ?? ALLOWANCES[of].most;
}

function waitFor(tally: Tally, { expires }: Count): Refusal {
  const seconds = Math.max(1, Math.ceil(expires - Date.now() / 1_000));
  return refuse(`too-many-${tally.of}`, { most: mostOf(tally), seconds });
}
