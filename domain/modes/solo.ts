import { jackpot } from '../rounds/jackpot.ts';
import { type Mode, oneRoundAlone } from './mode.ts';

export const solo: Mode = {
  ...oneRoundAlone('jackpot', jackpot),
  pack: 'songs',
  defaults: { wheel: [200, 500, 1000], maxGuesses: 6, leadSeconds: 0 },
  whyUnplayable: ({ wheel = [] }) =>
    wheel.every((wedge) => typeof wedge === 'number') ? null : '"rules.wheel" must hold only amounts above 0 in solo.',
};
