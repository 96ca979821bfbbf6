// The standings of a live challenge while it is open.
import type { PuzzleTimes } from '../game/seen.ts';
import { ranked, type Scoring, scoreOf } from './ranking.ts';
import { type Played, settled } from './report.ts';
import type { Score } from './schema.ts';

export interface RoomRow extends Score {
  readonly entrantId: string;
  readonly rank: number;
  /** Before the newest puzzle. Null if they had played nothing. */
  readonly previousRank: number | null;
}

/** Best first. Somebody who has ended no round has no row. */
export function rankRoom(
  entries: ReadonlyMap<string, Played>,
  times: readonly PuzzleTimes[],
  challenge: Scoring,
): RoomRow[] {
  const after = (puzzles: number): Omit<RoomRow, 'previousRank'>[] =>
    ranked(
      Array.from(entries).flatMap(([entrantId, played]) => {
        const attempts = settled(played, times).attempts.filter(({ puzzle = 0 }) => puzzle < puzzles);
        return attempts.length === 0 ? [] : { entrantId, ...scoreOf(attempts, challenge) };
      }),
      challenge.terms,
    );
  const before = new Map(after(times.length - 1).map(({ entrantId, rank }) => [entrantId, rank]));
  return after(Infinity).map((row) => ({ ...row, previousRank: before.get(row.entrantId) ?? null }));
}
