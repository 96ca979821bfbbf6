// A short run of the simulation in test/bench/bots.ts.
import { describe, expect, it } from 'vitest';
import { botTable, expectSound, HELD_OUT, match, nonsense, PAIRINGS, playOut, TUNING } from './simulation.ts';

const GAMES = { classic: 80, show: 20 };

describe('games among bots', () => {
  it('are measured on phrases that were not used for tuning', () => {
    expect(HELD_OUT.length).toBeGreaterThan(200);
    expect(HELD_OUT.filter((puzzle) => TUNING.includes(puzzle))).toEqual([]);
  });

  it.each(PAIRINGS)('in $mode, with $levels, go to the higher level at least 60% of the time', ({ mode, levels }) => {
    expect(match({ mode, levels, puzzles: HELD_OUT, games: GAMES[mode], check: expectSound })).toBeGreaterThanOrEqual(
      0.6,
    );
  });

  it.each(['classic', 'show'])('end and verify in %s when the words are in no dictionary', (mode) => {
    const ended = [];
    const check = (table) => ended.push(expectSound(table));
    match({ mode, levels: ['expert', 'easy'], puzzles: nonsense(40), games: GAMES[mode] / 5, check });
    expect(ended).toHaveLength(GAMES[mode] / 5);
  });

  it.each(['ZORBLAT', 'KRUXIM VEQ', 'THE GLIMFUR SONG', 'THURD'])('find %s with no money for a vowel', (answer) => {
    const rules = { wheel: [1], botSeconds: 0 };
    const table = playOut(botTable({ mode: 'classic', levels: ['normal', 'easy'], puzzles: [answer], rules }));
    expectSound(table);
    expect(table.state.result.reason).toBe('solved');
  });

  it('rest after 200 commits, and go on when the host resumes', () => {
    const levels = Array(8).fill('easy');
    const table = playOut(botTable({ mode: 'show', levels, puzzles: HELD_OUT.slice(0, 20), rules: { rounds: 6 } }));
    const rest = table.commits.findIndex(({ events }) => events.some(({ type }) => type === 'GamePaused'));
    expect(rest).toBe(200);
    expect(table.commits[rest + 1]).toMatchObject({ by: { role: 'host' }, command: { type: 'resume' } });
    expectSound(table);
  });
});

it('in rules version 2, bots that cannot afford a vowel end the round among themselves', () => {
  const reasons = nonsense(6).map((puzzle, seed) => {
    const rules = { vowelPrice: 1_000_000 };
    const table = playOut(
      botTable({ mode: 'classic', levels: ['easy', 'expert'], puzzles: [puzzle], rules, rulesVersion: 2, seed }),
    );
    expectSound(table);
    expect(table.commits.length).toBeLessThan(200);
    return table.state.result.reason;
  });
  expect(reasons).toContain('stalemate');
});
