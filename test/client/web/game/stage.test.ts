import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SPIN_MS, stillScene } from '../../../../client/web/game/beats.ts';
import { openStage } from '../../../../client/web/game/stage.ts';
import { EPOCH, must, Table } from '../../../support/table.ts';

beforeEach(() => vi.useFakeTimers({ now: EPOCH }));
afterEach(() => vi.useRealTimers());

function onStage(options) {
  const table = new Table({ mode: 'classic', players: ['Ada', 'Grace'], puzzles: ['RED PANDA', 'OWL'], ...options });
  const shown = [];
  const stage = openStage(table.game, {
    pace: () => ({ now: Date.now(), spinMs: SPIN_MS }),
    show: (beat) => shown.push(beat),
  });
  const play = (command, delayMs = 0) => {
    table.now = Date.now();
    const commit = must(table.send(command));
    vi.advanceTimersByTime(delayMs);
    stage.add({ commit, game: table.game });
  };
  return { table, play, shown, scene: () => shown.at(-1).scene };
}

test('while the wheel turns, the scene is the one from before the spin, whatever else has arrived', () => {
  const { table, play, scene } = onStage({ rules: { wheel: [500, 'bankrupt'] } });
  play({ type: 'adjust', seat: 0, amount: 900, reason: 'A head start' });
  const before = scene();
  play(table.spinOnto('bankrupt'));
  play({ type: 'pass' });
  vi.advanceTimersByTime(SPIN_MS - 1);
  expect(scene()).toEqual({ ...before, blocksMoves: true, spin: { index: 1, ms: SPIN_MS } });
  vi.advanceTimersByTime(1);
  expect(scene()).toMatchObject({ spin: null, restsOn: 1, game: { turn: 1, players: [{ bank: 0 }, {}] } });
  expect(scene().news.text).toContain('Ada spins Bankrupt.');
  vi.runAllTimers();
  expect(scene().game).toEqual(table.game);
});

test('tiles turn one by one and hold up no move', () => {
  const { table, play, scene } = onStage({ mode: 'count', players: ['Ada'] });
  play({ type: 'guess', letter: 'A' });
  expect(scene()).toMatchObject({ blocksMoves: false, game: table.game, turning: { tiles: [5, 8] } });
  expect(scene().turning.stepMs).toBeGreaterThan(200);
});

test("a spin takes at most a tenth of a turn's clock", () => {
  const { table, play, scene } = onStage({ rules: { turnSeconds: 5 } });
  play(table.spinOnto(500));
  expect(scene().spin).not.toBeNull();
  vi.advanceTimersByTime(500);
  expect(scene()).toMatchObject({ blocksMoves: false, game: { stake: 500 } });
});

test('a page that opens after a spin has the wheel on the amount at stake', () => {
  const { table } = onStage();
  table.send(table.spinOnto(700));
  expect(table.game.round.wheel[stillScene(table.game).restsOn]).toBe(700);
});

test('an old commit is shown at once', () => {
  const { table, play, scene } = onStage();
  play(table.spinOnto(500), 10_000);
  expect(scene()).toMatchObject({ spin: null, blocksMoves: false, game: table.game });
});

test('a client with many commits to show skips to the last few', () => {
  const { table, play, shown, scene } = onStage();
  for (let spins = 0; spins < 30; spins++) play(table.spinOnto('lose-a-turn'));
  vi.runAllTimers();
  expect(shown.filter((beat) => beat.scene.spin).length).toBeLessThanOrEqual(4);
  expect(scene().game).toEqual(table.game);
});

test('the solved board shows until the countdown, and a bystander does not take it away', () => {
  const { play, scene } = onStage({ rules: { rounds: 2, leadSeconds: 6 } });
  play({ type: 'accept' });
  expect(scene()).toMatchObject({ solved: { answer: 'RED PANDA' }, game: { round: { number: 1 } } });
  vi.advanceTimersByTime(1_000);
  play({ type: 'unlock' });
  vi.advanceTimersByTime(1_999);
  expect(scene().solved.answer).toBe('RED PANDA');
  vi.advanceTimersByTime(1);
  expect(scene()).toMatchObject({ solved: null, blocksMoves: false, game: { board: '___' } });
});

test('a round whose clock is already running does not wait for the solved board', () => {
  const { play, scene } = onStage({ rules: { rounds: 2, turnSeconds: 30 } });
  play({ type: 'accept' });
  expect(scene()).toMatchObject({ solved: null, blocksMoves: false, game: { board: '___' } });
  expect(scene().news.text).toContain('The answer is RED PANDA.');
});

test('a pause shows at once, with whatever was waiting for the wheel', () => {
  const { table, play, scene } = onStage({ rules: { wheel: [500, 'lose-a-turn'] } });
  play(table.spinOnto('lose-a-turn'));
  play(table.spinOnto(500));
  play({ type: 'pause' });
  expect(scene()).toMatchObject({ spin: null, restsOn: 0, game: table.game });
  vi.runAllTimers();
  expect(scene().game.status).toBe('paused');
});
