import type { Alphabet } from './alphabet.ts';
import { boardForm, isAnyLetter, letterOf } from './letters.ts';

/** All that counts in a solve: its letters and digits. Two texts with one key are the same answer. */
export function solveKey(text: string, alphabet: Alphabet): string {
  return Array.from(boardForm(text, alphabet).replaceAll('&', alphabet.and))
    .map((char) => letterOf(char, alphabet) ?? (isAnyLetter(char) ? char : digitsOf(char)))
    .join('');
}

/** A number as a keyboard types it: ² is 2, ½ is 1/2 and Ⅳ is IV. Anything else counts for nothing. */
function digitsOf(char: string): string {
  return /\p{N}/u.test(char) ? char.normalize('NFKD').replace(/[^\p{L}\p{N}]/gu, '') : '';
}

export function solves(attempt: string, answer: string, alphabet: Alphabet): boolean {
  return solveKey(attempt, alphabet) === solveKey(answer, alphabet);
}
