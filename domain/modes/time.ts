import { word } from '../rounds/word.ts';
import { alone, type Mode } from './mode.ts';

export const time: Mode = {
  title: 'Time',
  summary: 'One word, ten seconds',
  forMoney: false,
  leadIn: 'countdown',
  ...alone('word', word),
  pack: 'words',
  defaults: { seconds: 10, rounds: 1, leadSeconds: 0, currency: 'USD' },
};
