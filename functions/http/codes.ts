// Looks up a code that somebody typed. A code is short, so an address that keeps missing has to wait.
import type { Refusal } from '../../domain/refusal.ts';
import { codeIn } from '../adapters/dynamodb/join-codes.ts';
import { joinCodes, rows } from '../adapters/dynamodb/own-stores.ts';
import { ifSpent, spend } from './allowances.ts';
import type { Identified } from './identify.ts';

export interface Named {
  readonly gameId: string | null;
  readonly challengeId: string | null;
}

/** A page has one box for every kind of code, so a code is a miss only if it names none of them. */
export async function lookUp(
  { id: typed, address, receivedAt }: Identified<unknown>,
  signal: AbortSignal,
): Promise<Named | Refusal> {
  const code = codeIn(typed);
  if (code === null) return { gameId: null, challengeId: null };
  const tally = address === null ? null : ({ caller: address, of: 'codes' } as const);
  const [gameId, challengeId, refusal] = await Promise.all([
    joinCodes.find(code, receivedAt, signal),
    rows('challengeCodes').get(code, 'challenge', signal),
    tally && ifSpent(tally, signal),
  ]);
  if (refusal) return refusal;
  // A hit reads the count again, as late as a miss writes it. Otherwise one large burst of guesses would be answered whole.
  const late = tally && (await (gameId || challengeId ? ifSpent(tally, signal) : spend(tally, code, signal)));
  return late ?? { gameId, challengeId };
}
