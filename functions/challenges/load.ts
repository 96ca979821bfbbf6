import { applyFact, type ChallengeState } from '../../domain/challenge/log.ts';
import { codeIn } from '../adapters/dynamodb/join-codes.ts';
import { numberKey, type Shelves, type StoredFact } from '../adapters/dynamodb/shelves.ts';
import type { Expiry } from '../adapters/dynamodb/table.ts';
import { problem } from '../api/problems.ts';
import { isGameId } from '../http/request.ts';

export const NO_SUCH_CHALLENGE = problem('not-found', 'There is no challenge with this id or code.');

export interface LoadedChallenge {
  readonly state: ChallengeState;
  readonly stored: readonly StoredFact[];
  readonly about: NonNullable<StoredFact['about']>;
  readonly seal: string | null;
  readonly expires: Expiry;
}

/** One Query, whatever the number of entrants. Null too for a challenge that is being deleted, whose first fact goes first. */
export async function loadChallenge(
  { facts }: Shelves,
  id: string,
  signal: AbortSignal,
): Promise<LoadedChallenge | null> {
  const rows = await facts.take(id, signal);
  const stored = rows.map(({ value }) => value);
  const about = stored[0]?.about;
  const state = about && stored.map(({ fact }) => fact).reduce<ChallengeState | null>(applyFact, null);
  return about && state ? { state, stored, about, seal: stored.at(-1)?.seal ?? null, expires: rows[0]?.expires } : null;
}

export async function findChallenge(
  shelves: Shelves,
  idOrCode: string,
  signal: AbortSignal,
): Promise<LoadedChallenge | null> {
  const code = codeIn(idOrCode);
  const id = isGameId(idOrCode) ? idOrCode : code && (await shelves.challengeCodes.get(code, 'challenge', signal));
  return id ? loadChallenge(shelves, id, signal) : null;
}

/** False when another fact took its version first. */
export function appendFact(
  { facts }: Shelves,
  value: StoredFact,
  expires: Expiry,
  signal: AbortSignal,
): Promise<boolean> {
  return facts.swap(value.fact.challengeId, null, { key: numberKey(value.fact.version), value, expires }, signal);
}
