// How far each entry has got, as one small row, so that a host's report reads no log.
import { playedIn } from '../../domain/challenge/report.ts';
import type { Commit } from '../../domain/model/commit.ts';
import type { GameEvent } from '../../domain/model/events.ts';
import type { GameState } from '../../domain/model/state.ts';
import type { LoadedGame } from '../adapters/dynamodb/game-log.ts';
import type { Rows } from '../adapters/dynamodb/stores.ts';

/** Whether a commit started an entry, played one of its rounds to the end, or dealt it a live puzzle. */
export function hasProgressed({ events }: Commit, { entry }: GameState): boolean {
  const counts = (event: GameEvent): boolean =>
    event.type === (entry?.pace ? 'RoundStarted' : 'GameStarted') ||
    (event.type === 'RoundEnded' && event.reason !== 'game-ended');
  return entry !== null && events.some(counts);
}

/** Whether a commit finished a live puzzle while it was open. */
export function hasFinishedLive({ events }: Commit, { entry }: GameState): boolean {
  return entry?.pace !== undefined && events.some((event) => event.type === 'RoundEnded' && isInTime(event));
}

/** The number of the last live puzzle that an entry played to its end, if it finished that while it was open. */
export function finishedPuzzle({ lastRound }: GameState): number | null {
  return lastRound && isInTime(lastRound) ? lastRound.number : null;
}

function isInTime({ reason }: { readonly reason: string }): boolean {
  return reason !== 'game-ended' && reason !== 'out-of-time';
}

/** A row holds all the rounds so far, so the next one makes up for any that was not written. */
export async function noteProgress(rows: Rows, { state, expires }: LoadedGame, signal: AbortSignal): Promise<void> {
  if (state.entry === null) return;
  const { challengeId: id, entrantId } = state.entry;
  await rows('progress').advance({ id, expires }, entrantId, playedIn(state), state.version, signal);
}
