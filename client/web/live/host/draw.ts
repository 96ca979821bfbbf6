import { sha256Hex } from '../../../../domain/model/hash.ts';
import type { Puzzle } from '../../../../domain/text/puzzle.ts';

/** The same seed draws the same puzzles, so a second press after a lost reply is the same request. Without one, the first. */
export function draw(puzzles: readonly Puzzle[], count: number, seed: string | null): Puzzle[] {
  if (seed === null) return puzzles.slice(0, count);
  return puzzles
    .map((puzzle, at) => ({ puzzle, lot: sha256Hex(`${seed}:${at}`) }))
    .sort((one, other) => (one.lot < other.lot ? -1 : 1))
    .slice(0, count)
    .map(({ puzzle }) => puzzle);
}
