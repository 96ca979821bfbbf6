import type { CommandOf, MoveType } from '../model/commands.ts';
import type { RoundEndReason } from '../model/events.ts';
import { policyOf } from '../model/policies.ts';
import type { GameState } from '../model/state.ts';
import { puzzleInPlay, type Step } from '../model/step.ts';
import type { RoundDetails } from '../model/view.ts';
import type { Guard } from '../moves/guards.ts';
import type { Refusal } from '../refusal.ts';

interface MoveRule<Type extends MoveType> {
  /** Whether the move is open. The game's `actions` are the moves that pass it. */
  readonly guard: Guard;
  /** A refusal here is about what the move says, such as its letter. It cannot see a secret. */
  play(move: CommandOf<Type>, seat: number, state: GameState): Step | Refusal;
}

export type Moves = { readonly [Type in MoveType]?: MoveRule<Type> };

export interface RoundKind {
  readonly moves: Moves;
  /** Whether players build a bank, which the round's winner keeps. */
  readonly banks: boolean;
  /** What happens as the round starts. */
  readonly opening?: Step;
  /** The deadline once play has moved on at the time `from`. */
  deadline(state: GameState, from: number): string | null;
  /** What a passed deadline does. `seat` had the turn. */
  expire(seat: number | null): Step;
  /** What follows when a player leaves and others stay. */
  vacated?(seat: number): Step;
  /** Ends the round and pays its winner. */
  end(reason: RoundEndReason, winner: number | null): Step;
  /** Whether the host may give the turn, or the round, to a seat that does not have the turn. */
  readonly hostMay?: { readonly giveTurn: boolean; readonly acceptFromAnyone: boolean };
  details?(state: GameState): RoundDetails;
}

const UNOPENED = { answer: null, also: undefined, salt: null } as const;

/** Every way out of a round goes through here, and opens its puzzle's commitment unless the game keeps that for later. */
export function endRound(reason: RoundEndReason, winner: number | null, amount: number, prize?: number): Step {
  return (state, secrets) => {
    const isOpened = winner !== null || policyOf(state).opensMissedAnswers(state);
    const { answer, also, salt } = isOpened ? puzzleInPlay(state, secrets) : UNOPENED;
    const won = winner === null ? 0 : amount;
    return [
      {
        type: 'RoundEnded',
        reason,
        winner,
        won,
        answer,
        ...(also && { also }),
        salt,
        ...(prize !== undefined && { prize }),
      },
    ];
  };
}
