import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { attemptsThatCount, ranked, scoreOf } from '../../../domain/challenge/ranking.ts';
import { at, given, guess, pass, send, solve, solved, spin } from '../../support/given.ts';
import { HOST } from '../../support/table.ts';
import { ADA, CLOSES, challenge, end, start } from './given.ts';

describe('a score in version 2', () => {
  const scoreAfter = (...moves) => {
    const set = challenge(['CAT', 'DOG'], { rulesVersion: 2, rules: { wheel: [300] } });
    const { attempts } = given(set.enter(ADA), at(10, start()), moves).table.state;
    return { rounds: attemptsThatCount(attempts, set.state).length, ...scoreOf(attempts, set.state) };
  };

  test('sums the puzzles solved, the winnings and the seconds', () => {
    const moves = [spin(), guess('C'), at(12.5, solved()), spin(), guess('D'), at(20, solved())];
    expect(scoreAfter(...moves)).toEqual({ rounds: 2, solved: 2, winnings: 600, seconds: 10 });
  });

  test('counts only the seconds of a puzzle that was given up', () => {
    expect(scoreAfter(spin(), guess('C'), at(14, pass()))).toEqual({ rounds: 1, solved: 0, winnings: 0, seconds: 4 });
  });

  test('counts a round that ended at the closing time, and none after it', () => {
    expect(scoreAfter(at(CLOSES, solved()), at(CLOSES + 0.001, solved()))).toMatchObject({ rounds: 1, solved: 1 });
  });

  test('leaves out a round that the end of the game cut short', () => {
    expect(scoreAfter(at(20, send({ type: 'end' }, HOST)))).toEqual({ rounds: 0, solved: 0, winnings: 0, seconds: 0 });
  });

  test('adds seconds with no rounding error', () => {
    expect(scoreAfter(at(10.1, solved()), at(10.3, solved())).seconds).toBe(0.3);
  });
});

describe('a score in version 3', () => {
  const scoreAfter = (moves, crooked) => {
    const set = challenge(['CAT', 'DOG', 'EEL'], { rules: { wheel: [300] } });
    return scoreOf(given(set.enter(ADA, crooked), at(10, start()), moves).table.state.attempts, set.state);
  };

  test('has the misses of the puzzles solved, and the rounds played to their end', () => {
    const moves = [solve('NO'), spin(), guess('C'), at(12, solved()), solve('NO'), solve('NO'), at(15, pass())];
    expect(scoreAfter([...moves, solve('NO'), at(CLOSES, end())])).toEqual({
      solved: 1,
      winnings: 300,
      misses: 1,
      played: 2,
      seconds: 5,
    });
  });

  test('counts every round in the log, though the closing time is now before it', () => {
    expect(scoreAfter([at(CLOSES + 30, solved())], { seen: { version: 1, end: null } })).toMatchObject({ solved: 1 });
  });
});

describe('a rank in version 3', () => {
  const row = (entrantId, fields) => ({
    entrantId,
    solved: 2,
    winnings: 900,
    misses: 1,
    played: 3,
    seconds: 9,
    ...fields,
  });
  const ranks = (rankBy, ...rows) => ranked(rows, { rankBy }).map(({ rank, entrantId }) => `${rank} ${entrantId}`);

  test.each([
    ['misses', 'more puzzles solved', { solved: 3, misses: 12, seconds: 99 }],
    ['misses', 'then fewer misses', { misses: 0, winnings: 0, played: 2, seconds: 99 }],
    ['misses', 'then more rounds played', { played: 10, winnings: 0, seconds: 99 }],
    ['misses', 'then fewer seconds', { seconds: 8.999, winnings: 0 }],
    ['winnings', 'more puzzles solved', { solved: 3, winnings: 0, seconds: 99 }],
    ['winnings', 'then more winnings', { winnings: 1_000, misses: 12, played: 2, seconds: 99 }],
    ['winnings', 'then more rounds played', { played: 10, misses: 12, seconds: 99 }],
    ['winnings', 'then fewer seconds', { seconds: 8.999, misses: 12 }],
  ])('by %s goes to %s', (rankBy, _, better) =>
    expect(ranks(rankBy, row('a'), row('z', better))).toEqual(['1 z', '2 a']),
  );

  test('of one who played and solved nothing is above that of those who never started', () => {
    const idle = { solved: 0, winnings: 0, misses: 0, played: 0, seconds: 0 };
    const rows = [row('a', idle), row('b', idle), row('z', { ...idle, played: 1, seconds: 40 })];
    expect(ranks('winnings', ...rows)).toEqual(['1 z', '2 a', '2 b']);
  });
});

describe('a rank in version 2', () => {
  const row = (entrantId, solved, winnings, seconds) => ({ entrantId, solved, winnings, seconds });
  const ranks = (...rows) => ranked(rows, {}).map(({ rank, entrantId }) => `${rank} ${entrantId}`);

  test.each([
    ['more puzzles solved', row('z', 2, 0, 99), row('a', 1, 9_000, 1)],
    ['then more winnings', row('z', 1, 1_000, 99), row('a', 1, 900, 1)],
    ['then fewer seconds', row('z', 1, 900, 9.999), row('a', 1, 900, 10)],
  ])('goes to %s', (_, better, worse) => expect(ranks(worse, better)).toEqual(['1 z', '2 a']));

  test('is shared by equal rows, in the order of their ids, and the next is passed over', () => {
    expect(ranks(row('b', 1, 0, 5), row('c', 0, 0, 5), row('a', 1, 0, 5))).toEqual(['1 a', '1 b', '3 c']);
  });

  test('is one more than the number of better rows', () => {
    const score = fc.tuple(fc.nat(2), fc.constantFrom(0, 900, 50_000_000), fc.constantFrom(0, 0.001, 9, 10, 7_776_000));
    const isBetter = (one, other) =>
      (other.solved - one.solved || other.winnings - one.winnings || one.seconds - other.seconds) < 0;
    const holds = (scores) => {
      const rows = ranked(
        scores.map((each, index) => row(`e${index}`, ...each)),
        {},
      );
      expect(rows.map(({ rank }) => rank)).toEqual(
        rows.map((own) => 1 + rows.filter((each) => isBetter(each, own)).length),
      );
    };
    fc.assert(fc.property(fc.array(score), holds), { seed: 1 });
  });
});
