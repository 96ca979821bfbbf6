import { describe, expect, test } from 'vitest';
import { entrySetup, timesFor, usualRanking } from '../../../domain/challenge/terms.ts';
import { writingIn } from '../../../domain/text/alphabets.ts';
import { iso } from '../../support/given.ts';
import { EPOCH } from '../../support/table.ts';

const day = (days, seconds = 0) => iso(days * 86_400 + seconds);

describe('times', () => {
  test.each([
    ['it opens now, for a week', {}, { opensAt: day(0), closesAt: day(7) }],
    ['the week runs from the opening', { opensAt: day(2) }, { opensAt: day(2), closesAt: day(9) }],
    ['it may have opened already', { opensAt: day(-1) }, { opensAt: day(-1), closesAt: day(6) }],
    ['a year ahead, for 90 days', { opensAt: day(365), closesAt: day(455) }, { opensAt: day(365), closesAt: day(455) }],
    ['any zone is recorded in UTC', { closesAt: '2027-01-10T20:00:00+02:00' }, { opensAt: day(0), closesAt: day(1) }],
  ])('%s', (_, asked, times) => expect(timesFor(asked, EPOCH)).toEqual(times));

  test.each([
    ['opens-too-late', { opensAt: day(365, 0.001) }, { field: 'opensAt', days: 365 }],
    ['closes-in-past', { opensAt: day(-1), closesAt: day(0) }, { field: 'closesAt' }],
    ['closes-before-opening', { opensAt: day(1), closesAt: day(1) }, { field: 'closesAt' }],
    ['closes-too-late', { opensAt: day(1), closesAt: day(91, 0.001) }, { field: 'closesAt', days: 90 }],
  ])('%s', (reason, asked, values) => {
    expect(timesFor(asked, EPOCH)).toMatchObject({ code: 'invalid-request', reason, values });
  });
});

describe('rules', () => {
  const setup = (mode, rules, supplied = 3) => entrySetup(mode, rules, writingIn('en'), supplied);

  test.each([
    [3, 3],
    [200, 50],
    [null, 5],
  ])('with %s puzzles supplied there are %s rounds', (supplied, rounds) => {
    expect(setup('classic', undefined, supplied).rules.rounds).toBe(rounds);
  });

  test('spins are shared and misses are limited, in the modes that have them', () => {
    expect(setup('classic').rules).toMatchObject({ spins: 'shared', maxMisses: 5 });
    expect(setup('solo').rules).toMatchObject({ spins: 'shared', maxGuesses: 6 });
    expect(setup('count').rules).toEqual({ rounds: 3, maxGuesses: 10, leadSeconds: 0, currency: 'USD' });
  });

  test("the host's rules come before the defaults", () => {
    expect(setup('classic', { rounds: 2, maxMisses: null }).rules).toMatchObject({ rounds: 2, maxMisses: null });
  });

  test('but not spins of their own, nor a rule of another mode', () => {
    expect(setup('classic', { spins: 'own' })).toMatchObject({ reason: 'spins-not-shared', field: 'rules.spins' });
    expect(setup('time', { vowelPrice: 1 })).toMatchObject({ reason: 'not-a-rule', field: 'rules.vowelPrice' });
  });
});

test.each([
  ['same', 5, 'winnings'],
  ['shuffled', 3, 'winnings'],
  ['shuffled', 4, 'misses'],
])('three rounds in the %s order, of %i puzzles, are ranked by %s unless the host says', (order, puzzles, rankBy) => {
  expect(usualRanking({ order, rules: { rounds: 3 } }, puzzles)).toBe(rankBy);
});
