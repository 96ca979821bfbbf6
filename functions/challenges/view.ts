import { viewOfChallenge } from '../../domain/challenge/log.ts';
import { NAMELESS } from '../../domain/challenge/modes.ts';
import type { Challenge } from '../../domain/challenge/schema.ts';
import type { LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import { places } from '../adapters/dynamodb/own-stores.ts';
import type { ReplyOf } from '../api/replies.ts';
import type { InChallenge } from '../http/caller.ts';

export async function viewOfLoaded(
  { id, state }: LoadedChallenge,
  now: number,
  signal: AbortSignal,
): Promise<Challenge> {
  return viewOfChallenge(state, state.about, state.sealed?.entries ?? (await places.taken(id, signal)), now);
}

export async function challengeReply(
  challenge: LoadedChallenge,
  visitor: InChallenge,
  signal: AbortSignal,
): Promise<ReplyOf<'challenge'>> {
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
    challenge: await viewOfLoaded(challenge, now.getTime(), signal),
    role: visitor.role,
    ...entrant,
    now: now.toISOString(),
  };
}
