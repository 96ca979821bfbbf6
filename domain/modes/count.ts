import { word } from '../rounds/word.ts';
import { alone, type Mode } from './mode.ts';

export const count: Mode = {
  title: 'Count',
  summary: 'One word, ten guesses',
  forMoney: false,
  leadIn: 'nothing',
  ...alone('word', word),
  pack: 'words',
  defaults: { maxGuesses: 10, rounds: 1, leadSeconds: 0 },
  whyUnwinnable: (letters, { maxGuesses = 0 }) =>
    letters > maxGuesses
      ? `The answer has ${letters} different letters, and the game allows ${maxGuesses} guesses.`
      : null,
};
