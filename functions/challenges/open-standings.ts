// The standings in `views`. A row has a copy of its entrant's name, so that a page of them is one read.
import { challengeEditionOf } from '../../domain/challenge/editions.ts';
import { attemptsThatCount, scoreOf, standingKey } from '../../domain/challenge/ranking.ts';
import type { GameState } from '../../domain/model/state.ts';
import type { LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import type { Owner } from '../adapters/dynamodb/item.ts';
import type { Entrant, Named, Scored } from '../adapters/dynamodb/rows.ts';
import type { Rows } from '../adapters/dynamodb/stores.ts';

/** An ended entry's row, and its key here and in the final standings. Null while the entry goes on. */
export function standingOf(
  { state: challenge }: LoadedChallenge,
  { status, entry, attempts }: GameState,
): { key: string; scored: Scored } | null {
  if (status !== 'ended' || entry === null) return null;
  const scored = { entrantId: entry.entrantId, ...scoreOf(attempts, challenge) };
  return { key: standingKey(scored, challenge.terms), scored };
}

/** Where rounds can be late, an entry with one that did not count is left for the final standings. */
export function isRankedYet({ state: challenge }: LoadedChallenge, { attempts }: GameState): boolean {
  const { terms } = challenge;
  return (
    challengeEditionOf(terms).removesWholly || attemptsThatCount(attempts, challenge).length === terms.rules.rounds
  );
}

/** Returns the key of the row that it wrote, if the entry has one. */
export async function listStanding(
  rows: Rows,
  challenge: LoadedChallenge,
  entry: GameState,
  signal: AbortSignal,
): Promise<string | null> {
  const standing = isRankedYet(challenge, entry) && standingOf(challenge, entry);
  if (!standing || challenge.state.removed.includes(standing.scored.entrantId)) return null;
  const { key, scored } = standing;
  // Only where a rename is always a fact is a copy of a name sure to be put right.
  const isNamed = challengeEditionOf(challenge.state.terms).sealsNames;
  const named = isNamed && namedAs(await rows('roster').get(challenge.id, scored.entrantId, signal));
  // A row that is there may have a newer name than this one.
  await rows('standings').replace(challenge, key, (was) => ({ ...(was ?? named), ...scored }), signal);
  if (isNamed) await copyName(rows, challenge, scored.entrantId, key, signal);
  return key;
}

/** Makes a row's copy of a name the roster's. It looks again after writing, so whoever comes last leaves it right. */
export async function copyName(
  rows: Rows,
  challenge: Owner,
  entrantId: string,
  key: string,
  signal: AbortSignal,
): Promise<void> {
  for (;;) {
    // The copy is read first, so that the name which replaces it is never the older.
    const row = await rows('standings').get(challenge.id, key, signal);
    const { name, salt } = namedAs(await rows('roster').get(challenge.id, entrantId, signal));
    if (row?.name === undefined || (row.name === name && row.salt === salt)) return;
    await rows('standings').swap(challenge, key, row, { ...row, name, salt }, signal);
  }
}

export function namedAs(entrant: Entrant | null | undefined): Named {
  return { name: entrant?.name ?? null, salt: entrant?.salt };
}
