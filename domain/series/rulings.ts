// Which facts a series' log may take next. The server asks this before it appends, and the audit afterwards.
import { SERIES_LIMITS } from '../limits.ts';
import { type Refusal, refuse } from '../refusal.ts';
import { puzzlesEach, puzzlesLeft, type SeriesState } from './log.ts';
import type { Added, SeriesEvent } from './schema.ts';

export function factRefused(event: Exclude<SeriesEvent, { type: 'SeriesSet' }>, state: SeriesState): Refusal | null {
  const { rulings: most, puzzles } = SERIES_LIMITS;
  const tooMany = state.rulings >= most ? refuse('too-many-series-rulings', { most }) : null;
  const ended = state.isEnded ? refuse('series-ended') : null;
  if ('memberId' in event && state.removed.includes(event.memberId)) return refuse('member-removed');
  switch (event.type) {
    case 'ChallengeAdded':
      return ended ?? challengeRefused(event, state);
    case 'PuzzlesAdded': {
      if (state.terms.schedule === null) return refuse('bank-without-schedule', { field: 'puzzles' });
      const left = puzzlesLeft(state);
      return (
        ended ??
        (left + event.puzzles > puzzles ? refuse('bank-full', { field: 'puzzles', most: puzzles, left }) : tooMany)
      );
    }
    case 'MemberRenamed':
    case 'LinkGiven':
      return tooMany;
    case 'SeriesEnded':
      return ended;
    case 'ChallengeCounted':
    case 'MemberRemoved':
    case 'NamesErased':
      return null;
  }
}

/** All but a challenge's own terms, so that it can be asked before the challenge is made. */
export function challengeRefused(
  { number, replaces, date }: Pick<Added, 'number' | 'replaces' | 'date'>,
  state: SeriesState,
): Refusal | null {
  const { terms, challenges, lastDate, pending, isEnded } = state;
  const { pending: most } = SERIES_LIMITS;
  if (isEnded) return refuse('series-ended');
  if (date === undefined && pending.length >= most) return refuse('too-many-open', { most });
  if (replaces)
    return number <= challenges && date === undefined ? null : refuse('not-in-series', { field: 'replaces' });
  const isDue = date === undefined ? terms.schedule === null : terms.schedule !== null && date > (lastDate ?? '');
  const hasPuzzles = date === undefined || puzzlesLeft(state) >= puzzlesEach(terms);
  return isDue && hasPuzzles && number === challenges + 1 ? null : refuse('series-scheduled');
}
