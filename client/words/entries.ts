// What the terminal and the page both say to an entrant, and of the standings.
import { challengeEditionOf } from '../../domain/challenge/editions.ts';
import type { Challenge, OwnStanding } from '../../domain/challenge/schema.ts';
import type { GameEndReason } from '../../domain/model/events.ts';
import { modes } from '../../domain/modes/modes.ts';

export const HIDDEN_NAME = 'Name hidden';
export const WHY_NAMES_ARE_HIDDEN = 'Only its entrants and its host see the names.';
export const REMOVED = 'The host has removed you from this challenge, so your entry does not count.';
export const ANSWERS_AT_CLOSE = 'The answers that you miss are shown when the challenge closes.';

/** The figure that ranks those who solved as many. Null where money would, in a game that has none. */
export function tieBreakOf({ rankBy, mode }: Pick<Challenge, 'rankBy' | 'mode'>): Challenge['rankBy'] | null {
  return rankBy === 'misses' || modes[mode].forMoney ? rankBy : null;
}

export function rankingWords(challenge: Pick<Challenge, 'rankBy' | 'mode' | 'rulesVersion'>): string {
  const tieBreak = tieBreakOf(challenge);
  const measures = [
    'most puzzles solved',
    ...(tieBreak ? [tieBreak === 'misses' ? 'fewest misses in those' : 'most money'] : []),
    ...(challengeEditionOf(challenge).hasChoices ? ['most puzzles played'] : []),
    'least time',
  ];
  return `Ranked by ${measures.join(', then ')}.`;
}

/** What an entrant should know before they start, beside the game's own rules. */
export function termsWords(challenge: Challenge): string[] {
  return [rankingWords(challenge), ...(challenge.reveal === 'at-close' ? [ANSWERS_AT_CLOSE] : [])];
}

/** "number 3 of 28", or "number 3 so far". */
export function placeWords({ rank }: Pick<OwnStanding, 'rank'>, { status, entrants }: Challenge): string {
  if (rank === null) return 'below the first 200 so far';
  return `number ${rank} ${status === 'closed' ? `of ${entrants}` : 'so far'}`;
}

/** Null for an entry that its player finished. In rules version 2 a close is recorded as the host's doing. */
export function whyEntryEnded(reason: GameEndReason | undefined, isRemoved: boolean): string | null {
  if (isRemoved || reason === 'entrant-removed') return REMOVED;
  return reason === 'challenge-closed' || reason === 'host'
    ? 'The challenge closed before you finished. Anything sent after that was too late, and did not count.'
    : null;
}
