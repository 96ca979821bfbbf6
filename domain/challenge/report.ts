// How entrants and puzzles fared, for a challenge's host.
import type { GameState } from '../model/state.ts';
import { attemptsThatCount, type Scoring, scoreOf, sumOfSeconds } from './ranking.ts';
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

/** `order` is the entrant's puzzles. An entry that closing ended stays as it was then: `waiting` or `playing`. */
export function progressOf({ hasStarted, attempts }: Played, order: readonly number[], challenge: Scoring): Progress {
  const counted = attemptsThatCount(attempts, challenge);
  const reached = (counted.at(-1)?.puzzle ?? counted.length - 1) + 1;
  return {
    status: reached === challenge.terms.rules.rounds ? 'finished' : hasStarted ? 'playing' : 'waiting',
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
