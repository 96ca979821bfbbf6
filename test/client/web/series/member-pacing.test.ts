import { afterEach, expect, test, vi } from 'vitest';
import { msUntilChange, msUntilGlance } from '../../../../client/web/series/member/pacing.ts';

const NEXT_AT = '2027-01-01T06:00:00.000Z';
const MINUTE = 60_000;

afterEach(() => vi.restoreAllMocks());

/** The minutes that a reader waits who draws this lot, when the next puzzle is so far off. */
function minutesWaited({ members, lot, minutesLeft }) {
  vi.spyOn(Math, 'random').mockReturnValue(lot);
  const overview = { series: { members, nextAt: NEXT_AT, schedule: {}, status: 'running' }, assignments: [] };
  return Math.round(msUntilChange(overview, Date.parse(NEXT_AT) - minutesLeft * MINUTE) / MINUTE);
}

test('ten thousand readers come back over five minutes, and ten at once', () => {
  expect([0, 0.4, 0.999].map((lot) => minutesWaited({ members: 10_000, lot, minutesLeft: 3 }))).toEqual([3, 5, 8]);
  expect(minutesWaited({ members: 10, lot: 0.999, minutesLeft: 3 })).toBe(3);
});

test('a class glances for a live game at a bounded rate, and a daily puzzle or an ended class never does', () => {
  const running = { schedule: null, status: 'running', members: 30 };
  expect([5, 30, 100, 10_000].map((members) => msUntilGlance({ ...running, members }))).toEqual([
    8_000,
    9_000,
    30_000,
    null,
  ]);
  expect([{ schedule: {} }, { status: 'ended' }].map((other) => msUntilGlance({ ...running, ...other }))).toEqual([
    null,
    null,
  ]);
});

test('a reader whose next puzzle is overdue asks less and less often', () => {
  expect([-2, -10, -600].map((minutesLeft) => minutesWaited({ members: 10, lot: 0, minutesLeft }))).toEqual([1, 5, 15]);
});
