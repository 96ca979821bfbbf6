// What the terminal and the page both say to an entrant, and of the standings.
import { challengeEditionOf } from '../../domain/challenge/editions.ts';
import { NAMELESS } from '../../domain/challenge/modes.ts';
import type { Challenge, OwnStanding } from '../../domain/challenge/schema.ts';
import type { GameEndReason } from '../../domain/model/events.ts';
import { modes } from '../../domain/modes/modes.ts';
import { t } from '../../languages/t.ts';

const HIDDEN_NAME = t('Name hidden [[in place of a name]]');
export const ERASED_NAME = t('Anonymous [[in place of a name that was erased]]');
export const WHY_NAMES_ARE_HIDDEN = t('Only its entrants and its host see the names.');
export const REMOVED = t('The host has removed you from this challenge, so your entry does not count.');
export const ANSWERS_AT_CLOSE = t('The answers that you miss are shown when the challenge closes.');

/** The server gives null for a name that this reader may not see, and an English word for one that was erased. */
export function shownName(name: string | null): string {
  return name === NAMELESS ? ERASED_NAME : (name ?? HIDDEN_NAME);
}

/** The figure that ranks those who solved as many. Null where money would, in a game that has none. */
export function tieBreakOf({ rankBy, mode }: Pick<Challenge, 'rankBy' | 'mode'>): Challenge['rankBy'] | null {
  return rankBy === 'misses' || modes[mode].forMoney ? rankBy : null;
}

export function rankingWords(challenge: Pick<Challenge, 'rankBy' | 'mode' | 'rulesVersion'>): string {
  const tieBreak = tieBreakOf(challenge);
  const { hasChoices } = challengeEditionOf(challenge);
  switch (tieBreak) {
    case 'misses':
      return hasChoices
        ? t('Ranked by most puzzles solved, then fewest misses in those, then most puzzles played, then least time.')
        : t('Ranked by most puzzles solved, then fewest misses in those, then least time.');
    case 'winnings':
      return hasChoices
        ? t(
            'Ranked by most puzzles solved, then most money, then most puzzles played, then least time. [[the winnings may also be points]]',
          )
        : t('Ranked by most puzzles solved, then most money, then least time. [[the winnings may also be points]]');
    case null:
      return hasChoices
        ? t('Ranked by most puzzles solved, then most puzzles played, then least time.')
        : t('Ranked by most puzzles solved, then least time.');
  }
}

/** What an entrant should know before they start, beside the game's own rules. */
export function termsWords(challenge: Challenge): string[] {
  return [rankingWords(challenge), ...(challenge.reveal === 'at-close' ? [ANSWERS_AT_CLOSE] : [])];
}

export function placeWords({ rank }: Pick<OwnStanding, 'rank'>, { status, entrants }: Challenge): string {
  if (rank === null) return t('You are below the first 200 so far.');
  return status === 'closed'
    ? t('You are number {rank} of {count}. [[a place in the standings]]', { rank, count: entrants })
    : t('You are number {rank} so far. [[a place in the standings]]', { rank });
}

/** Null for an entry that its player finished. In rules version 2 a close is recorded as the host's doing. */
export function whyEntryEnded(reason: GameEndReason | undefined, isRemoved: boolean): string | null {
  if (isRemoved || reason === 'entrant-removed') return REMOVED;
  return reason === 'challenge-closed' || reason === 'host'
    ? t('The challenge closed before you finished. Anything sent after that was too late, and did not count.')
    : null;
}
