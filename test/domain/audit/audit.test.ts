import { describe, expect, onTestFinished, test } from 'vitest';
import { audit } from '../../../domain/audit/audit.ts';
import { LIMITS } from '../../../domain/limits.ts';
import { receiptOf } from '../../../domain/model/chain.ts';
import { puzzleCommitment } from '../../../domain/model/secrets.ts';
import { modes } from '../../../domain/modes/modes.ts';
import { ALPHABETS } from '../../../domain/text/alphabets.ts';
import { fixture } from '../../stored/fixtures.ts';
import { edited, rehashed } from '../../support/forgery.ts';
import * as deed from '../../support/given.ts';
import { HOST, Table } from '../../support/table.ts';

const { given, classic, show, count, spun, guess, vowel, solve, solved, ruling, send, timedOut, buzz, pass } = deed;

const logOf = (table, ...deeds) => given(table, ...deeds).table.commits;
const forged = (log, version, change) => rehashed(edited(log, version, change));

/** Ada spins 200, finds three Cs, buys E and wins $350, in commits 2 to 5. */
const ADAS_GAME = [spun(200), guess('c'), vowel('e'), solved()];
const finished = logOf(classic('AP COMPUTER SCIENCE', { vowelPrice: 250 }), ADAS_GAME);
const unfinished = finished.slice(0, -1);

function expectFault(log, version, code, detail, options) {
  const verdict = audit(log, options);
  expect(verdict).toMatchObject({ status: 'unsound', result: null, fault: { version, code } });
  expect(verdict.fault.detail).toMatch(detail);
  expect(verdict.checked?.version ?? 0).toBe(version - 1);
}

function expectEveryBeginningPasses(log) {
  expect(log.map((_, index) => audit(log.slice(0, index + 1)).fault)).toEqual(log.map(() => null));
}

describe('the verdict', () => {
  test('on a sound game is plain JSON, with the winners and amounts', () => {
    const receipts = [receiptOf(finished[2])];
    const ada = { seat: 0, name: 'Ada', winnings: 350 };
    expect(audit(finished, { receipts })).toStrictEqual({
      status: 'sound',
      fault: null,
      gameId: finished[0].gameId,
      mode: 'classic',
      checked: receiptOf(finished[4]),
      receipts,
      sealed: null,
      signed: null,
      result: { reason: 'solved', winners: [ada], players: [ada, { seat: 1, name: 'Ben', winnings: 0 }] },
      disclosures: {
        sharedSpins: false,
        hostSuppliedPuzzles: true,
        hostHeldTokens: true,
        rulings: [],
        hostMoves: [],
        rejoins: [],
        spinsWithoutEntropy: [],
      },
    });
  });

  test('on an unfinished game says what is sealed, and how to unseal it', () => {
    expect(audit(unfinished)).toMatchObject({
      status: 'unfinished',
      fault: null,
      result: null,
      sealed: { draws: 1, puzzle: 0, detail: expect.stringContaining('/host/end') },
    });
  });

  test("does not say that the host held the tokens of those who joined, nor that a pack's puzzles were the host's", () => {
    const lobby = logOf(new Table({ mode: 'classic', puzzles: ['AB'] }), deed.join({ name: 'Ada' }));
    expect(audit(lobby).disclosures).toMatchObject({ hostHeldTokens: false, rejoins: [] });
    expect(audit(fixture('count-finished').commits).disclosures.hostSuppliedPuzzles).toBe(false);
  });

  test('lists what a sound log can still hide', () => {
    const table = classic('STAR WARS', { wheel: [100] }, { players: ['Ada', 'Ben', { bot: 'easy' }] });
    const log = logOf(
      table,
      [send({ type: 'spin' }), send({ type: 'guess', letter: 's' }, HOST)],
      [ruling('adjust', { seat: 1, amount: 50, reason: 'a slip' }), ruling('peek'), ruling('unlock')],
      [deed.join({ name: 'ben' }), ruling('turn', { seat: 2 }), send({ type: 'spin' }), ruling('end')],
    );
    expect(audit(log).disclosures).toStrictEqual({
      sharedSpins: false,
      hostSuppliedPuzzles: true,
      hostHeldTokens: true,
      rulings: [
        { version: 4, type: 'adjust', seat: 1, name: 'Ben', account: 'bank', amount: 50, reason: 'a slip' },
        { version: 5, type: 'peek' },
        { version: 6, type: 'unlock' },
        { version: 8, type: 'turn', seat: 2, name: 'Easy Bot' },
        { version: 10, type: 'end' },
      ],
      hostMoves: [{ version: 3, seat: 0, name: 'Ada', move: 'guess' }],
      rejoins: [{ version: 7, seat: 1, name: 'Ben' }],
      spinsWithoutEntropy: [{ version: 2, seat: 0, name: 'Ada' }],
    });
  });
});

