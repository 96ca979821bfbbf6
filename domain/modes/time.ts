import { word } from '../rounds/word.ts';
import { alone, type Mode } from './mode.ts';
import { OUTLINES } from './outlines.ts';

export const time: Mode = {
  ...OUTLINES.time,
  ...alone('word', word),
};
