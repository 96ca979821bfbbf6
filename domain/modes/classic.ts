import { seatAfter } from '../model/state.ts';
import { wheel } from '../rounds/wheel.ts';
import type { Mode } from './mode.ts';
import { OUTLINES } from './outlines.ts';

export const classic: Mode = {
  ...OUTLINES.classic,
  kinds: { wheel: wheel({ missedVowel: 'keeps-turn' }) },
  next(state) {
    const last = state.round?.plan;
    const number = (last?.number ?? 0) + 1;
    const { rounds = 1, wheel = [] } = state.rules;
    return number > rounds ? null : { kind: 'wheel', number, turn: seatAfter(state, last?.turn ?? -1), wheel };
  },
  puzzlesNeeded: ({ rounds = 1 }) => rounds,
};
