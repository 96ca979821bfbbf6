import { viewOfChallenge } from '../../domain/challenge/log.ts';
import type { Challenge } from '../../domain/challenge/schema.ts';
import { places } from '../adapters/dynamodb/stores.ts';
import type { LoadedChallenge } from './load.ts';

/** What an entrant is called once their name has been erased. */
export const NAMELESS = 'Anonymous';

export async function challengeView(
  { state, about }: LoadedChallenge,
  now: number,
  signal: AbortSignal,
): Promise<Challenge> {
  return viewOfChallenge(state, about.code, state.sealed?.entries ?? (await places.taken(state.id, signal)), now);
}
