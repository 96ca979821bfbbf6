// What a screen needs to know of each mode. It is apart from how they are played, so that a page can load it alone.
import type { ModeName } from '../model/names.ts';
import type { Rules } from '../model/rules.ts';

export interface Outline {
  /** Whether its winnings mean anything. */
  readonly forMoney: boolean;
  /**
   * What a screen needs time for before a round's play opens: a `countdown` to a clock, the `last-board` as well, or
   * `nothing`. Any game of several rounds needs time for the last board.
   */
  readonly leadIn: 'nothing' | 'countdown' | 'last-board';
  readonly seats: { readonly min: number; readonly max: number };
  /** The pack that is dealt from when the host names none. */
  readonly pack: string;
  /** The rules that the mode has. A host may override these and no others. */
  readonly defaults: Rules;
}

export const OUTLINES: Readonly<Record<ModeName, Outline>> = {
  solo: {
    forMoney: true,
    leadIn: 'nothing',
    seats: { min: 1, max: 1 },
    pack: 'songs',
    defaults: { wheel: [200, 500, 1000], maxGuesses: 6, rounds: 1, spins: 'own', leadSeconds: 0, currency: 'USD' },
  },
  classic: {
    forMoney: true,
    leadIn: 'nothing',
    seats: { min: 1, max: 8 },
    pack: 'phrases',
    defaults: {
      wheel: ['lose-a-turn', 100, 200, 300, 400, 500, 600, 700, 800, 900, 1000],
      vowelPrice: 250,
      rounds: 1,
      maxMisses: null,
      spins: 'own',
      turnSeconds: null,
      botSeconds: 2,
      leadSeconds: 0,
      currency: 'USD',
    },
  },
  count: {
    forMoney: false,
    leadIn: 'nothing',
    seats: { min: 1, max: 1 },
    pack: 'words',
    defaults: { maxGuesses: 10, rounds: 1, leadSeconds: 0, currency: 'USD' },
  },
  time: {
    forMoney: false,
    leadIn: 'countdown',
    seats: { min: 1, max: 1 },
    pack: 'words',
    defaults: { seconds: 10, rounds: 1, leadSeconds: 0, currency: 'USD' },
  },
  show: {
    forMoney: true,
    leadIn: 'last-board',
    seats: { min: 2, max: 8 },
    pack: 'phrases',
    defaults: {
      // biome-ignore format: the wheel reads best as its two halves
      wheel: [
      2500, 500, 850, 600, 750, 'bankrupt', 650, 500, 900, 550, 700, 'lose-a-turn',
      800, 500, 650, 600, 900, 'bankrupt', 550, 700, 500, 800, 600, 650,
    ],
      topAmounts: [2500, 3500, 3500, 5000],
      vowelPrice: 250,
      houseMinimum: 1000,
      rounds: 3,
      spins: 'own',
      tossUps: 2,
      tossUpAmounts: [1000, 2000, 3000],
      tileSeconds: 2,
      buzzSeconds: 20,
      bonusRound: true,
      bonusSeconds: 40,
      bonusPrizes: [10_000, 10_000, 15_000, 20_000, 25_000, 50_000],
      turnSeconds: null,
      botSeconds: 2,
      leadSeconds: 0,
      currency: 'USD',
    },
  },
};

export function leadInOf(mode: ModeName, rounds = 1): Outline['leadIn'] {
  return rounds > 1 ? 'last-board' : OUTLINES[mode].leadIn;
}
