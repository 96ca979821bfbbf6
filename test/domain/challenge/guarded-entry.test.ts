// What an entry of rules version 3 does that no other game does.
import { describe, expect, test } from 'vitest';
import { audit } from '../../../domain/audit/audit.ts';
import { receiptOf } from '../../../domain/model/chain.ts';
import { endingVersion, resultOf } from '../../../domain/results/result.ts';
import { at, classic, given, pass, ruling, send, solve, solved, timedOut, timeout } from '../../support/given.ts';
import { ANYONE, HOST } from '../../support/table.ts';
import { ADA, BEN, CLOSES, challenge, ENTRANT, end, link, next, open, remove, start } from './given.ts';

const PUZZLES = [{ answer: 'OTTER', also: ['LUTRA'] }, { answer: 'HERON' }, { answer: 'STOAT' }];
const entry = (terms) => challenge(PUZZLES, terms).enter(ADA);
const timed = (mode) => entry({ mode, rules: mode === 'time' ? { seconds: 10 } : { turnSeconds: 10 } });
const reasonOf = (deed, { table }) => deed(table).reason;

describe('nothing opens early:', () => {
  test.each(['classic', 'solo', 'count', 'time'])(
    'whoever gives up every puzzle of %s learns no answer, nor the seed',
    (mode) => {
      const { table } = given(entry({ mode }), start(), pass(), pass())
        .when(pass())
        .thenEvents('Passed', { type: 'RoundEnded', answer: null, salt: null }, { type: 'GameEnded', seed: null })
        .thenGame({ lastRound: { answer: null }, result: { answer: null } });
      const all = JSON.stringify([table.frames, table.game, resultOf(table.commits, receiptOf(table.state))]);
      const secrets = [table.secrets.seed, 'LUTRA', ...table.puzzles.flatMap(({ answer, salt }) => [answer, salt])];
      expect(secrets.filter((secret) => all.includes(secret))).toEqual([]);
    },
  );

  test('a solve opens its own puzzle', () => {
    const table = entry();
    given(table, start())
      .when(solved())
      .thenEvents('SolveAttempted', { answer: 'OTTER', also: ['LUTRA'], salt: table.puzzles[0].salt }, 'RoundStarted');
  });

  test('`at-once` shows a missed answer, and never the seed', () => {
    given(entry({ reveal: 'at-once' }), start(), pass(), pass())
      .when(pass())
      .thenEvents('Passed', { type: 'RoundEnded', answer: 'STOAT' }, { type: 'GameEnded', seed: null });
  });

  test('an entry of version 2 opens both, as it was released', () => {
    const table = entry({ rulesVersion: 2 });
    const scenario = given(table, start(), pass(), pass())
      .when(pass())
      .thenEvents('Passed', { answer: 'STOAT' }, { seed: table.secrets.seed });
    expect(table.commits.at(-1).events.filter((event) => 'asOf' in event)).toEqual([]);
    expect(reasonOf(open(), scenario)).toBe('not-in-an-entry');
  });
});

describe('`open`', () => {
  test('opens the seed and each puzzle that was dealt, and the result then has the answers', () => {
    const table = entry();
    const [otter, heron] = table.puzzles;
    const scenario = given(table, start(), pass(), at(CLOSES, end()));
    const receipt = receiptOf(table.state);
    const answers = () => resultOf(table.commits, receipt).rounds.map(({ answer }) => answer);
    expect(answers()).toEqual([null, null]);
    scenario.when(open()).thenGame({ status: 'ended', lastRound: { answer: 'HERON' }, result: { answer: 'HERON' } });
    expect(table.commits.at(-1).events).toEqual([
      {
        type: 'EntryOpened',
        seed: table.secrets.seed,
        puzzles: [
          { puzzle: 0, answer: 'OTTER', also: ['LUTRA'], salt: otter.salt },
          { puzzle: 1, answer: 'HERON', salt: heron.salt },
        ],
      },
    ]);
    expect(answers()).toEqual(['OTTER', 'HERON']);
    expect(endingVersion(table.state)).toBe(receipt.version);
  });

  test('of an entry that never started opens only the seed', () => {
    const { table } = given(entry(), at(CLOSES, end())).when(open()).thenEvents({ type: 'EntryOpened', puzzles: [] });
    expect(audit(table.commits).status).toBe('sound');
  });

  test('comes once, after the end, from the server, and only to an entry', () => {
    const ended = () => given(entry(), at(CLOSES, end()));
    expect(reasonOf(open(), given(entry(), start()))).toBe('not-ended');
    expect(reasonOf(open(), ended().when(open()))).toBe('already-open');
    for (const by of [ENTRANT, ANYONE])
      ended()
        .when(send({ type: 'open' }, by))
        .thenRefused('forbidden');
    expect(reasonOf(open(), given(classic('OTTER', {}, { rulesVersion: 3 }), ruling('end')))).toBe('already-open');
  });
});

