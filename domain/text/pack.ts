import type { Language } from './alphabets.ts';
import type { PlayablePuzzle } from './puzzle.ts';

export interface Pack {
  readonly name: string;
  readonly language: Language;
  readonly puzzles: readonly PlayablePuzzle[];
}

/** All that a route ever says about a pack. */
export interface PackSummary {
  readonly name: string;
  readonly language: Language;
  readonly size: number;
}
