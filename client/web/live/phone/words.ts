// What a phone says of its own play, and of its place in the room.
import type { Challenge, OwnStanding } from '../../../../domain/challenge/schema.ts';
import type { RoundEndReason } from '../../../../domain/model/events.ts';
import type { Game } from '../../../../domain/model/view.ts';
import { duration } from '../../../words/challenges.ts';
import { HIDDEN_NAME } from '../../../words/entries.ts';
import { money } from '../../../words/money.ts';
import { counted } from '../../../words/wording.ts';

export interface Outcome {
  readonly isSolved: boolean;
  readonly text: string;
}

const OUT_OF_TIME = 'Time ran out.';

const UNSOLVED: Partial<Record<RoundEndReason, string>> = {
  'out-of-time': OUT_OF_TIME,
  'out-of-misses': 'That was your last miss.',
  'out-of-guesses': 'That was your last guess.',
};

/** Of a puzzle that this entry can no longer play. Its round may still be open in its own log. */
export function outcomeOf(number: number, { round, lastRound }: Pick<Game, 'round' | 'lastRound'>): Outcome {
  if (lastRound?.number !== number)
    return { isSolved: false, text: round?.number === number ? OUT_OF_TIME : 'You missed this puzzle.' };
  const { winner, won, reason } = lastRound;
  if (winner === null) return { isSolved: false, text: UNSOLVED[reason] ?? 'Not this time.' };
  return { isSolved: true, text: won > 0 ? `You solved it, for ${money(won)}!` : 'You solved it!' };
}

/** In the first measure that separates the two, taken in the order that ranks them. Null with nobody ahead. */
export function gapWords({ ahead, ...you }: OwnStanding, rankBy: Challenge['rankBy']): string | null {
  if (ahead === undefined) return null;
  // The isolates keep a right-to-left name from reordering the sentence.
  const name = `\u2068${ahead.name ?? HIDDEN_NAME}\u2069`;
  const misses = (you.misses ?? 0) - (ahead.misses ?? 0);
  const played = (ahead.played ?? 0) - (you.played ?? 0);
  if (ahead.solved > you.solved) return `You are ${counted(ahead.solved - you.solved, 'puzzle')} behind ${name}.`;
  if (rankBy === 'misses' && misses > 0) return `You have ${counted(misses, 'miss', 'misses')} more than ${name}.`;
  if (rankBy !== 'misses' && ahead.winnings > you.winnings)
    return `You are ${money(ahead.winnings - you.winnings)} behind ${name}.`;
  if (played > 0) return `You have played ${counted(played, 'puzzle')} fewer than ${name}.`;
  return `You are ${duration(Math.max(0.1, you.seconds - ahead.seconds))} behind ${name}.`;
}

/** Null unless they rose. A fall shows in the place itself, and is not rubbed in. */
export function riseWords({ rank, previousRank }: OwnStanding): string | null {
  return rank && previousRank && previousRank > rank ? `Up ${counted(previousRank - rank, 'place')}!` : null;
}
