import type { RoundKindName, RoundPlan } from '../model/events.ts';
import type { Rules } from '../model/rules.ts';
import type { Secrets } from '../model/secrets.ts';
import { type GameState, seatFrom } from '../model/state.ts';
import type { Refusal } from '../refusal.ts';
import type { RoundKind } from '../rounds/round-kind.ts';
import type { Outline } from './outlines.ts';

/** All that is particular to one game: its outline, and what round comes next. */
export interface Mode extends Outline {
  readonly kinds: Readonly<Partial<Record<RoundKindName, RoundKind>>>;
  /** The round after `state.round`, or null when the game is over. */
  next(state: GameState, secrets: Secrets): RoundPlan | null;
  /** The most puzzles that a game can use, spares aside. */
  puzzlesNeeded(rules: Rules): number;
  /** Where the mode's bounds on a rule are narrower than those that every mode shares. */
  readonly bounds?: { readonly mostRounds?: number; readonly wheelHasOnlyAmounts?: true };
  /** Why a puzzle with this many different letters cannot be won. */
  unwinnable?(distinctLetters: number, rules: Rules): Refusal | null;
}

/** What the modes of one player and one kind of round share. */
export function alone(kind: RoundKindName, round: RoundKind): Pick<Mode, 'kinds' | 'next' | 'puzzlesNeeded'> {
  return {
    kinds: { [kind]: round },
    next: (state) => {
      const { wheel, rounds = 1 } = state.rules;
      const number = (state.round?.plan.number ?? 0) + 1;
      return number > rounds ? null : { kind, number, turn: seatFrom(state, 0), ...(wheel && { wheel }) };
    },
    puzzlesNeeded: ({ rounds = 1 }) => rounds,
  };
}
