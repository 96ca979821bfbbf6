import { refuse } from '../refusal.ts';
import { word } from '../rounds/word.ts';
import { alone, type Mode } from './mode.ts';

export const count: Mode = {
  title: 'Count',
  summary: 'One word, ten guesses',
  forMoney: false,
  leadIn: 'nothing',
  ...alone('word', word),
  pack: 'words',
  defaults: { maxGuesses: 10, rounds: 1, leadSeconds: 0, currency: 'USD' },
  unwinnable: (letters, { maxGuesses = 0 }) =>
    letters > maxGuesses ? refuse('answer-unwinnable', { letters, guesses: maxGuesses }) : null,
};
