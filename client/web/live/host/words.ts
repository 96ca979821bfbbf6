// What the projector says.
import type { Challenge, Live, Standing } from '../../../../domain/challenge/schema.ts';
import { t } from '../../../../languages/t.ts';
import { duration } from '../../../words/challenges.ts';
import { tieBreakOf } from '../../../words/entries.ts';
import { money } from '../../../words/money.ts';
import type { Step } from './steps.ts';

export function puzzleWords({ rules: { rounds = 1 } }: Challenge, { number }: Live): string {
  return t('Puzzle {number} of {rounds}', { number, rounds });
}

export function playersWords(count: number): string {
  if (count === 0) return t('Waiting for players');
  return t('{count, plural, one {# player} other {# players}}', { count });
}

/** The figures that rank those who solved as many. */
export function tieBreakWords({ winnings, misses = 0, seconds }: Standing, challenge: Challenge): string {
  const tieBreak = tieBreakOf(challenge);
  const figures = {
    winnings: money(winnings, challenge.rules),
    misses: t('{count, plural, one {# miss} other {# misses}}', { count: misses }),
  };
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
      return t('Get ready for puzzle {number}.', { number: live.number });
    case 'playing':
      if (secondsLeft <= HURRY_SECONDS) return t('Time is nearly up.');
      return [
        t('Puzzle {number} is open.', { number: live.number }),
        live.category && t('The category is {category}.', { category: live.category }),
        live.clue && t('The clue is: {clue}', { clue: live.clue }),
      ]
        .filter(Boolean)
        .join(' ');
    case 'ending':
      return t('Time is up.');
    case 'answer':
      return t('The answer is {answer}.', { answer: live.answer ?? '' });
    case 'closing':
      return t('Adding up the results.');
    case 'podium':
      return t('The game is over.');
  }
}
