import { describe, expect, test } from 'vitest';
import { orderFor } from '../../../domain/challenge/entry.ts';
import { playedIn, progressOf, puzzleReports } from '../../../domain/challenge/report.ts';
import { at, pass, solve, solved } from '../../support/given.ts';
import { ADA, BEN, CLOSES, CY, challengesOf, enters, given, sealed, start } from './given.ts';

const progress = ({ set }, entrantId) =>
  progressOf(playedIn(set.entries.get(entrantId).state), orderFor(set.state.terms, set.seed, entrantId), set.state);

describe.each([2, 3])('in rules version %i,', (rulesVersion) => {
  const challenge = challengesOf(rulesVersion);

  test.each([
    ['waiting', []],
    ['playing', [start()]],
    ...(rulesVersion === 2 ? [['playing', [start(), solved(), at(CLOSES + 0.001, solved())]]] : []),
    ['finished', [start(), solved(), pass()]],
  ])('an entrant who is %s stays so when closing ends the entry (%#)', (status, moves) => {
    const scenario = given(challenge(), enters(ADA, moves));
    expect(progress(scenario, ADA).status).toBe(status);
    expect(progress(scenario.when(sealed()), ADA).status).toBe(status);
  });

  test("an entrant's puzzles are in their order of play, each under its place in the host's list", () => {
    const answers = ['CAT', 'DOG', 'EEL', 'FOX', 'GNU'];
    const set = challenge(answers, { order: 'shuffled', rules: { rounds: 2 } });
    const scenario = given(set, enters(ADA, [start(), solve('NO'), at(3, solved()), at(8, pass())]));
    const places = set.entries.get(ADA).puzzles.map(({ answer }) => answers.indexOf(answer));
    expect(places).not.toEqual([0, 1]);
    expect(progress(scenario, ADA).puzzles).toEqual([
      { puzzle: places[0], solved: true, misses: 1, seconds: 3 },
      { puzzle: places[1], solved: false, misses: 0, seconds: 5 },
    ]);
  });

  test("a puzzle's figures are sums over those who played it to an end, and hold no salt", () => {
    const scenario = given(
      challenge(),
      enters(ADA, [start(), solve('NO'), at(2, solved())]),
      enters(BEN, [start(), solve('NO'), solve('NO'), at(5, pass())]),
      enters(CY, [start(), solve('NO')]),
    );
    const entrants = [ADA, BEN, CY].map((entrantId) => progress(scenario, entrantId));
    const listed = { category: null, clue: '3 letters' };
    expect(puzzleReports(scenario.set.puzzles, entrants)).toEqual([
      { puzzle: 0, answer: 'CAT', ...listed, played: 2, solved: 1, misses: 3, seconds: 7 },
      { puzzle: 1, answer: 'DOG', ...listed, played: 0, solved: 0, misses: 0, seconds: 0 },
    ]);
  });
});
