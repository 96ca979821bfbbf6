import { jackpot } from '../rounds/jackpot.ts';
import { alone, type Mode } from './mode.ts';

export const solo: Mode = {
  title: 'Solo',
  summary: 'One player: spin for a jackpot, and name the song in six letters',
  forMoney: true,
  leadIn: 'nothing',
  ...alone('jackpot', jackpot),
  pack: 'songs',
  defaults: { wheel: [200, 500, 1000], maxGuesses: 6, rounds: 1, spins: 'own', leadSeconds: 0, currency: 'USD' },
  bounds: { wheelHasOnlyAmounts: true },
};
