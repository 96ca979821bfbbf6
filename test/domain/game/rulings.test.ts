import { describe, expect, test } from 'vitest';
import { timersFor } from '../../../domain/game/timers.ts';
import {
  at,
  classic,
  given,
  guess,
  iso,
  pass,
  ruling,
  send,
  show,
  solve,
  solved,
  spun,
  timedOut,
  timeout,
} from '../../support/given.ts';
import { EPOCH } from '../../support/table.ts';

const PLAYER = { role: 'player', seat: 0 };
const timed = () => classic('STAR WARS', { turnSeconds: 30 });

describe('the host', () => {
  test('pauses, which stops moves and clocks until resume', () => {
    given(timed())
      .when(at(10, ruling('pause')))
      .thenGame({ status: 'paused', paused: 'host', actions: [], deadline: null })
      .when(at(500, pass()))
      .thenRefused('not-allowed-now')
      .when(timeout())
      .thenRefused('not-due')
      .when(send({ type: 'resume' }, PLAYER))
      .thenRefused('forbidden')
      .when(ruling('resume'))
      .thenGame({ status: 'playing', deadline: iso(520) });
  });

  test('gives the turn during a pause, and that seat has its whole time', () => {
    given(timed(), spun(500), at(10, ruling('pause')), at(50, ruling('turn', { seat: 1 })))
      .when(at(100, ruling('resume')))
      .thenGame({ turn: 1, stake: null, deadline: iso(130) });
  });

  test('moves money that went to the wrong seat, never below $0', () => {
    const adjust = (seat, amount, account) => ruling('adjust', { seat, amount, reason: 'Wrong team', account });
    given(classic('STAR WARS'), spun(500), guess('s'))
      .when(adjust(0, -1001))
      .thenRefused('insufficient-funds')
      .when(adjust(0, -1000), adjust(1, 1000))
      .thenEvents({ type: 'BankAdjusted', reason: 'Wrong team' })
      .when(adjust(1, 50, 'winnings'))
      .thenGame({ banks: [0, 1000], winnings: [0, 50] })
      .when(adjust(4, 1))
      .thenRefused('invalid-request');
  });

  test('accepts a spoken answer, also from a seat whose typing lost it the turn', () => {
    given(classic('STAR WARS'), spun(500), guess('s'), solve('star wras'))
      .when(ruling('accept', { seat: 0 }))
      .thenEvents('AnswerAccepted', { type: 'RoundEnded', reason: 'accepted', won: 1000 }, 'GameEnded');
  });

  test('skips to a spare puzzle, and without one the game moves on', () => {
    given(classic(['STAR WARS', 'JAWS', 'UP'], { rounds: 2 }), spun(500), guess('s'))
      .when(ruling('skip'))
      .thenGame({ round: { number: 1 }, board: '____', banks: [0, 0], lastRound: { answer: 'STAR WARS' } })
      .when(ruling('skip'))
      .thenGame({ round: { number: 2 }, board: '__' })
      .when(ruling('skip'))
      .thenGame({ result: { winners: [], reason: 'skipped' } });
  });

  test.each(['turn', 'accept', 'skip', 'peek'])('cannot %s on a puzzle that has ended meanwhile', (type) => {
    given(classic(['JAWS', 'UP'], { rounds: 2 }), solved())
      .when(ruling(type, { seat: 0, puzzle: 0 }))
      .thenRefused('not-allowed-now')
      .when(ruling(type, { seat: 0, puzzle: 1 }))
      .thenGame({ version: 3 });
  });

  test('looks at the answer, and the log records only the look', () => {
    const { table } = given(classic('STAR WARS')).when(ruling('peek')).thenEvents('AnswerViewed');
    expect(JSON.stringify(table.commits)).not.toContain('STAR');
  });

  test.each([
    'start',
    'pause',
    'resume',
    'turn',
    'adjust',
    'accept',
    'skip',
    'remove',
    'lock',
    'unlock',
    'peek',
    'bot',
    'end',
  ])('alone may %s', (type) => {
    given(classic('STAR WARS'))
      .when(send({ type, seat: 1 }, PLAYER))
      .thenRefused('forbidden');
  });

  test('announces a rematch, the only thing that may follow the end', () => {
    given(classic('STAR WARS'))
      .when(ruling('rematch', { gameId: 'next' }))
      .thenRefused('not-allowed-now')
      .when(solved(), ruling('peek'))
      .thenRefused('game-over')
      .when(ruling('rematch', { gameId: 'next' }))
      .thenEvents('RematchStarted')
      .thenGame({ rematch: 'next', status: 'ended' });
  });
});

describe('a game comes to rest', () => {
  test('when every person has timed out twice running, and then a player may wake it', () => {
    const scenario = given(timed(), timedOut(), timedOut(), timedOut()).thenGame({ status: 'playing' });
    scenario.when(timedOut()).thenGame({ status: 'paused', paused: 'resting' });
    expect(timersFor(scenario.table.state)).toEqual([]);
    scenario.when(send({ type: 'resume' }, PLAYER), timedOut()).thenGame({ status: 'playing' });
  });

  test('but not while one person still moves', () => {
    given(timed())
      .when(Array(5).fill([timedOut(), pass()]).flat())
      .thenGame({ status: 'playing' });
  });

  test("after 200 commits with no person's command", () => {
    given(classic('STAR WARS', {}, { players: [{ bot: 'easy' }] }), Array(199).fill(pass()))
      .thenGame({ status: 'playing' })
      .when(pass())
      .thenGame({ paused: 'resting' });
  });

  test('and after 30 days with no commit, timeout ends it', () => {
    const days = 30 * 24 * 3600;
    given(classic('STAR WARS'), ruling('pause'))
      .when(at(days - 1, timeout()))
      .thenRefused('not-due')
      .when(at(days, timeout()))
      .thenGame({ result: { reason: 'abandoned', answer: 'STAR WARS' } });
  });
});

test('the 5,000th commit ends a game with no winner', () => {
  given(classic(['UP', 'JAWS'], { rounds: 2 }), solved(), Array(4997).fill(pass()))
    .thenGame({ version: 4999, status: 'playing' })
    .when(pass())
    .thenGame({ version: 5000, result: { reason: 'commit-limit', winners: [] } });
});

test("a bot's turn prompts the bot, and sets no deadline, which would only cost an invocation", () => {
  const { table } = given(classic('UP', { leadSeconds: 5 }, { players: [{ bot: 'easy' }, 'Ada'] }));
  expect(timersFor(table.state)).toMatchObject([{ kind: 'bot', version: 1, dueAt: EPOCH + 7_000 }]);
});

test.each([0.3, 1, 1.5, 2, 5])('with a tile every %d s, bots are prompted a whole second before it', (tileSeconds) => {
  const table = show(Array(7).fill('UP'), { tileSeconds }, { players: [{ bot: 'easy' }, 'Ada'] });
  const [bot, tile] = timersFor(table.state).map(({ dueAt }) => Math.ceil((dueAt - EPOCH) / 1000));
  expect(bot).toBeLessThan(tile);
});
