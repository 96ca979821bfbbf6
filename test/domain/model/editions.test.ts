import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { audit } from '../../../domain/audit/audit.ts';
import { overridesRefused } from '../../../domain/game/rules-for.ts';
import { rulesSchema } from '../../../domain/model/rules.ts';
import {
  at,
  buzz,
  classic,
  count,
  given,
  guess,
  join,
  leave,
  pass,
  ruling,
  send,
  show,
  solo,
  solve,
  solved,
  spin,
  spun,
  time,
  timedOut,
  vowel,
} from '../../support/given.ts';
import { Table } from '../../support/table.ts';

const V2 = { rulesVersion: 2 };
const ALONE = { ...V2, players: ['Ada'] };
const WORDS = ['OTTER', 'HERON', 'VOLE', 'PIKE', 'NEWT', 'TOAD', 'WREN', 'MOLE'];
const lobby = (rulesVersion = 2) => new Table({ mode: 'classic', puzzles: WORDS, rulesVersion });

describe('many puzzles for one player', () => {
  test.each([solo, count, time])('are played one after another, and each may be given up', (mode) => {
    given(mode(WORDS, { rounds: 3 }, V2), pass(), pass())
      .thenGame({
        status: 'playing',
        round: { number: 3 },
        guesses: 0,
        lastRound: { answer: 'HERON', reason: 'passed' },
      })
      .when(pass())
      .thenEvents('Passed', { type: 'RoundEnded', winner: null, answer: 'VOLE' }, { type: 'GameEnded', winners: [] });
  });

  test('count those that were solved', () => {
    given(count(['OX', 'AX'], { rounds: 2 }, V2), guess('O'), guess('X'))
      .when(pass())
      .thenGame({ status: 'ended', players: [{ solved: 1 }], result: { winners: [0] } });
  });

  test('each have their own clock in time', () => {
    given(time(WORDS, { rounds: 2 }, V2))
      .when(timedOut())
      .thenGame({ status: 'playing', round: { number: 2 } });
  });

  test('pass is open even while a letter is owed', () => {
    given(classic(WORDS, { rounds: 2 }, ALONE), spun(200))
      .thenGame({ actions: ['guess', 'pass'], passGivesUp: true })
      .when(pass())
      .thenGame({ round: { number: 2 }, stake: null });
  });

  test('pass only passes the turn where a rival has left, and in version 1', () => {
    given(classic(WORDS, {}, V2), leave(1))
      .when(pass())
      .thenEvents('Passed', 'TurnPassed');
    given(classic(WORDS, {}, { players: ['Ada'] }))
      .when(pass())
      .thenEvents('Passed', 'TurnPassed');
  });
});

test('a wrong letter, a wrong vowel and a wrong solve are each a miss, and the last ends the round', () => {
  given(classic('OTTER', { maxMisses: 3 }, ALONE), spun(500), guess('T'), spun(100), guess('Z'), vowel('A'))
    .thenGame({ misses: 2, missesLeft: 1 })
    .when(solve('outer'))
    .thenEvents('SolveAttempted', { type: 'RoundEnded', reason: 'out-of-misses', winner: null }, 'GameEnded');
});

test('version 1 counts only called letters as misses', () => {
  given(classic('OTTER')).when(solve('outer')).thenGame({ misses: 0, missesLeft: null });
});

