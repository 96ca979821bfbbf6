// What the projector says.
import type { Challenge, Live, Standing } from '../../../../domain/challenge/schema.ts';
import { duration } from '../../../words/challenges.ts';
import { tieBreakOf } from '../../../words/entries.ts';
import { money } from '../../../words/money.ts';
import type { Step } from './steps.ts';

export function puzzleWords({ rules: { rounds = 1 } }: Challenge, { number }: Live): string {
  return `Puzzle ${number} of ${rounds}`;
}

export function playersWords(count: number): string {
  if (count === 0) return 'Waiting for players';
  return count === 1 ? '1 player' : `${count} players`;
}

/** The figures that rank those who solved as many. */
export function tieBreakWords({ winnings, misses = 0, seconds }: Standing, challenge: Challenge): string {
  const tieBreak = tieBreakOf(challenge);
  const figures = { winnings: money(winnings), misses: misses === 1 ? '1 miss' : `${misses} misses` };
  return tieBreak === null ? duration(seconds) : `${figures[tieBreak]} · ${duration(seconds)}`;
}

/** How many places they gained in the newest puzzle. */
export function riseOf({ rank, previousRank }: Pick<Standing, 'rank' | 'previousRank'>): number {
  return Math.max(0, (previousRank ?? rank) - rank);
}

export const HURRY_SECONDS = 10;

/** For a screen reader. It changes only when the step does and once near the end, never with each second or finisher. */
export function announcement(step: Step, challenge: Challenge, live: Live, secondsLeft: number): string {
  switch (step) {
    case 'lobby':
      return playersWords(challenge.entrants);
    case 'countdown':
      return `Get ready for puzzle ${live.number}.`;
    case 'playing':
      if (secondsLeft <= HURRY_SECONDS) return 'Time is nearly up.';
      return [
        `Puzzle ${live.number} is open.`,
        live.category && `The category is ${live.category}.`,
        live.clue && `The clue is: ${live.clue}`,
      ]
        .filter(Boolean)
        .join(' ');
    case 'ending':
      return 'Time is up.';
    case 'answer':
      return `The answer is ${live.answer}.`;
    case 'closing':
      return 'Adding up the results.';
    case 'podium':
      return 'The game is over.';
  }
}