describe('a server that cheats, and keeps its books straight', () => {
  function cheated(secrets, ...deeds) {
    const table = classic('STAR WARS');
    table.secrets = { ...table.secrets, ...secrets(table.secrets) };
    return logOf(table, deeds);
  }

  test('rigs a spin', () => {
    const rig = ({ draw }) => ({ draw: (text, size) => (draw(text, size) + 1) % size });
    expectFault(cheated(rig, spun(1000), guess('s'), solved()), 2, 'rules', /In Spun, "index": expected 9, found 10/);
  });

  test('rigs a spin, and opens another seed', () => {
    const log = cheated(() => ({ seed: 'ab'.repeat(32) }), solved());
    expectFault(log, 2, 'commitment', /seed is not the one that was committed to/);
  });

  test('swaps the answer for one of the same shape', () => {
    const swap = ({ puzzle }) => ({ puzzle: (index) => ({ ...puzzle(index), answer: 'STAR TREK' }) });
    expectFault(cheated(swap, spun(100), guess('w'), solve('star trek')), 4, 'commitment', /found "STAR TREK"/);
  });

  test('hides a hit, and then opens the true answer', () => {
    const table = classic('STAR WARS');
    const { secrets } = table;
    table.secrets = { ...secrets, puzzle: (index) => ({ ...secrets.puzzle(index), answer: 'STAR BARS' }) };
    given(table, spun(100), guess('w'));
    table.secrets = secrets;
    expectFault(logOf(table, solved()), 3, 'rules', /"earned": expected 100, found 0/);
  });

  test('commits to an answer that no player could win', () => {
    const salt = '0'.repeat(32);
    const log = logOf(count('AB'), ruling('end'));
    const committed = edited(log, 1, ({ events: [created, , round] }) => {
      created.puzzleCommitments = [puzzleCommitment({ salt, answer: 'AЖ' })];
      round.board = '_Ж';
    });
    const opened = forged(committed, 2, ({ events }) => Object.assign(events[0], { salt, answer: 'AЖ' }));
    expectFault(opened, 2, 'rules', /No letter of the alphabet turns "Ж"/);
  });
});

describe('a finished game cannot pass for an unfinished one', () => {
  test.each([
    ['without its GameEnded', ({ events }) => events.pop(), 'rules', /Expected the event "GameEnded", found nothing/],
    ['without its seed', ({ events }) => delete events[2].seed, 'commitment', /found nothing/],
    ['with an empty seed', ({ events }) => Object.assign(events[2], { seed: '' }), 'commitment', /found ""/],
    ['with an empty salt', ({ events }) => Object.assign(events[1], { salt: '' }), 'commitment', /salt ""/],
    ['with a claim to newer rules', ({ events }) => Object.assign(events[0], { rulesVersion: 2 }), 'rules', /found 2/],
    ['with only its right solve', ({ events }) => events.splice(1), 'rules', /"correct": expected false/],
  ])('%s', (_, change, code, detail) => expectFault(forged(finished, 5, change), 5, code, detail));
});

