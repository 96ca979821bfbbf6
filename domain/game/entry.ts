// What only an entry of a challenge does: wait for its player, be ended for its challenge, and open at the close.
import type { GameEvent } from '../model/events.ts';
import { type EntryEnd, isEntryEnd } from '../model/names.ts';
import { policyOf } from '../model/policies.ts';
import { type GameState, isBetweenRounds } from '../model/state.ts';
import type { Step } from '../model/step.ts';
import { type Refusal, refuse } from '../refusal.ts';
import { endEarly, nextRoundOrEnd } from './flow.ts';

/** An entry's challenge, as the server read it for one command. */
export interface ChallengeSeen {
  readonly version: number;
  /** Why the entry may not go on, if it may not. */
  readonly end: EntryEnd | null;
}

export function dealNext(state: GameState): Step | Refusal {
  if (state.status === 'lobby') return refuse('not-started');
  return isBetweenRounds(state) ? nextRoundOrEnd : refuse('nothing-to-deal');
}

export function end(state: GameState, seen: ChallengeSeen | undefined): Step {
  return endEarly(policyOf(state).readsChallenge ? (seen?.end ?? 'challenge-closed') : 'host');
}

export function open(state: GameState): Step | Refusal {
  if (state.status !== 'ended') return refuse('not-ended');
  if (state.opened || policyOf(state).opensSeed) return refuse('already-open');
  return (_, secrets) => {
    const puzzles = Array.from({ length: (state.round?.puzzle ?? -1) + 1 }, (_, puzzle) => {
      const { answer, salt, also } = secrets.puzzle(puzzle);
      return { puzzle, answer, salt, ...(also && { also }) };
    });
    return [{ type: 'EntryOpened', seed: secrets.seed, puzzles }];
  };
}

/** Whether an event depends on how the entry's challenge stands. */
export function dependsOnChallenge(
  event: GameEvent,
): event is Extract<GameEvent, { type: 'RoundEnded' | 'GameEnded' }> {
  return event.type === 'RoundEnded' || (event.type === 'GameEnded' && isEntryEnd(event.reason));
}

/** Marks each such event with the version that was read. */
export function markedAsOf(
  events: readonly GameEvent[],
  state: GameState,
  seen: ChallengeSeen | undefined,
): readonly GameEvent[] {
  if (!policyOf(state).readsChallenge) return events;
  return events.map((event) => (dependsOnChallenge(event) ? { ...event, asOf: seen?.version ?? 1 } : event));
}

/** Why a game that has ended takes no command. */
export function gameOver({ result }: GameState): Refusal {
  if (result?.reason === 'challenge-closed') return refuse('over-by-closing');
  return refuse(result?.reason === 'entrant-removed' ? 'over-by-removal' : 'game-over');
}
