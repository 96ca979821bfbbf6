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

/** Whether an attempt is the answer, with any of its letters in the alphabet's other spelling. */
export function solves(attempt: string, answer: string, alphabet: Alphabet): boolean {
  const [typed, wanted] = [solveKey(attempt, alphabet), solveKey(answer, alphabet)];
  const { spellings } = alphabet;
  if (typed === wanted || spellings === undefined) return typed === wanted;
  let at = 0;
  for (const letter of wanted) {
    const found = [letter, spellings[letter]].find((spelling) => spelling && typed.startsWith(spelling, at));
    if (found === undefined) return false;
    at += found.length;
  }
  return at === typed.length;
}
