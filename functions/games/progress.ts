// How far each entry has got, as one small row, so that a host's report reads no log.
import { playedIn } from '../../domain/challenge/report.ts';
import type { Commit } from '../../domain/model/commit.ts';
import type { GameEvent } from '../../domain/model/events.ts';
import type { GameState } from '../../domain/model/state.ts';
import type { LoadedGame } from '../adapters/dynamodb/game-log.ts';
import type { Rows } from '../adapters/dynamodb/stores.ts';

/** Whether a commit started an entry, or played one of its rounds to the end. */
export function hasProgressed({ events }: Commit, { entry }: GameState): boolean {
  const counts = (event: GameEvent): boolean =>
    event.type === 'GameStarted' || (event.type === 'RoundEnded' && event.reason !== 'game-ended');
  return entry !== null && events.some(counts);
}

/** A row holds all the rounds so far, so the next one makes up for any that was not written. */
export async function noteProgress(rows: Rows, { state, expires }: LoadedGame, signal: AbortSignal): Promise<void> {
  if (state.entry === null) return;
  const { challengeId: id, entrantId } = state.entry;
  await rows('progress').advance({ id, expires }, entrantId, playedIn(state), state.version, signal);
}
