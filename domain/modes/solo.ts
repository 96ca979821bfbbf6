import { badField } from '../refusal.ts';
import { jackpot } from '../rounds/jackpot.ts';
import { type Mode, oneRoundAlone } from './mode.ts';

export const solo: Mode = {
  title: 'Solo',
  summary: 'One player: spin for a jackpot, and name the song in six letters',
  forMoney: true,
  leadIn: 'nothing',
  ...oneRoundAlone('jackpot', jackpot),
  pack: 'songs',
  defaults: { wheel: [200, 500, 1000], maxGuesses: 6, leadSeconds: 0 },
  whyUnplayable: ({ wheel = [] }) =>
    wheel.every((wedge) => typeof wedge === 'number')
      ? null
      : badField('rules.wheel', 'must hold only amounts above 0 in this game'),
};
