import { sha256Hex } from '../model/hash.ts';
import type { Game } from '../model/view.ts';

/** Each call gives the next number of a fixed sequence, from 0 up to but not including 1. */
export type Dice = () => number;

export interface Weighted {
  readonly text: string;
  readonly weight: number;
}

/** A bot's only source of variety. The same public game gives the same rolls, and every commit gives new ones. */
export function diceFor(game: Game, seat: number): Dice {
  let rolls = 0;
  return () => Number.parseInt(sha256Hex(`${game.id}:${game.version}:${seat}:${rolls++}`).slice(0, 8), 16) / 2 ** 32;
}

export function totalWeight(options: readonly Weighted[]): number {
  return options.reduce((sum, { weight }) => sum + weight, 0);
}

export function heaviest<Option extends Weighted>(options: readonly Option[]): Option | undefined {
  let best = options[0];
  for (const option of options) if (best === undefined || option.weight > best.weight) best = option;
  return best;
}

/** One option, with a chance in proportion to its weight. */
export function drawn<Option extends Weighted>(options: readonly Option[], dice: Dice): Option | undefined {
  let left = dice() * totalWeight(options);
  for (const option of options) {
    left -= option.weight;
    if (left < 0) return option;
  }
  return options.at(-1);
}
