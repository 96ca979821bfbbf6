import { expect, test } from 'vitest';
import { reportCsv } from '../../../client/words/challenges.ts';

const puzzles = [{ puzzle: 0, answer: 'OTTER' }];
const ada = {
  name: 'Ada',
  entrantId: 'a1',
  status: 'playing',
  solved: 2,
  winnings: 300,
  misses: 1,
  seconds: 9,
  puzzles: [{ puzzle: 0, solved: true, misses: 1, seconds: 4 }],
};
const linesFor = (...entrants) =>
  reportCsv({ entrants, puzzles }, { rules: { rounds: 3 } })
    .trim()
    .split('\r\n');

test("a report's percentage is of all that was set, and comes after the released columns", () => {
  expect(linesFor(ada)).toEqual([
    'name,entrantId,status,solved,winnings,seconds,OTTER solved,OTTER misses,OTTER seconds,percent,misses',
    'Ada,a1,playing,2,300,9,1,1,4,67,1',
  ]);
});

test('a ref has a column where somebody has one, and is never a formula', () => {
  const ends = linesFor({ ...ada, ref: '=cmd()' }, { ...ada, name: 'Ben' }).map((line) => line.split(',').at(-1));
  expect(ends).toEqual(['ref', "'=cmd()", '']);
});
