// How challenges add up to a series' standings. The server's projection and the audit both use this.
import { ranked, sumOfSeconds } from '../challenge/ranking.ts';
import type { Score } from '../challenge/schema.ts';
import type { MemberResult, SeriesTerms, Totals } from './schema.ts';

/** A closed challenge, or a second chance at one, with the scores of those whom it ranks. */
export interface Sitting {
  readonly challengeId: string;
  readonly replaces?: string | undefined;
  readonly number: number;
  readonly opensAt: string;
  readonly rounds: number;
  readonly scores: readonly (Score & { readonly entrantId: string })[];
}

/** Takes a challenge and its second chances, in any order. Of those that a member finished a round of, the latest counts. */
export function resultsOf(sittings: readonly Sitting[]): Map<string, MemberResult> {
  const order = ({ replaces, opensAt, challengeId }: Sitting): string => (replaces ? opensAt + challengeId : '');
  const results = new Map<string, MemberResult>();
  for (const sitting of sittings.toSorted((one, other) => (order(one) < order(other) ? -1 : 1))) {
    const { challengeId, replaces, number, rounds, scores } = sitting;
    const which = replaces ? { challengeId: replaces, secondChance: challengeId } : { challengeId };
    for (const { entrantId, solved, winnings, misses = 0, played = 0, seconds } of scores)
      if (played > 0) results.set(entrantId, { number, ...which, rounds, played, solved, winnings, misses, seconds });
  }
  return results;
}

const NOTHING: Totals = { played: 0, solved: 0, winnings: 0, misses: 0, seconds: 0 };

/** Adds one challenge's results to the totals, or with a `sign` of -1 takes them out again. */
export function addUp(totals: Map<string, Totals>, results: ReadonlyMap<string, MemberResult>, sign: 1 | -1 = 1): void {
  for (const [memberId, result] of results) {
    const was = totals.get(memberId) ?? NOTHING;
    const now = {
      played: was.played + sign,
      solved: was.solved + sign * result.solved,
      winnings: was.winnings + sign * result.winnings,
      misses: was.misses + sign * result.misses,
      seconds: sumOfSeconds([was, { seconds: sign * result.seconds }]),
    };
    if (now.played > 0) totals.set(memberId, now);
    else totals.delete(memberId);
  }
}

export type Ranked = Totals & { readonly rank: number; readonly memberId: string };

/** Best first, as a challenge ranks, and without those who have been removed. */
export function rankedTotals(
  totals: ReadonlyMap<string, Totals>,
  { terms, removed }: { readonly terms: Pick<SeriesTerms, 'rankBy'>; readonly removed: readonly string[] },
): Ranked[] {
  const leftOut = new Set(removed);
  const rows = [...totals].flatMap(([entrantId, own]) => (leftOut.has(entrantId) ? [] : { entrantId, ...own }));
  return ranked(rows, terms).map(({ rank, entrantId, ...own }) => ({ rank, memberId: entrantId, ...own }));
}