describe('a solve', () => {
  test.each([
    ['de', { answer: 'Grüße' }, 'gruesse', true],
    ['de', { answer: 'Grüße' }, 'grusse', false],
    ['de', { answer: 'Poet' }, 'pöt', false],
    ['de', { answer: 'Bärenhöhle' }, 'bärenhoehle', true],
    ['en', { answer: 'APOLLO 13', also: ['apollo thirteen'] }, 'Apollo Thirteen!', true],
    ['en', { answer: 'ST. LOUIS', also: ['Saint Louis'] }, 'saint louis', true],
    ['en', { answer: 'ST. LOUIS' }, 'saint louis', false],
    ['en', { answer: 'OTTER' }, '\u200eotter', true],
    ['ru', { answer: 'Пётр I' }, 'петр i', true],
    ['uk', { answer: 'Петро I' }, 'петро і', true],
    ['el', { answer: 'οδός' }, 'ΟΔΟΣ', true],
    ['ro', { answer: 'Braşov' }, 'brașov', true],
    ['sv', { answer: 'Räv' }, 'rav', false],
  ])('in %s of %j by %j: %s', (language, puzzle, attempt, correct) => {
    const table = classic(puzzle, {}, { ...V2, language });
    expect(table.send({ type: 'solve', answer: attempt }).events[0].correct).toBe(correct);
    expect(audit(table.commits).fault).toBeNull();
  });

  test('in version 1 has no other spelling, and no mark of direction', () => {
    given(classic('Grüße', {}, { language: 'de' }))
      .when(solve('gruesse'))
      .thenGame({ status: 'playing' });
    given(classic('OTTER')).when(solve('\u200eotter')).thenRefused('invalid-request');
  });

  test('opens the other answers, which the commitment covers', () => {
    const { table } = given(classic({ answer: 'ST. LOUIS', also: ['Saint Louis'] }, {}, V2))
      .when(solved())
      .thenGame({ lastRound: { also: ['SAINT LOUIS'] } });
    const log = structuredClone(table.commits);
    log[1].events[1].also = ['SAINT LEWIS'];
    expect(audit(log).fault.detail).toContain('committed to');
  });
});

describe('shared spins', () => {
  const wedgesOn = (table, entropy) =>
    Array.from({ length: 8 }, (_, n) => {
      const { index } = table.send({ type: 'spin', entropy: `${entropy}${n}` }).events[0];
      table.send({ type: 'guess', letter: 'Z' });
      return index;
    });

  test('meet the same wedges on the same puzzle, whatever came before and whatever the entropy', () => {
    const [one, other] = [0, 1].map(() => classic(WORDS, { rounds: 2, spins: 'shared' }, ALONE));
    given(one, pass());
    given(other, spin(), pass());
    const wedges = wedgesOn(one, 'a');
    expect(wedgesOn(other, 'b')).toEqual(wedges);
    expect(new Set(wedges).size).toBeGreaterThan(2);
  });
});

describe('the tiles and the prize', () => {
  function drawn(options, late, entropy) {
    const table = show(WORDS, { tossUps: 1, rounds: 1, bonusPrizes: Array.from({ length: 72 }, (_, n) => n) }, options);
    given(table, at(late, ruling('peek')), timedOut(), timedOut(), timedOut());
    const { board } = table.game;
    given(table, buzz(0), solved(), send({ type: 'spin', entropy }), ruling('accept'), ruling('skip'), ruling('end'));
    return { board, prize: table.game.lastRound.prize };
  }
  const overTime = (options) =>
    new Set([0, 0.1, 0.2, 0.3, 0.4].map((late) => JSON.stringify(drawn(options, late, 'x'))));

  test('do not move with the time of a commit, as they do in version 1', () => {
    expect(overTime(V2).size).toBe(1);
    expect(overTime({}).size).toBeGreaterThan(1);
  });

  test("move with the players' entropy", () => {
    expect(new Set([...'abcde'].map((entropy) => drawn(V2, 0, entropy).prize)).size).toBeGreaterThan(1);
  });
});

test('a bank can be adjusted only in a round that has banks', () => {
  const adjust = (account) => ruling('adjust', { seat: 0, amount: 500, reason: 'a slip', account });
  given(show(WORDS, {}, V2))
    .when(adjust('bank'))
    .thenRefused('not-allowed-now')
    .when(adjust('winnings'))
    .thenEvents('BankAdjusted');
  given(show(WORDS, { tossUps: 0, rounds: 1 }, V2))
    .when(adjust('bank'))
    .thenEvents('BankAdjusted')
    .when(solved(), adjust('bank'))
    .thenRefused('not-allowed-now');
  given(show(WORDS)).when(adjust('bank')).thenEvents('BankAdjusted');
});

