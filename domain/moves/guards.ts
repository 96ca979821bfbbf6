import { type GameState, playerAt, roundOf } from '../model/state.ts';
import { type Refusal, refuse } from '../refusal.ts';

/** Says why a move is not open, from the public state alone. */
export type Guard = (state: GameState) => Refusal | null;

export const always: Guard = () => null;

/** The first refusal among the guards, in order. */
export function all(...guards: readonly Guard[]): Guard {
  return (state) => guards.reduce<Refusal | null>((refusal, guard) => refusal ?? guard(state), null);
}

export function onlyWhen(holds: (state: GameState) => boolean, detail: string): Guard {
  return (state) => (holds(state) ? null : refuse('not-allowed-now', detail));
}

export const letterOwed = onlyWhen((state) => roundOf(state).stake !== null, 'Spin the wheel first.');

export const noLetterOwed = onlyWhen((state) => roundOf(state).stake === null, 'You have spun: call a letter first.');

export function someLeft(letters: 'consonants' | 'vowels'): Guard {
  return (state) =>
    roundOf(state).exhausted.includes(letters) ? refuse(`no-${letters}-left`, `No ${letters} are left to find.`) : null;
}

export const canAffordVowel: Guard = (state) => {
  const price = state.rules.vowelPrice ?? 0;
  const { bank } = playerAt(state, roundOf(state).turn ?? 0);
  return bank >= price ? null : refuse('insufficient-funds', `A vowel costs $${price}, and you have $${bank}.`);
};
