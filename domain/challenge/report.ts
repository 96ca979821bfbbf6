// How entrants and puzzles fared, for a challenge's host.

import type { PuzzleTimes } from '../game/seen.ts';
import type { GameState } from '../model/state.ts';
import type { ChallengeState } from './log.ts';
import { attemptsThatCount, scoreOf, sumOfSeconds } from './ranking.ts';
import { roundsSet } from './rounds.ts';
import type { EntrantReport, PuzzleReport } from './schema.ts';

export type Progress = Omit<EntrantReport, 'entrantId' | 'name' | 'ref' | 'gameId'>;

/** All that a report needs of an entry, as of one version of its log. */
export interface Played extends Pick<GameState, 'version' | 'attempts'> {
  readonly hasStarted: boolean;
  /** In a live entry, the puzzle whose round has not ended. */
  readonly inPlay?: number | undefined;
}

export function playedIn({ version, round, attempts, entry }: GameState): Played {
  const inPlay = entry?.pace && round?.over === false ? round.puzzle : undefined;
  return { version, hasStarted: round !== null, attempts, ...(inPlay !== undefined && { inPlay }) };
}

/**
 * A live round that outlasted its puzzle counts at once, as its entry will come to record it. Any other entry is returned as it
 * is. Only the entry's log knows that round's `misses`, and no ranking needs them.
 */
export function settled(played: Played, times: readonly PuzzleTimes[], misses = 0): Played {
  const { inPlay, ...rest } = played;
  const own = inPlay === undefined ? undefined : times[inPlay];
  if (!own?.isOver) return played;
  const seconds = Math.max(0, Date.parse(own.endsAt) - Date.parse(own.startsAt)) / 1_000;
  const lost = { puzzle: inPlay, solved: false, won: 0, misses, seconds, endedAt: own.endsAt };
  return { ...rest, attempts: [...played.attempts, lost] };
}

/** `order` is the entrant's puzzles. An entry that closing ended stays as it was then: `waiting` or `playing`. */
export function progressOf(
  { hasStarted, attempts }: Played,
  order: readonly number[],
  challenge: ChallengeState,
): Progress {
  const counted = attemptsThatCount(attempts, challenge);
  const reached = (counted.at(-1)?.puzzle ?? counted.length - 1) + 1;
  return {
    status: reached === roundsSet(challenge) ? 'finished' : hasStarted ? 'playing' : 'waiting',
    ...scoreOf(attempts, challenge),
    puzzles: counted.map(({ puzzle, solved, misses, seconds }, at) => ({
      puzzle: puzzle ?? order[at] ?? at,
      solved,
      misses,
      seconds,
    })),
  };
}

type Listed = Pick<PuzzleReport, 'answer' | 'category' | 'clue' | 'also'>;

export function puzzleReports(puzzles: readonly Listed[], entrants: readonly Progress[]): PuzzleReport[] {
  const attempts = puzzles.map((): Progress['puzzles'][number][] => []);
  for (const attempt of entrants.flatMap((entrant) => entrant.puzzles)) attempts[attempt.puzzle]?.push(attempt);
  return puzzles.map(({ answer, category, clue, also }, puzzle) => {
    const own = attempts[puzzle] ?? [];
    return {
      puzzle,
      answer,
      category,
      clue,
      ...(also && { also }),
      played: own.length,
      solved: own.filter(({ solved }) => solved).length,
      misses: own.reduce((sum, { misses }) => sum + misses, 0),
      seconds: sumOfSeconds(own),
    };
  });
}
