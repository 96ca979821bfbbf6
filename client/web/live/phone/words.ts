// What a phone says of its own play, and of its place in the room.
import type { Challenge, OwnStanding } from '../../../../domain/challenge/schema.ts';
import type { RoundEndReason } from '../../../../domain/model/events.ts';
import type { Game } from '../../../../domain/model/view.ts';
import { t } from '../../../../languages/t.ts';
import { duration } from '../../../words/challenges.ts';
import { shownName } from '../../../words/entries.ts';
import { money } from '../../../words/money.ts';

export interface Outcome {
  readonly isSolved: boolean;
  readonly text: string;
}

const OUT_OF_TIME = t('Time ran out.');

const UNSOLVED: Partial<Record<RoundEndReason, string>> = {
  'out-of-time': OUT_OF_TIME,
  'out-of-misses': t('That was your last miss.'),
  'out-of-guesses': t('That was your last guess.'),
};

/** Of a puzzle that this entry can no longer play. Its round may still be open in its own log. */
export function outcomeOf(
  number: number,
  { round, lastRound, rules }: Pick<Game, 'round' | 'lastRound' | 'rules'>,
): Outcome {
  if (lastRound?.number !== number)
    return { isSolved: false, text: round?.number === number ? OUT_OF_TIME : t('You missed this puzzle.') };
  const { winner, won, reason } = lastRound;
  if (winner === null)
    return { isSolved: false, text: UNSOLVED[reason] ?? t('Not this time. [[you did not solve it]]') };
  return {
    isSolved: true,
    text: won > 0 ? t('You solved it, for {amount}!', { amount: money(won, rules) }) : t('You solved it!'),
  };
}

/** In the first measure that separates the two, taken in the order that ranks them. Null with nobody ahead. */
export function gapWords(
  { ahead, ...you }: OwnStanding,
  { rankBy, rules }: Pick<Challenge, 'rankBy' | 'rules'>,
): string | null {
  if (ahead === undefined) return null;
  // The isolates keep a right-to-left name from reordering the sentence.
  const name = `\u2068${shownName(ahead.name)}\u2069`;
  const misses = (you.misses ?? 0) - (ahead.misses ?? 0);
  const played = (ahead.played ?? 0) - (you.played ?? 0);
  if (ahead.solved > you.solved)
    return t('You are {count, plural, one {# puzzle} other {# puzzles}} behind {name}.', {
      count: ahead.solved - you.solved,
      name,
    });
  if (rankBy === 'misses' && misses > 0)
    return t('You have {misses, plural, one {# miss} other {# misses}} more than {name}.', { misses, name });
  if (rankBy !== 'misses' && ahead.winnings > you.winnings)
    return t('You are {amount} behind {name}.', { amount: money(ahead.winnings - you.winnings, rules), name });
  if (played > 0)
    return t('You have played {count, plural, one {# puzzle} other {# puzzles}} fewer than {name}.', {
      count: played,
      name,
    });
  return t('You are {time} behind {name}. [[a duration]]', {
    time: duration(Math.max(0.1, you.seconds - ahead.seconds)),
    name,
  });
}

/** Null unless they rose. A fall shows in the place itself, and is not rubbed in. */
export function riseWords({ rank, previousRank }: OwnStanding): string | null {
  return rank && previousRank && previousRank > rank
    ? t('Up {count, plural, one {# place} other {# places}}! [[in the standings]]', { count: previousRank - rank })
    : null;
}
