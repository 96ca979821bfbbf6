import type { Alphabet } from './alphabet.ts';
import { letterOf } from './letters.ts';

export const HIDDEN = '_';

/** One turned tile. `at` counts code points from 0. */
export interface Tile {
  readonly at: number;
  readonly char: string;
}

export function blankBoard(answer: string, alphabet: Alphabet): string {
  return Array.from(answer, (char) => (letterOf(char, alphabet) === null ? char : HIDDEN)).join('');
}

export function hiddenTiles(board: string, answer: string): Tile[] {
  const shown = Array.from(board);
  return Array.from(answer).flatMap((char, at) => (shown[at] === HIDDEN ? [{ at, char }] : []));
}

export function turnTiles(board: string, tiles: readonly Tile[]): string {
  if (tiles.length === 0) return board;
  const chars = Array.from(board);
  for (const { at, char } of tiles) chars[at] = char;
  return chars.join('');
}

export function isFull(board: string): boolean {
  return !board.includes(HIDDEN);
}
