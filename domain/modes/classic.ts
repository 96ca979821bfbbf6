import { seatAfter } from '../model/state.ts';
import { wheel } from '../rounds/wheel.ts';
import type { Mode } from './mode.ts';

export const classic: Mode = {
  title: 'Classic',
  summary: 'Take turns at the wheel: spin, buy a vowel or solve',
  forMoney: true,
  leadIn: 'nothing',
  seats: { min: 1, max: 8 },
  pack: 'phrases',
  defaults: {
    wheel: ['lose-a-turn', 100, 200, 300, 400, 500, 600, 700, 800, 900, 1000],
    vowelPrice: 250,
    rounds: 1,
    maxMisses: null,
    spins: 'own',
    turnSeconds: null,
    botSeconds: 2,
    leadSeconds: 0,
    currency: 'USD',
  },
  kinds: { wheel: wheel({ missedVowel: 'keeps-turn' }) },
  next(state) {
    const last = state.round?.plan;
    const number = (last?.number ?? 0) + 1;
    const { rounds = 1, wheel = [] } = state.rules;
    return number > rounds ? null : { kind: 'wheel', number, turn: seatAfter(state, last?.turn ?? -1), wheel };
  },
  puzzlesNeeded: ({ rounds = 1 }) => rounds,
};
