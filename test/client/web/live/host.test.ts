import { expect, test } from 'vitest';
import { draw } from '../../../../client/web/live/host/draw.ts';
import { inOrderOfArrival, isAnybodyOn, stepOf } from '../../../../client/web/live/host/steps.ts';
import { announcement, riseOf, tieBreakWords } from '../../../../client/web/live/host/words.ts';
import { writingIn } from '../../../../domain/text/alphabets.ts';

const STARTS = Date.parse('2027-03-01T09:00:03Z');
const ENDS = STARTS + 60_000;
const OPEN = {
  phase: 'playing',
  number: 2,
  category: 'Animals',
  clue: null,
  startsAt: new Date(STARTS).toISOString(),
  endsAt: new Date(ENDS).toISOString(),
  answer: null,
};

test.each([
  ['lobby', 'open', { phase: 'lobby', startsAt: null, endsAt: null }, STARTS],
  ['countdown', 'open', {}, STARTS - 1],
  ['playing', 'open', {}, STARTS],
  ['playing', 'open', {}, ENDS - 1],
  ['ending', 'open', {}, ENDS],
  ['ending', 'open', { phase: 'between' }, ENDS - 500],
  ['answer', 'open', { phase: 'between', answer: 'PUFFIN' }, STARTS - 1],
  ['closing', 'closing', { phase: 'between' }, STARTS],
  ['podium', 'closed', { phase: 'lobby' }, STARTS],
])('the step is %s when it is %s with %j', (step, status, live, now) => {
  expect(stepOf({ status }, { ...OPEN, ...live }, now)).toBe(step);
});

test('somebody who left during an earlier puzzle, or never began, is not on this one', () => {
  expect(isAnybodyOn(2, [{ inPlay: 0 }, {}])).toBe(false);
  expect(isAnybodyOn(2, [{ inPlay: 0 }, { inPlay: 1 }])).toBe(true);
});

test('names keep their places, newcomers go last, and the removed go', () => {
  const rows = (ids) => Array.from(ids, (entrantId) => ({ entrantId }));
  expect(inOrderOfArrival(rows('dbe'), rows('abcd'))).toEqual(rows('dbac'));
});

test('a draw is the same for one seed, reaches the whole list over many, and has what was played last', () => {
  const list = Array.from('abcdefghij', (answer) => ({ answer }));
  const drawn = (count, seed, played = []) =>
    draw(list, { count, seed, played, writing: writingIn('en') }).map(({ answer }) => answer);
  expect(drawn(3, 'one')).toEqual(drawn(3, 'one'));
  expect(new Set(Array.from({ length: 40 }, (_, seed) => drawn(3, String(seed))).flat()).size).toBe(10);
  expect(drawn(50, 'one').sort().join('')).toBe('abcdefghij');
  expect(drawn(3, null).join('')).toBe('abc');
  expect(drawn(3, null, [...'ABCDEFGH']).join('')).toBe('ija');
  expect(
    drawn(3, 'one', [...'ABCDEFG'])
      .sort()
      .join(''),
  ).toBe('hij');
});

test('only a better rank than before is a rise', () => {
  expect([5, 2, 1, null].map((previousRank) => riseOf({ rank: 2, previousRank }))).toEqual([3, 0, 0, 0]);
});

test('a row shows the figures that rank it', () => {
  const row = { winnings: 500, misses: 1, seconds: 12 };
  expect(tieBreakWords(row, { mode: 'classic', rankBy: 'misses', rules: {} })).toBe('1 miss · 12.0 s');
  expect(tieBreakWords(row, { mode: 'classic', rankBy: 'winnings', rules: {} })).toBe('$500 · 12.0 s');
});

test('a screen reader is told of a puzzle as it opens and near its end, and not each second', () => {
  const said = Array.from({ length: 60 }, (_, gone) => announcement('playing', {}, OPEN, 60 - gone));
  expect([...new Set(said)]).toEqual(['Puzzle 2 is open. The category is Animals.', 'Time is nearly up.']);
});
