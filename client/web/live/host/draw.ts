import type { RandomInt } from '../../../../domain/game/deal.ts';
import { sha256Hex } from '../../../../domain/model/hash.ts';
import type { Writing } from '../../../../domain/text/alphabets.ts';
import { boardForm } from '../../../../domain/text/letters.ts';
import type { Puzzle } from '../../../../domain/text/puzzle.ts';
import { dealingOrder, passOf } from '../../../words/passes.ts';

interface Drawing {
  readonly count: number;
  /** The same seed draws the same puzzles, so a second press after a lost reply is the same request. Null is in order. */
  readonly seed: string | null;
  readonly writing: Writing;
  readonly played: readonly string[];
}

/** Goes on with the list's pass, from where `played` leaves it. */
export function draw(puzzles: readonly Puzzle[], { count, seed, writing, played }: Drawing): Puzzle[] {
  const byBoard = new Map(puzzles.map((puzzle) => [boardForm(puzzle.answer, writing.alphabet), puzzle]));
  const order = dealingOrder(passOf([...byBoard.keys()], played), count, seed === null ? undefined : seeded(seed));
  return [...order].slice(0, count).flatMap((board) => byBoard.get(board) ?? []);
}

function seeded(seed: string): RandomInt {
  let drawn = 0;
  return (size) => Number.parseInt(sha256Hex(`${seed}:${drawn++}`).slice(0, 8), 16) % size;
}
