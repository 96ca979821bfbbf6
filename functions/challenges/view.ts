import { viewOfChallenge } from '../../domain/challenge/log.ts';
import type { LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import { places } from '../adapters/dynamodb/own-stores.ts';
import type { ReplyOf } from '../api/replies.ts';

/** What an entrant is called once their name has been erased. */
export const NAMELESS = 'Anonymous';

export async function challengeReply(
  { id, state }: LoadedChallenge,
  role: ReplyOf<'challenge'>['role'],
  signal: AbortSignal,
): Promise<ReplyOf<'challenge'>> {
  const entered = state.sealed?.entries ?? (await places.taken(id, signal));
  const now = new Date();
  return {
    challenge: viewOfChallenge(state, state.about, entered, now.getTime()),
    role,
    now: now.toISOString(),
  };
}
