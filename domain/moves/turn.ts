import type { TurnPassReason } from '../model/events.ts';
import { type GameState, playerAt, roundOf, seatAfter } from '../model/state.ts';
import { emit, type Step, sequence } from '../model/step.ts';
import { secondsAfter } from '../model/time.ts';

/** How long past its own wait a bot may take, so that a lost timer cannot hang the game. */
const BOT_ALLOWANCE_SECONDS = 20;

export function passTurn(from: number, reason: TurnPassReason): Step {
  return (state) => [{ type: 'TurnPassed', from, to: seatAfter(state, from), reason }];
}

export function pass(seat: number, then: Step): Step {
  return sequence(emit({ type: 'Passed', seat }), then);
}

/** When the player who has the turn must move by, counted from `from`. */
export function turnDeadline(state: GameState, from: number): string | null {
  const { turnSeconds = null, botSeconds = 0 } = state.rules;
  const isBot = playerAt(state, roundOf(state).turn ?? 0).bot !== undefined;
  const seconds = isBot ? botSeconds + BOT_ALLOWANCE_SECONDS : turnSeconds;
  return seconds === null ? null : secondsAfter(from, seconds);
}
