import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { applyCommit, FoldError, fold, resultOf, viewOf } from '../../domain/library/index.ts';
import { randomGame, seededRandom } from '../support/random-play.ts';

const { commits } = randomGame(1);
const other = (version, changes) => ({ ...commits[version - 1], ...changes });

function codeOf(act) {
  try {
    act();
  } catch (error) {
    return error instanceof FoldError ? error.code : error;
  }
  return 'no error';
}

test.each([0, 1, 2, 3, 4, 5, 6, 7, 8, 9])('game %i folds the same when shuffled and repeated', (seed) => {
  const table = randomGame(seed);
  const random = seededRandom(seed);
  const feed = [...table.commits, ...table.commits.filter(() => random(3) === 0)]
    .map((commit) => ({ commit, place: random(1e6) }))
    .sort((one, another) => one.place - another.place)
    .map(({ commit }) => commit);
  expect(viewOf(fold(feed))).toEqual(table.game);
  expect(resultOf(feed.values())).toEqual(resultOf(table.commits));
  expect(resultOf(feed).players.map(({ winnings }) => winnings)).toEqual(
    table.game.players.map(({ winnings }) => winnings),
  );
});

test('a state goes on after it has been stored as JSON, and passes over what it already has', () => {
  let state = null;
  for (const commit of commits) state = JSON.parse(JSON.stringify(applyCommit(state, commit)));
  expect(viewOf(state)).toEqual(viewOf(fold(commits)));
  expect(state).toMatchObject({ gameId: commits[0].gameId, version: commits.length });
  for (const commit of commits) expect(applyCommit(state, commit)).toBe(state);
});

test('a game that goes on has no result', () => {
  expect(resultOf(commits.slice(0, -1))).toBeNull();
});

test.each(readdirSync('test/fixtures/format-1'))('folds the released %s', (file) => {
  const stored = JSON.parse(readFileSync(`test/fixtures/format-1/${file}`, 'utf8'));
  const log = stored.events.map((item) => ({ ...JSON.parse(item.commit.S), hash: item.hash.S }));
  const ending = log.find(({ events }) => events.some(({ type }) => type === 'GameEnded'));
  expect(viewOf(fold(log)).version).toBe(log.length);
  expect(resultOf(log)?.receipt).toEqual(ending && { version: ending.version, hash: ending.hash });
});

describe.each([fold, resultOf])('%o refuses', (read) => {
  const [created, ...rest] = commits[0].events;
  test.each([
    ['no commits', [], 'gap'],
    ['a log with no start', commits.slice(1), 'gap'],
    ['a log with a hole', commits.toSpliced(2, 1), 'gap'],
    ['two games', [...commits, other(2, { gameId: 'f'.repeat(32) })], 'conflict'],
    ['two commits of one version', [...commits, other(2, { hash: '0'.repeat(64) })], 'conflict'],
    ['a commit that follows another history', [commits[0], other(2, { prev: '0'.repeat(64) })], 'conflict'],
    ['a newer format', [other(1, { format: 2 })], 'newer'],
    ['newer rules', [other(1, { events: [{ ...created, rulesVersion: 99 }, ...rest] })], 'newer'],
  ])('%s', (_, given, code) => expect(codeOf(() => read(given))).toBe(code));

  test('what is not a list of commits', () => {
    expect(() => read({ commits })).toThrow('Expected a list of commits');
    expect(() => read(commits.map((commit) => ({ version: commit.version, commit })))).toThrow('Expected a commit');
  });
});

test('applyCommit names the commit that is missing', () => {
  expect(() => applyCommit(fold(commits.slice(0, 2)), commits[4])).toThrow('needs its commit 3 before commit 5');
});

test("another release's state is refused, and so is a view in a state's place", () => {
  const state = fold(commits.slice(0, 2));
  const stale = { ...state, internal: { ...state.internal, reducer: 0 } };
  expect(codeOf(() => applyCommit(stale, commits[2]))).toBe('stale-state');
  expect(codeOf(() => viewOf(stale))).toBe('stale-state');
  expect(() => applyCommit(viewOf(state), commits[2])).toThrow('Expected a state');
});
