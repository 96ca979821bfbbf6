import { jackpot } from '../rounds/jackpot.ts';
import { alone, type Mode } from './mode.ts';
import { OUTLINES } from './outlines.ts';

export const solo: Mode = {
  ...OUTLINES.solo,
  ...alone('jackpot', jackpot),
  bounds: { wheelHasOnlyAmounts: true },
};
