// Looks up a code that somebody typed. A code is short, so an address that keeps missing has to wait.
import { Refusal } from '../../domain/refusal.ts';
import { codeIn } from '../adapters/dynamodb/join-codes.ts';
import { joinCodes, rows } from '../adapters/dynamodb/own-stores.ts';
import { ifSpent, spend } from './allowances.ts';
import type { Identified } from './identify.ts';
import { isId } from './request.ts';

export interface Named {
  readonly gameId: string | null;
  /** Or a series' id, since the two share their codes. */
  readonly challengeId: string | null;
}

const NOTHING: Named = { gameId: null, challengeId: null };

/** A page has one box for every kind of code, so a code is a miss only if it names none of them. */
export async function lookUp(
  { id: typed, address, receivedAt }: Identified<unknown>,
  signal: AbortSignal,
): Promise<Named | Refusal> {
  const code = codeIn(typed);
  if (code === null) return NOTHING;
  const find = async (): Promise<Named | null> => {
    const [gameId, challengeId] = await Promise.all([
      joinCodes.find(code, receivedAt, signal),
      rows('challengeCodes').get(code, 'challenge', signal),
    ]);
    return gameId || challengeId ? { gameId, challengeId } : null;
  };
  return (await guessing('codes', address, code, find, signal)) ?? NOTHING;
}

/** The id of the challenge or the series that a path names, by that id or by its code. */
export async function idNamedBy(request: Identified<unknown>, signal: AbortSignal): Promise<string | null | Refusal> {
  const named = isId(request.id) ? { challengeId: request.id } : await lookUp(request, signal);
  return named instanceof Refusal ? named : named.challengeId;
}

/** Counts a miss against the address, and refuses even a hit from one that has had too many. */
export async function guessing<Found>(
  of: 'codes' | 'memberCodes',
  address: string | null,
  code: string,
  find: () => Promise<Found | null>,
  signal: AbortSignal,
): Promise<Found | null | Refusal> {
  const tally = address === null ? null : { caller: address, of };
  const [found, refusal] = await Promise.all([find(), tally && ifSpent(tally, signal)]);
  if (refusal) return refusal;
  // A hit reads the count again, as late as a miss writes it. Otherwise one large burst of guesses would be answered whole.
  const late = tally && (await (found ? ifSpent(tally, signal) : spend(tally, code, signal)));
  return late ?? found;
}
