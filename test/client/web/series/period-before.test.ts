import { expect, test } from 'vitest';
import { monthBefore, weekBefore } from '../../../../client/web/series/member/period-before.ts';

test('the week and the month before are found across the turn of a year, long or short', () => {
  expect(['2027-W10', '2027-W01', '2021-W01', '2026-W01'].map(weekBefore)).toEqual([
    '2027-W09',
    '2026-W53',
    '2020-W53',
    '2025-W52',
  ]);
  expect(['2028-03', '2027-01'].map(monthBefore)).toEqual(['2028-02', '2026-12']);
});
