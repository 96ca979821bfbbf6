// How entries are scored and ranked.
import type { Attempt } from '../model/state.ts';
import { challengeEditionOf } from './editions.ts';
import type { ChallengeState } from './log.ts';
import type { Score, Terms } from './schema.ts';

export type Scoring = Pick<ChallengeState, 'terms' | 'closesAt'>;

export function attemptsThatCount(attempts: readonly Attempt[], { terms, closesAt }: Scoring): Attempt[] {
  return attempts.filter((attempt) => challengeEditionOf(terms).counts(attempt, closesAt));
}

/** Takes all of an entry's attempts. */
export function scoreOf(attempts: readonly Attempt[], challenge: Scoring): Score {
  const counted = attemptsThatCount(attempts, challenge);
  const solved = counted.filter((attempt) => attempt.solved);
  return {
    solved: solved.length,
    winnings: counted.reduce((sum, { won }) => sum + won, 0),
    ...(challengeEditionOf(challenge.terms).hasChoices && {
      misses: solved.reduce((sum, { misses }) => sum + misses, 0),
      played: counted.length,
    }),
    seconds: sumOfSeconds(counted),
  };
}

/** In whole milliseconds, so that the order of adding cannot matter. */
export function sumOfSeconds(timed: readonly { readonly seconds: number }[]): number {
  return timed.reduce((sum, { seconds }) => sum + Math.round(seconds * 1_000), 0) / 1_000;
}

type Ranking = Pick<Terms, 'rankBy'>;

const fewerFirst = (count: number, digits: number): string => String(count).padStart(digits, '0');
const moreFirst = (count: number, digits: number): string => fewerFirst(10 ** digits - 1 - count, digits);

/** 45 digits that sort the better score first, and are the same for scores that share a rank. Rows are stored under them. */
export function scoreKey({ solved, winnings, misses = 0, played, seconds }: Score, { rankBy }: Ranking): string {
  const second = rankBy === 'misses' ? fewerFirst(misses, 15) : moreFirst(winnings, 15);
  const last = fewerFirst(Math.round(seconds * 1_000), 15);
  return played === undefined
    ? moreFirst(solved, 15) + second + last
    : moreFirst(solved, 10) + second + moreFirst(played, 5) + last;
}

/** The key of an entrant's row in the standings. Rows that share a rank are in the order of their ids. */
export function standingKey(row: Score & { readonly entrantId: string }, terms: Ranking): string {
  return scoreKey(row, terms) + row.entrantId;
}

/** Where a list of standings has got to: the last row's place, its rank and its score's key. */
export interface Place {
  readonly place: number;
  readonly rank: number;
  readonly key: string;
}

export const TOP: Place = { place: 0, rank: 0, key: '' };

export function placeAfter(last: Place, score: Score, terms: Ranking): Place {
  const key = scoreKey(score, terms);
  return { place: last.place + 1, rank: key === last.key ? last.rank : last.place + 1, key };
}

/** Best first. */
export function ranked<Row extends Score & { readonly entrantId: string }>(
  rows: readonly Row[],
  terms: Ranking,
): (Row & { rank: number })[] {
  let last = TOP;
  return rows
    .map((row) => ({ row, key: standingKey(row, terms) }))
    .sort((one, other) => (one.key < other.key ? -1 : 1))
    .map(({ row }) => {
      last = placeAfter(last, row, terms);
      return { rank: last.rank, ...row };
    });
}
