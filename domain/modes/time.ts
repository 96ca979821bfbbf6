import { word } from '../rounds/word.ts';
import { type Mode, oneRoundAlone } from './mode.ts';

export const time: Mode = {
  title: 'Time',
  summary: 'One word, ten seconds',
  forMoney: false,
  leadIn: 'countdown',
  ...oneRoundAlone('word', word),
  pack: 'words',
  defaults: { seconds: 10, leadSeconds: 0 },
};
