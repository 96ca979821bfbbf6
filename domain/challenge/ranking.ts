// How entries are scored and ranked.
import type { Commit } from '../model/commit.ts';
import { type EndedRound, endedRounds } from '../results/result.ts';
import type { Score } from './schema.ts';

/** A round counts if it was played to an end by the closing time. One that the game's end cut short was not. */
export function roundsThatCount(commits: readonly Commit[], closesAt: string): EndedRound[] {
  return endedRounds(commits).filter(({ reason, endedAt }) => reason !== 'game-ended' && endedAt <= closesAt);
}

export function scoreOf(rounds: readonly EndedRound[]): Score {
  return {
    solved: rounds.filter(({ winner }) => winner !== null).length,
    winnings: rounds.reduce((sum, { won }) => sum + won, 0),
    seconds: sumOfSeconds(rounds),
  };
}

/** In whole milliseconds, so that the order of adding cannot matter. */
export function sumOfSeconds(timed: readonly { readonly seconds: number }[]): number {
  return timed.reduce((sum, { seconds }) => sum + Math.round(seconds * 1_000), 0) / 1_000;
}

const DIGITS = 15;

/** A text that sorts the better score first, and is the same for scores that share a rank. */
export function scoreKey({ solved, winnings, seconds }: Score): string {
  const most = 10 ** DIGITS - 1;
  return [most - solved, most - winnings, Math.round(seconds * 1_000)]
    .map((part) => String(part).padStart(DIGITS, '0'))
    .join('');
}

/** Where a list of standings has got to: the last row's place, its rank and its score's key. */
export interface Place {
  readonly place: number;
  readonly rank: number;
  readonly key: string;
}

export const TOP: Place = { place: 0, rank: 0, key: '' };

export function placeAfter(last: Place, score: Score): Place {
  const key = scoreKey(score);
  return { place: last.place + 1, rank: key === last.key ? last.rank : last.place + 1, key };
}

/** Best first. Rows that share a rank are in the order of their ids. */
export function ranked<Row extends Score & { readonly entrantId: string }>(
  rows: readonly Row[],
): (Row & { rank: number })[] {
  let last = TOP;
  return rows
    .map((row) => ({ row, key: scoreKey(row) + row.entrantId }))
    .sort((one, other) => (one.key < other.key ? -1 : 1))
    .map(({ row }) => {
      last = placeAfter(last, row);
      return { rank: last.rank, ...row };
    });
}
