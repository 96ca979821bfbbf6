import { LIMITS } from '../limits.ts';
import { type Refusal, refuse } from '../refusal.ts';
import type { Alphabet } from './alphabet.ts';
import { ALPHABETS, LANGUAGE_NAMES, LANGUAGES, type Language } from './alphabets.ts';
import { HIDDEN } from './board.ts';
import { boardForm, isAnyLetter, letterOf } from './letters.ts';
import { isPrintable, isTidyAscii, isWellFormed, lengthOf, tidy } from './plain.ts';

/** A puzzle as a host or a pack writes it. */
export interface Puzzle {
  readonly answer: string;
  readonly category?: string | null;
  readonly clue?: string | null;
}

/** A puzzle that can be won: its answer is in board form. */
export interface PlayablePuzzle {
  readonly answer: string;
  readonly category: string | null;
  readonly clue: string | null;
}

const FIELDS = ['answer', 'category', 'clue'] as const;

export function playablePuzzle(puzzle: Puzzle, language: Language): PlayablePuzzle | Refusal {
  // Normalising a long run of accents takes quadratic time, so text far past its limit is refused as it stands.
  const endless = FIELDS.find((field) => (puzzle[field]?.length ?? 0) > LIMITS[field] * 10);
  if (endless) return tooLong(endless);
  const alphabet = ALPHABETS[language];
  const playable = {
    answer: boardForm(puzzle.answer, alphabet),
    category: tidy(puzzle.category ?? '') || null,
    clue: tidy(puzzle.clue ?? '') || null,
  };
  for (const field of FIELDS) {
    const text = playable[field] ?? '';
    if (text.length <= LIMITS[field] && isTidyAscii(text)) continue;
    if (lengthOf(text) > LIMITS[field]) return tooLong(field);
    if (!isPrintable(text) || !isWellFormed(text)) return invalid(`The ${field} holds a control character.`);
  }
  if (playable.answer.includes(HIDDEN))
    return invalid('The answer holds "_", which the board uses for a hidden letter.');
  const foreign = foreignLetters(playable.answer, alphabet);
  if (foreign.length > 0) {
    const letters = `letters outside the ${LANGUAGE_NAMES[language]} alphabet (${foreign.slice(0, 5).join(' ')})`;
    return invalid(`The answer has ${letters}.${languageHint(puzzle.answer)}`);
  }
  if (!hasLetterToGuess(playable.answer, alphabet)) return invalid('The answer has no letter to guess.');
  return playable;
}

function invalid(detail: string): Refusal {
  return refuse('invalid-puzzle', detail);
}

function tooLong(field: (typeof FIELDS)[number]): Refusal {
  return invalid(`The ${field} is longer than ${LIMITS[field]} characters.`);
}

function foreignLetters(answer: string, alphabet: Alphabet): string[] {
  const foreign: string[] = [];
  for (const char of answer) {
    if (char !== ' ' && letterOf(char, alphabet) === null && isAnyLetter(char)) foreign.push(char);
  }
  return foreign.length > 1 ? [...new Set(foreign)] : foreign;
}

function hasLetterToGuess(answer: string, alphabet: Alphabet): boolean {
  for (const char of answer) if (letterOf(char, alphabet) !== null) return true;
  return false;
}

function languageHint(answer: string): string {
  const fitting = LANGUAGES.find((language) => {
    const alphabet = ALPHABETS[language];
    return foreignLetters(boardForm(answer, alphabet), alphabet).length === 0;
  });
  return fitting === undefined ? '' : ` It fits the language "${fitting}" (${LANGUAGE_NAMES[fitting]}).`;
}
