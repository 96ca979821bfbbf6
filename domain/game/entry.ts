// What only an entry of a challenge does: wait for its player, be ended for its challenge, and open at the close.
import type { GameEvent } from '../model/events.ts';
import { isEntryEnd } from '../model/names.ts';
import { policyOf } from '../model/policies.ts';
import { type GameState, isBetweenRounds } from '../model/state.ts';
import { nothing, type Step, sequence } from '../model/step.ts';
import { type Refusal, refuse } from '../refusal.ts';
import { endEarly, nextRoundOrEnd } from './flow.ts';
import { dealOpenPuzzle, isOvertaken, runOut } from './live.ts';
import type { ChallengeSeen } from './seen.ts';

export function dealNext(state: GameState, seen: ChallengeSeen | undefined): Step | Refusal {
  if (policyOf(state).followsHost) return dealOpenPuzzle(state, seen);
  if (state.status === 'lobby') return refuse('not-started');
  return isBetweenRounds(state) ? nextRoundOrEnd : refuse('nothing-to-deal');
}

/** A live round whose puzzle had already ended was played and lost. Any other is cut short, and does not count. */
export function end(state: GameState, seen: ChallengeSeen | undefined): Step {
  return sequence(
    isOvertaken(state, seen) ? runOut(seen) : nothing,
    endEarly(policyOf(state).readsChallenge ? (seen?.end ?? 'challenge-closed') : 'host'),
  );
}

export function open(state: GameState): Step | Refusal {
  if (state.status !== 'ended') return refuse('not-ended');
  if (state.opened || policyOf(state).opensSeed) return refuse('already-open');
  return (_, secrets) => {
    const puzzles = Array.from(dealtTo(state), (puzzle) => {
      const { answer, salt, also } = secrets.puzzle(puzzle);
      return { puzzle, answer, salt, ...(also && { also }) };
    });
    return [{ type: 'EntryOpened', seed: secrets.seed, puzzles }];
  };
}

function dealtTo({ attempts, round }: GameState): Set<number> {
  return new Set([...attempts.map(({ puzzle }, at) => puzzle ?? at), ...(round ? [round.puzzle] : [])]);
}

/** Whether an event depends on how the entry's challenge stands. */
export function dependsOnChallenge(
  event: GameEvent,
  state: GameState,
): event is Extract<GameEvent, { type: 'RoundStarted' | 'RoundEnded' | 'GameEnded' }> {
  if (event.type === 'RoundStarted') return policyOf(state).followsHost;
  return event.type === 'RoundEnded' || (event.type === 'GameEnded' && isEntryEnd(event.reason));
}

/** Marks each such event with the version that was read. */
export function markedAsOf(
  events: readonly GameEvent[],
  state: GameState,
  seen: ChallengeSeen | undefined,
): readonly GameEvent[] {
  if (!policyOf(state).readsChallenge) return events;
  return events.map((event) => (dependsOnChallenge(event, state) ? { ...event, asOf: seen?.version ?? 1 } : event));
}

/** Why a game that has ended takes no command. */
export function gameOver({ result }: GameState): Refusal {
  if (result?.reason === 'challenge-closed') return refuse('over-by-closing');
  return refuse(result?.reason === 'entrant-removed' ? 'over-by-removal' : 'game-over');
}
