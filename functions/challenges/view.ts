import { NAMELESS } from '../../domain/challenge/modes.ts';
import type { Challenge } from '../../domain/challenge/schema.ts';
import { viewOfChallenge } from '../../domain/challenge/view.ts';
import type { LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import { finishers, places } from '../adapters/dynamodb/own-stores.ts';
import type { ChallengeReply } from '../api/replies.ts';
import type { InChallenge, InSeries } from '../http/caller.ts';

/** Whether it is for them: only a second chance is not for everybody. */
export function isFor({ state }: LoadedChallenge, visitor: InChallenge | InSeries): boolean {
  const members = state.about.series?.members;
  if (members === undefined || visitor.role === 'host') return true;
  return visitor.role === 'member'
    ? members.includes(visitor.memberId)
    : visitor.role === 'entrant' && members.includes(visitor.entrantId);
}

export async function viewOfLoaded(
  challenge: LoadedChallenge,
  visitor: InChallenge | InSeries,
  now: number,
  signal: AbortSignal,
): Promise<Challenge> {
  const { id, state } = challenge;
  const [entered, finished] = await Promise.all([
    state.sealed?.entries ?? places.taken(id, signal),
    finishers.count(challenge, signal),
  ]);
  const view = viewOfChallenge(state, state.about, { entered, finished }, now);
  return { ...view, members: isFor(challenge, visitor) ? state.about.series?.members : undefined };
}

export async function challengeReply(
  challenge: LoadedChallenge,
  visitor: InChallenge,
  signal: AbortSignal,
): Promise<ChallengeReply> {
  const { state } = challenge;
  const now = new Date();
  const entrant = 'entrant' in visitor &&
    visitor.entrant && {
      entrant: {
        entrantId: visitor.entrantId,
        name: visitor.entrant.name ?? NAMELESS,
        removed: state.removed.includes(visitor.entrantId),
      },
    };
  return {
    challenge: await viewOfLoaded(challenge, visitor, now.getTime(), signal),
    role: visitor.role,
    ...entrant,
    now: now.toISOString(),
  };
}