describe.each(['classic', 'time'])('a player of %s who is away', (mode) => {
  const away = () => given(timed(mode), start(), timedOut());

  test('loses that round, and is dealt no more until they ask', () => {
    away()
      .thenEvents('TimedOut', { type: 'RoundEnded', reason: 'out-of-time', answer: null })
      .thenGame({ status: 'playing', actions: ['next'], deadline: null, round: { number: 1 } })
      .when(at(600, next()))
      .thenGame({ board: '_____', round: { number: 2 } });
  });

  test('loses it to a move that comes late, too', () => {
    given(timed(mode), start())
      .when(at(30, pass()))
      .thenGame({ actions: ['next'], lastRound: { reason: 'out-of-time' } });
  });

  test('can make no move meanwhile, and nobody else can deal', () => {
    expect(reasonOf(send({ type: 'solve', answer: 'OTTER' }, ENTRANT), away())).toBe('next-first');
    expect(reasonOf(at(600, timeout()), away())).toBe('not-due');
    for (const by of [HOST, ANYONE])
      away()
        .when(send({ type: 'next' }, by))
        .thenRefused('forbidden');
  });

  test('is charged up to the deadline, and nothing for the wait', () => {
    const { table } = given(timed(mode), start(), at(500, timeout()), at(600, next()), at(603, pass()));
    expect(table.state.attempts.map(({ seconds }) => seconds)).toEqual([10, 3]);
  });

  test('never rests, and needs no `next` after the last round', () => {
    away()
      .when(next(), timedOut())
      .thenGame({ status: 'playing', paused: null })
      .when(next(), timedOut())
      .thenEvents('TimedOut', 'RoundEnded', 'GameEnded');
  });

  test('has no second round ended by the close', () => {
    away().when(at(CLOSES, end())).thenEvents({ type: 'GameEnded', reason: 'challenge-closed' });
  });
});

test('`next` deals nothing in the lobby, nor past a puzzle that is in play', () => {
  expect(reasonOf(next(), given(entry()))).toBe('not-started');
  expect(reasonOf(next(), given(entry(), start()))).toBe('nothing-to-deal');
});

test('an entry that has waited 30 days is not abandoned, as one of version 2 is', () => {
  const later = at(31 * 86_400, timeout());
  expect(reasonOf(later, given(entry()))).toBe('not-due');
  expect(reasonOf(later, given(entry(), start()))).toBe('not-due');
  given(entry({ rulesVersion: 2 }))
    .when(later)
    .thenEvents({ type: 'GameEnded', reason: 'abandoned' });
});

describe("the challenge's version", () => {
  test('is on the end of a round, and on nothing else', () => {
    const set = challenge(PUZZLES);
    link(BEN)(set);
    const { table } = given(set.enter(ADA), start(), solve('NO'), solved());
    const marked = table.commits.flatMap(({ events }) => events).filter((event) => 'asOf' in event);
    expect(marked).toMatchObject([{ type: 'RoundEnded', asOf: 2 }]);
  });

  test.each([
    ['challenge-closed', BEN, 'over-by-closing'],
    ['entrant-removed', ADA, 'over-by-removal'],
  ])('is on an end as %s, which a later move is told', (reason, removed, refusal) => {
    const set = challenge(PUZZLES);
    const scenario = given(set.enter(ADA), start());
    remove(removed)(set);
    scenario
      .when(at(CLOSES, end()))
      .thenEvents({ reason: 'game-ended', answer: null, asOf: 2 }, { reason, seed: null, asOf: 2 });
    expect(reasonOf(send({ type: 'pass' }, ENTRANT), scenario)).toBe(refusal);
  });
});

test.each([
  ['the close', BEN, [0]],
  ['their removal', ADA, []],
])(
  'an entrant who has solved a puzzle, and is stopped by %s, wins only if they were not removed',
  (_, removed, winners) => {
    const set = challenge(PUZZLES);
    const scenario = given(set.enter(ADA), start(), solved());
    remove(removed)(set);
    scenario.when(at(CLOSES, end())).thenGame({ result: { winners } });
  },
);