describe('under sealed secrets', () => {
  test.each([
    ['money', 3, ({ events }) => Object.assign(events[0], { earned: 800 }), /"earned": expected 600, found 800/],
    ['a wedge', 2, ({ events }) => Object.assign(events[0], { wedge: 900 }), /"wedge": expected 200, found 900/],
    ['a tile of another letter', 3, ({ events }) => Object.assign(events[0].tiles[0], { char: 'D' }), /expected 400/],
    ['a tile that is a space', 3, ({ events }) => Object.assign(events[0].tiles[0], { at: 2 }), /expected 400/],
    ['a move out of turn', 2, ({ by }) => Object.assign(by, { seat: 1 }), /The turn belongs to Ada/],
    ['a move by nobody', 2, (commit) => Object.assign(commit, { by: { role: 'anyone' } }), /Only a player or/],
  ])('%s is still checked', (_, version, change, detail) => {
    expectFault(forged(unfinished, version, change), version, 'rules', detail);
  });

  test('a letter that missed cannot turn tiles later', () => {
    const log = logOf(count('ALE'), guess('z'), guess('z'));
    const hit = forged(log, 3, ({ events }) => events[0].tiles.push({ at: 0, char: 'Z' }));
    expectFault(hit, 3, 'rules', /"tiles": expected \[\]/);
  });

  test('every wrong solve of a board with one tile left passes', () => {
    const tries = [...'ABCDEFGHIJKLMNOPQRSUVWXY'].map((letter) => solve(`z${letter}`));
    expectEveryBeginningPasses(logOf(classic('ZT'), spun(100), guess('z'), tries));
  });

  test('a finalist drawn after a leader has left passes, and so does a skipped prize', () => {
    const finalists = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => {
      const table = show(['AB', 'CD', 'EF', 'GH'], { rounds: 1, tossUps: 0, houseMinimum: 0 }, { seed });
      given(table, solved(), buzz(1), pass(), buzz(2), pass(), deed.leave(0), ruling('skip'));
      expectEveryBeginningPasses(table.commits);
      expect(audit(table.commits).sealed.draws).toBe(2);
      return table.game.turn;
    });
    expect(new Set(finalists)).toEqual(new Set([1, 2]));
  });

  test('accents, other alphabets and a toss-up that runs out pass', () => {
    const toss = show(['Ёж', 'Ещё чай', 'Йод'], { rounds: 1, tossUps: 1, bonusRound: false }, { language: 'ru' });
    expectEveryBeginningPasses(logOf(toss, timedOut(), timedOut(), spun(500), guess('щ'), vowel('е')));
    expectEveryBeginningPasses(logOf(count('Millî ılık', {}, { language: 'tr' }), [...'iıl'].map(guess)));
  });
});

describe('the first commit', () => {
  test.each([
    ['a rule that was asked for', (game) => Object.assign(game.rules, { vowelPrice: 0 }), /expected 250, found 0/],
    ['a rule of another mode', (game) => Object.assign(game.rules, { houseMinimum: 9 }), /not a rule of classic/],
    ['a wheel with no amount', (game) => Object.assign(game.rules, { wheel: ['bankrupt'] }), /at least one amount/],
    ['a name', (game) => Object.assign(game.players[1], { name: 'Eve' }), /expected "Ben", found "Eve"/],
    ['a bot for a person', (game) => Object.assign(game.players[1], { bot: 'easy' }), /"players\[1\].bot"/],
    ['too few puzzles', (game) => Object.assign(game.rules, { rounds: 2 }), /at least 2 puzzles, found 1/],
  ])('is held to its command: %s', (_, change, detail) => {
    expectFault(
      forged(finished, 1, ({ events }) => change(events[0])),
      1,
      'rules',
      detail,
    );
  });

  test('has its board checked against the answer that is opened later', () => {
    const log = forged(finished, 1, ({ events }) => Object.assign(events[2], { board: '___ _______ _______' }));
    expectFault(log, 1, 'rules', /"board": expected "__ ________ _______"/);
  });

  test('passes whatever has become of the defaults and alphabets since', () => {
    const [defaults, english] = [modes.classic.defaults, ALPHABETS.en];
    onTestFinished(() => {
      modes.classic.defaults = defaults;
      ALPHABETS.en = english;
    });
    modes.classic.defaults = { ...defaults, wheel: [1, 2], rounds: 4, leadSeconds: 9, houseMinimum: 5000 };
    ALPHABETS.en = { ...english, letters: 'XYZ', vowels: 'Y' };
    expect(audit(finished).status).toBe('sound');
  });
});

