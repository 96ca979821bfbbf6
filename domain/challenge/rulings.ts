// What a host may do to a challenge, and the fact that each leaves.
import { CHALLENGE_LIMITS } from '../limits.ts';
import { isoTime } from '../model/time.ts';
import { type Refusal, refuse } from '../refusal.ts';
import { tidy } from '../text/plain.ts';
import { challengeEditionOf } from './editions.ts';
import { type ChallengeState, statusAt } from './log.ts';
import type { ChallengeEvent } from './schema.ts';
import { closingRefused, liveRefused } from './terms.ts';

export type ChallengeRuling =
  | { readonly type: 'close' }
  | { readonly type: 'move'; readonly closesAt: string }
  | { readonly type: 'limit'; readonly maxEntrants: number }
  | { readonly type: 'remove'; readonly entrantId: string; readonly reason: string }
  | { readonly type: 'remove-many'; readonly entrantIds: readonly string[]; readonly reason: string }
  | { readonly type: 'rename'; readonly entrantId: string; readonly nameHash?: string | undefined }
  | { readonly type: 'link'; readonly entrantId: string };

/** Null for a ruling that is allowed and leaves no fact, since it can change nothing that a seal holds. */
export function decideRuling(
  ruling: ChallengeRuling,
  state: ChallengeState,
  now: number,
): ChallengeEvent | null | Refusal {
  const { takesAmendments, removesWholly } = challengeEditionOf(state.terms);
  const status = statusAt(state, now);
  const isOver = status === 'closing' || status === 'closed';
  const isRemoval = ruling.type === 'remove' || ruling.type === 'remove-many';
  if ('entrantId' in ruling && state.removed.includes(ruling.entrantId)) return refuse('entrant-removed');
  if (ruling.type === 'close' && state.stage === 'set')
    return { type: 'ClosingBegan', closesAt: isoTime(Math.min(now, Date.parse(state.closesAt))) };
  const amends = takesAmendments && (isRemoval || ruling.type === 'rename');
  if (isOver && !amends && (ruling.type === 'rename' || ruling.type === 'link')) return null;
  if ((isOver && !amends) || ruling.type === 'close') return refuse('challenge-over', { status });
  const { rulings: most } = CHALLENGE_LIMITS;
  const isTooMany = removesWholly ? !isRemoval && state.rulings >= most : state.version > most;
  return isTooMany ? refuse('too-many-rulings', { most }) : factOf(ruling, state, now);
}

function factOf(
  ruling: Exclude<ChallengeRuling, { type: 'close' }>,
  { terms, removed }: ChallengeState,
  now: number,
): ChallengeEvent | Refusal {
  const { capsOnlyStrangers, removesWholly, sealsNames } = challengeEditionOf(terms);
  switch (ruling.type) {
    case 'move':
      return (
        closingRefused(terms.opensAt, ruling.closesAt, now) ?? {
          type: 'ClosingMoved',
          closesAt: isoTime(Date.parse(ruling.closesAt)),
        }
      );
    case 'limit':
      if (!capsOnlyStrangers) return refuse('challenge-too-old', { field: 'maxEntrants' });
      if (terms.seriesId !== undefined) return refuse('series-has-no-strangers', { field: 'maxEntrants' });
      return (
        liveRefused({ ...terms, maxEntrants: ruling.maxEntrants }) ?? {
          type: 'LimitChanged',
          maxEntrants: ruling.maxEntrants,
        }
      );
    case 'remove':
      return { type: 'EntrantRemoved', entrantId: ruling.entrantId, reason: tidy(ruling.reason) };
    case 'remove-many': {
      if (!removesWholly) return refuse('challenge-too-old', { field: 'entrantIds' });
      const entrantIds = [...new Set(ruling.entrantIds)].filter((id) => !removed.includes(id));
      if (entrantIds.length === 0) return refuse('entrant-removed');
      return { type: 'EntrantsRemoved', entrantIds, reason: tidy(ruling.reason) };
    }
    case 'rename': {
      const { entrantId, nameHash } = ruling;
      if (!sealsNames) return { type: 'EntrantRenamed', entrantId };
      return nameHash ? { type: 'EntrantRenamed', entrantId, nameHash } : refuse('missing-field', { field: 'name' });
    }
    case 'link':
      return { type: 'LinkGiven', entrantId: ruling.entrantId };
  }
}