describe('names', () => {
  test.each(['Аda', 'ΑDΑ', 'Ada\u2800', 'ada', 'Adа'])('%j is taken beside Ada', (name) => {
    given(lobby(), join({ name: 'Ada' }))
      .when(join({ name }))
      .thenRefused('name-taken');
    expect(() => classic(WORDS, {}, { ...V2, players: ['Ada', name] })).toThrow('name-taken');
  });

  test.each([
    ['Ali', 'All'],
    ['Ian', 'Lan'],
    ['Ада', 'Ada'],
    ['Zoe', 'Zoë'],
  ])('%j and %j are two people', (one, other) => {
    given(lobby(), join({ name: one }))
      .when(join({ name: other }))
      .thenEvents('PlayerJoined');
  });

  test('a look-alike cannot take over a seat in an unlocked game', () => {
    given(classic(WORDS, {}, V2), ruling('unlock'))
      .when(join({ name: 'Аda' }))
      .thenRefused('name-taken');
  });

  test('one that shows as nothing is refused, except in version 1', () => {
    given(lobby())
      .when(join({ name: '\u2800' }))
      .thenRefused('invalid-request');
    given(lobby(1))
      .when(join({ name: '\u2800' }))
      .thenEvents('PlayerJoined');
  });

  test('the host renames a player, to a name that is free', () => {
    given(classic(WORDS, {}, V2))
      .when(ruling('rename', { seat: 1, name: 'Аda' }))
      .thenRefused('name-taken')
      .when(ruling('rename', { seat: 1, name: ' Grace ' }))
      .thenEvents({ type: 'PlayerRenamed', seat: 1, name: 'Grace' })
      .thenGame({ players: [{ name: 'Ada' }, { name: 'Grace' }] });
    given(classic(WORDS))
      .when(ruling('rename', { seat: 1, name: 'Grace' }))
      .thenRefused('not-allowed-now');
  });

  test('a removed name leaves the view, and stays out even after its seat is taken', () => {
    const { table } = given(lobby(), join({ name: 'Rude' }), ruling('remove', { seat: 0 }));
    expect(JSON.stringify(table.game)).not.toContain('Rude');
    given(table, join({ name: 'Ben' }))
      .when(join({ name: 'RUDЕ' }))
      .thenRefused('name-taken');
  });

  test('the host lets it back by unlocking its seat, which leaves the lobby open', () => {
    given(lobby(), join({ name: 'Sam' }), ruling('remove', { seat: 0 }), ruling('unlock', { seat: 0 }))
      .when(join({ name: 'Ben', seat: 1 }), join({ name: 'Sam' }))
      .thenGame({ locked: false, players: [{ name: 'Sam' }, { name: 'Ben' }] });
  });

  test('a new phone takes a seat in the lobby once, when the host unlocks it', () => {
    given(lobby(), join({ name: 'Sam' }), ruling('unlock', { seat: 0 }))
      .when(join({ name: 'Sam' }))
      .thenEvents({ type: 'PlayerJoined', returning: true })
      .when(join({ name: 'Sam' }))
      .thenRefused('name-taken');
  });
});

test.each([
  ['show', { rounds: 0 }, '"rules.rounds" must be a whole number from 1 to 6.'],
  ['show', { rounds: 7 }, '"rules.rounds" must be a whole number from 1 to 6.'],
  ['count', { rounds: 51 }, '"rules.rounds" must be a whole number from 1 to 50.'],
  ['solo', { wheel: [100, -1] }, '"rules.wheel[1]" must be a whole number from 1 to 1000000.'],
  [
    'count',
    { maxMisses: 0 },
    '"rules.maxMisses" is not a rule of count, which has maxGuesses, rounds, leadSeconds, currency.',
  ],
])('%s with %j is refused with its own bounds', (mode, rules, detail) => {
  expect(overridesRefused(mode, rules).detail).toBe(detail);
});

describe('a currency', () => {
  const V3 = { rulesVersion: 3 };

  test.each([solo, count, time, classic, show])(
    'is USD in version 3 unless the host says, and no rule before it (%#)',
    (mode) => {
      expect(mode(WORDS, {}, V3).game.rules.currency).toBe('USD');
      expect(mode(WORDS, {}, V2).game.rules).not.toHaveProperty('currency');
      expect(() => mode(WORDS, { currency: 'EUR' }, V2)).toThrow('currency');
    },
  );

  test.each(['EUR', 'points'])('of %s changes no amount, and the game verifies', (currency) => {
    const { table } = given(classic('OTTER', { currency }, V3), spun(500), guess('T'), solved()).thenGame({
      rules: { currency },
      winnings: [1_000, 0],
    });
    expect(audit(table.commits).status).toBe('sound');
  });

  test.each(['eur', 'EURO', '€', 'Points', ''])('is never %j', (currency) => {
    expect(v.is(rulesSchema.entries.currency, currency)).toBe(false);
  });
});