describe('bounds that the API keeps', () => {
  test.each([
    ['an adjustment past the limit', { type: 'adjust', seat: 0, amount: 2e6, reason: 'x' }, /"amount" must be/],
    ['a fraction of a dollar', { type: 'adjust', seat: 0, amount: 0.5, reason: 'x' }, /"amount" must be/],
    ['entropy that is not ASCII', { type: 'spin', entropy: 'é' }, /"entropy" must be printable ASCII/],
    ['a field of no command', { type: 'pass', bribe: 1 }, /"bribe" is not a known field/],
  ])('%s', (_, command, detail) => expectFault(logOf(classic('STAR WARS'), send(command)), 2, 'form', detail));

  test('time cannot run backwards', () => {
    const log = forged(finished, 3, (commit) => Object.assign(commit, { at: deed.iso(-1) }));
    expectFault(log, 3, 'chain', /runs backwards/);
  });

  test('a late move cannot count, nor a timely one be called late', () => {
    const log = logOf(deed.time('ALE'), deed.at(10, guess('a')));
    expectFault(
      forged(log, 2, (commit) => Object.assign(commit, { at: deed.iso(10.001) })),
      2,
      'rules',
      /TimedOut/,
    );
    const late = logOf(deed.time('ALE'), deed.at(11, guess('a')));
    expectFault(
      forged(late, 2, (commit) => Object.assign(commit, { at: deed.iso(10) })),
      2,
      'rules',
      /No deadline/,
    );
  });

  test('the longest game passes, and nothing can follow it', () => {
    const table = new Table({ mode: 'classic', players: ['Ada'], puzzles: ['STAR WARS'] });
    while (table.state.status !== 'ended') table.send({ type: 'pass' });
    const log = table.commits;
    expect(audit(log)).toMatchObject({ status: 'sound', checked: { version: LIMITS.commits } });
    const more = { ...log[1], version: log.length + 1, prev: log.at(-1).hash };
    expectFault([...log, more, more], LIMITS.commits + 1, 'chain', /The game is over/);
  });
});

describe('receipts', () => {
  test('one that differs names its commit, and those before it still count', () => {
    const receipts = [{ version: 4, hash: 'f'.repeat(64) }, receiptOf(finished[1])];
    expectFault(finished, 4, 'receipt', /expected "f{64}"/, { receipts });
    expect(audit(finished, { receipts }).receipts).toEqual([receiptOf(finished[1])]);
  });

  test('one past the end of a finished game is at odds with it', () => {
    expectFault(finished, 6, 'receipt', /reached commit 9/, { receipts: [{ version: 9, hash: 'f'.repeat(64) }] });
  });

  test("another game's sound log is not the one that was asked for", () => {
    expectFault(finished, 1, 'chain', /another game/, { gameId: 'a'.repeat(32) });
  });
});

describe('a newer log', () => {
  test.each([
    ['format', 3, (commit) => Object.assign(commit, { format: 2, signature: 'x' })],
    ['rulesVersion', 1, ({ events }) => Object.assign(events[0], { rulesVersion: 4 })],
    [
      'language',
      1,
      ({ command, events }) => [command, events[0]].map((part) => Object.assign(part, { language: 'is' })),
    ],
  ])('is not called unsound for its %s, unless a receipt says so', (field, version, change) => {
    const log = forged(finished, version, change);
    expect(audit(log)).toMatchObject({ status: 'newer', fault: { version, detail: expect.stringContaining(field) } });
    expect(audit(log, { receipts: [receiptOf(finished[4])] }).status).toBe('unsound');
  });
});

describe('data that is no log', () => {
  const cycle = {};
  cycle.self = cycle;
  const nested = (wrap) => Array.from({ length: 100_000 }).reduce(wrap, 0);
  const trap = {
    get type() {
      throw new Error('boom');
    },
  };
  const JUNK = [null, undefined, 1n, Number.NaN, '\ud800', 'x'.repeat(1e7), [], {}, cycle, trap, new Array(2 ** 31)];
  JUNK.push(
    nested((inner) => [inner]),
    nested((inner) => ({ a: inner, b: inner })),
    JSON.parse('{"__proto__":1}'),
  );

  test('is unreadable', () => {
    for (const junk of JUNK) expect([audit(junk).status, audit([junk]).status]).toEqual(['unreadable', 'unreadable']);
  });

  test('never passes, throws or hangs, wherever it is put', () => {
    const places = [
      (_, junk) => junk,
      ...Object.keys(finished[0])
        .filter((key) => key !== 'prev')
        .map((key) => (commit, junk) => ({ ...commit, [key]: junk })),
      (commit, junk) => ({ ...commit, events: [junk, ...commit.events] }),
      (commit, junk) => ({ ...commit, command: { ...commit.command, type: junk } }),
    ];
    for (const junk of JUNK) {
      for (const place of places) {
        for (const index of [0, 2, 4]) {
          const verdict = audit(finished.with(index, place(finished[index], junk)));
          expect(['unsound', 'unreadable']).toContain(verdict.status);
          expect(JSON.stringify(verdict).length).toBeLessThan(1_500);
        }
      }
    }
  });
});
