import { viewOfChallenge } from '../../domain/challenge/log.ts';
import { NAMELESS } from '../../domain/challenge/modes.ts';
import type { LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import { places } from '../adapters/dynamodb/own-stores.ts';
import type { ReplyOf } from '../api/replies.ts';
import type { InChallenge } from '../http/caller.ts';

export async function challengeReply(
  { id, state }: LoadedChallenge,
  visitor: InChallenge,
  signal: AbortSignal,
): Promise<ReplyOf<'challenge'>> {
  const entered = state.sealed?.entries ?? (await places.taken(id, signal));
  const now = new Date();
  const entrant = visitor.role === 'entrant' && {
    entrant: {
      entrantId: visitor.entrantId,
      name: visitor.entrant.name ?? NAMELESS,
      removed: state.removed.includes(visitor.entrantId),
    },
  };
  return {
    challenge: viewOfChallenge(state, state.about, entered, now.getTime()),
    role: visitor.role,
    ...entrant,
    now: now.toISOString(),
  };
}
