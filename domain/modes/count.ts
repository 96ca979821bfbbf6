import { word } from '../rounds/word.ts';
import { type Mode, oneRoundAlone } from './mode.ts';

export const count: Mode = {
  title: 'Count',
  summary: 'One word, ten guesses',
  forMoney: false,
  leadIn: 'nothing',
  ...oneRoundAlone('word', word),
  pack: 'words',
  defaults: { maxGuesses: 10, leadSeconds: 0 },
  whyUnwinnable: (letters, { maxGuesses = 0 }) =>
    letters > maxGuesses
      ? `The answer has ${letters} different letters, and the game allows ${maxGuesses} guesses.`
      : null,
};
