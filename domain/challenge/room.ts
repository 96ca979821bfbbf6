// The standings of a live challenge while it is open.
import type { PuzzleTimes } from '../game/seen.ts';
import type { Attempt } from '../model/state.ts';
import { ranked, type Scoring, scoreOf } from './ranking.ts';
import type { Played } from './report.ts';
import type { Score } from './schema.ts';

export interface RoomRow extends Score {
  readonly entrantId: string;
  readonly rank: number;
  /** Before the newest puzzle. Null if they had played nothing. */
  readonly previousRank: number | null;
}

/** A round that outlasted its puzzle counts at once, exactly as its entry will come to record it. */
function attemptsOf({ attempts, inPlay }: Played, times: readonly PuzzleTimes[]): readonly Attempt[] {
  const own = inPlay === undefined ? undefined : times[inPlay];
  if (!own?.isOver) return attempts;
  const seconds = Math.max(0, Date.parse(own.endsAt) - Date.parse(own.startsAt)) / 1_000;
  return [...attempts, { puzzle: inPlay, solved: false, won: 0, misses: 0, seconds, endedAt: own.endsAt }];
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
        const attempts = attemptsOf(played, times).filter(({ puzzle = 0 }) => puzzle < puzzles);
        return attempts.length === 0 ? [] : { entrantId, ...scoreOf(attempts, challenge) };
      }),
      challenge.terms,
    );
  const before = new Map(after(times.length - 1).map(({ entrantId, rank }) => [entrantId, rank]));
  return after(Infinity).map((row) => ({ ...row, previousRank: before.get(row.entrantId) ?? null }));
}
