import { describe, expect, test } from 'vitest';
import { liveOf } from '../../../domain/challenge/live.ts';
import { puzzleTimes } from '../../../domain/challenge/log.ts';
import { playedIn } from '../../../domain/challenge/report.ts';
import { rankRoom } from '../../../domain/challenge/room.ts';
import { at, given as givenEntry, guess, iso, pass, solve, solved, spin, timedOut } from '../../support/given.ts';
import { EPOCH } from '../../support/table.ts';
import { ADA, BEN, CY, challenge, close, enters, given, limit, next, plays, sealed, start } from './given.ts';
import { live, opens, reveals } from './room.ts';

const seconds = (count) => EPOCH + count * 1_000;

describe("the host's facts", () => {
  test('a puzzle opens three seconds on, hidden', () => {
    given(live())
      .when(at(10, opens(1)))
      .thenFacts({
        type: 'PuzzleOpened',
        number: 1,
        category: null,
        clue: '3 letters',
        board: '___',
        startsAt: iso(13),
        endsAt: iso(73),
      });
  });

  test('a second press does nothing, however late', () => {
    given(live(), opens(1), at(5, reveals(1)), opens(2))
      .when(opens(1))
      .thenFacts()
      .when(opens(2))
      .thenFacts()
      .when(reveals(1))
      .thenFacts();
  });

  test.each([
    ['one that is not the next', [], opens(2), 'not-next-puzzle'],
    ['one that it does not have', [], opens(4), 'no-such-puzzle'],
    ['the next while one is open', [opens(1)], at(63, opens(2)), 'puzzle-still-open'],
    ['an answer before its puzzle', [opens(1)], reveals(2), 'puzzle-not-opened'],
    ['a puzzle after the close', [close()], opens(1), 'challenge-over'],
    ['a larger room', [], limit(301), 'room-too-large'],
  ])('it refuses %s', (_, before, deed, reason) => {
    given(live(), before).when(deed).thenRefused(reason);
  });

  test('a challenge that is not live has no puzzle to open', () => {
    given(challenge()).when(opens(1)).thenRefused('not-live');
  });

  test('time alone ends a puzzle, but only a fact shows its answer', () => {
    const { set } = given(live(), opens(1));
    expect(liveOf(set.state, 0, seconds(63))).toMatchObject({ phase: 'playing', answer: null });
    expect(liveOf(set.state, 0, seconds(63.001))).toMatchObject({ phase: 'between', answer: null });
    given(set, at(70, reveals(1)));
    expect(liveOf(set.state, 0, set.now)).toMatchObject({ phase: 'between', endsAt: iso(63), answer: 'CAT' });
    given(set, opens(2));
    expect(liveOf(set.state, 0, set.now)).toMatchObject({ phase: 'playing', number: 2, answer: null });
  });
});

describe('an entry', () => {
  const entry = (set, ...deeds) => givenEntry(given(set, enters(ADA), ...deeds).set.entries.get(ADA));

  test('waits for the host, and cannot start itself', () => {
    entry(live())
      .thenGame({ pace: 'host', actions: ['next'] })
      .when(start())
      .thenRefused('not-allowed-now')
      .when(next())
      .thenRefused('not-allowed-now');
  });

  test("is dealt the open puzzle with the room's times, however late it asks", () => {
    entry(live(), opens(1))
      .when(at(20, next()))
      .thenEvents(
        'GameStarted',
        { type: 'RoundStarted', number: 1, startsAt: iso(3), asOf: 2 },
        { type: 'ClockSet', deadline: iso(63) },
      );
  });

  test('takes no move in the countdown, and its deadline never moves', () => {
    entry(live(), opens(1))
      .when(next(), at(2, spin()))
      .thenRefused('not-allowed-now')
      .when(at(30, solve('COW')))
      .thenGame({ deadline: iso(63) });
  });

  test('waits after a solve, whose seconds run from the common start', () => {
    const { table } = entry(live(), opens(1))
      .when(at(20, next()), at(25, solved()))
      .thenGame({ actions: ['next'] })
      .when(next())
      .thenRefused('not-allowed-now');
    expect(table.state.attempts).toMatchObject([{ puzzle: 0, solved: true, seconds: 22 }]);
  });

  test('ends the puzzle that it left when that ended, and passes over those that it missed', () => {
    const deeds = [opens(1), plays(ADA, next()), at(13, reveals(1)), opens(2), at(20, reveals(2)), opens(3)];
    const { table } = entry(live(), deeds)
      .when(at(24, next()))
      .thenGame({ round: { number: 3, puzzle: 2 }, deadline: iso(83) });
    expect(table.state.attempts).toMatchObject([{ puzzle: 0, solved: false, seconds: 10 }]);
  });

  test.each([
    ['a solve', solve('CAT')],
    ['the letter that fills the board', guess('T')],
  ])('records %s after the reveal as late', (_, move) => {
    const set = live(['CAT', 'DOG'], { mode: 'count' });
    entry(set, opens(1), plays(ADA, next(), at(4, guess('C')), guess('A')), at(5, reveals(1)))
      .when(at(6, move))
      .thenGame({ lastRound: { reason: 'out-of-time', winner: null }, actions: ['next'] });
    expect(set.entries.get(ADA).commits.at(-1).command.late).toBe(true);
  });

  test('runs out at the common deadline', () => {
    entry(live(), opens(1))
      .when(next(), timedOut())
      .thenGame({ lastRound: { reason: 'out-of-time' }, actions: ['next'] });
  });

  test('ends with the last puzzle, even if that is its first', () => {
    entry(live(['CAT', 'DOG']), opens(1), at(4, reveals(1)), opens(2))
      .when(at(8, next()), solved())
      .thenGame({ status: 'ended' });
  });
});

describe('the room', () => {
  const roomOf = (set) =>
    rankRoom(
      new Map(Array.from(set.entries, ([id, { state }]) => [id, playedIn(state)])),
      puzzleTimes(set.state, set.now),
      set.state,
    );
  const first = [opens(1), enters(ADA, [next(), at(5, solved())]), enters(BEN, [next()]), enters(CY)];

  test('counts an unfinished round only once its puzzle has ended', () => {
    const { set } = given(live(), first);
    expect(roomOf(set)).toMatchObject([{ entrantId: ADA }]);
    given(set, at(10, reveals(1)));
    expect(roomOf(set)).toMatchObject([
      { entrantId: ADA, rank: 1 },
      { entrantId: BEN, rank: 2, played: 1, seconds: 7 },
    ]);
  });

  test('says who rose, and who is new', () => {
    const second = [
      at(10, reveals(1)),
      opens(2),
      plays(ADA, at(30, next()), pass()),
      plays(BEN, at(10, next()), at(14, solved())),
      plays(CY, at(14, next()), solved()),
      at(40, reveals(2)),
    ];
    const { set } = given(live(), first, second);
    expect(roomOf(set).map(({ entrantId, rank, previousRank }) => [entrantId, rank, previousRank])).toEqual([
      [BEN, 1, 2],
      [ADA, 2, 1],
      [CY, 3, null],
    ]);
  });

  test('a close in the middle of a puzzle counts its solves, and no round that it cut short', () => {
    const { set } = given(live(), first, at(10, close()), sealed());
    expect(
      set
        .exported()
        .slice(1)
        .map(({ standing }) => standing.played),
    ).toEqual([1, 0, 0]);
  });
});
