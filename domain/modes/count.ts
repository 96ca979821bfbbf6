import { refuse } from '../refusal.ts';
import { word } from '../rounds/word.ts';
import { alone, type Mode } from './mode.ts';
import { OUTLINES } from './outlines.ts';

export const count: Mode = {
  ...OUTLINES.count,
  ...alone('word', word),
  unwinnable: (letters, { maxGuesses = 0 }) =>
    letters > maxGuesses ? refuse('answer-unwinnable', { letters, guesses: maxGuesses }) : null,
};
