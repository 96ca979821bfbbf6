import { describe, expect, test } from 'vitest';
import { draw } from '../../../domain/model/secrets.ts';
import {
  at,
  buzz,
  given,
  guess,
  iso,
  leave,
  pass,
  ruling,
  send,
  show,
  solve,
  solved,
  spun,
  timedOut,
  timeout,
  vowel,
} from '../../support/given.ts';

const PUZZLES = Array.from({ length: 11 }, () => 'BLACK SHEEP PARTY');
const game = (rules, options) => show(PUZZLES, rules, options);
const wonBy = (seat) => [buzz(seat), solved()];
const missedBy = (...seats) => seats.flatMap((seat) => [buzz(seat), solve('no')]);
const roundsPlayed = (table) =>
  table.commits.flatMap(({ events }) => events.filter(({ type }) => type === 'RoundStarted').map(({ kind }) => kind));

describe('the game', () => {
  test('seats 2 to 8', () => {
    const names = (n) => ({ players: [...'ABCDEFGH'].slice(0, n) });
    expect(() => game({}, names(1))).toThrow(/seats 2 to 8/);
    expect([2, 8].map((n) => game({}, names(n)).game.players.length)).toEqual([2, 8]);
  });

  test('has at most 6 rounds', () => {
    expect(() => game({ rounds: 7 })).toThrow(/rules\.rounds/);
  });

  test('runs two toss-ups, three rounds and the bonus round', () => {
    const { table } = given(game(), wonBy(0), wonBy(1), solved(), solved(), solved());
    expect(roundsPlayed(table)).toEqual(['toss-up', 'toss-up', 'wheel', 'wheel', 'wheel', 'bonus']);
  });

  test('can do without toss-ups and the bonus round', () => {
    given(game({ tossUps: 0, rounds: 1, bonusRound: false }))
      .when(solved())
      .thenGame({ result: { winners: [0] } });
  });

  test('tells a host who supplies too few puzzles how many are needed', () => {
    expect(() => show(PUZZLES.slice(0, 6))).toThrow(/needs 7 puzzles.*has 6/);
  });
});

describe('rounds', () => {
  const atTheWheel = (rules) => game({ tossUps: 0, ...rules });

  test('the wheel has 24 wedges: two Bankrupts, one Lose a Turn, $500 to $900, and one top amount', () => {
    const { wheel } = atTheWheel().game.round;
    const having = (holds) => wheel.filter(holds).length;
    expect(wheel).toHaveLength(24);
    expect(having((wedge) => wedge === 'bankrupt')).toBe(2);
    expect(having((wedge) => wedge === 'lose-a-turn')).toBe(1);
    expect(having((wedge) => wedge >= 500 && wedge <= 900)).toBe(20);
  });

  test('the top amount is 2,500, 3,500, 3,500, then 5,000', () => {
    const table = atTheWheel({ rounds: 6 });
    const tops = Array.from({ length: 6 }, () => {
      const top = table.game.round.wheel.filter((wedge) => wedge > 900);
      solved()(table);
      return top;
    });
    expect(tops).toEqual([[2500], [3500], [3500], [5000], [5000], [5000]]);
  });

  test("a host's own wheel is spun as it is", () => {
    expect(atTheWheel({ wheel: [700] }).game.round.wheel).toEqual([700]);
  });

  test('a vowel that misses passes the turn, and one that hits keeps it', () => {
    given(atTheWheel(), spun(900), guess('p'))
      .when(vowel('a'))
      .thenGame({ turn: 0 })
      .when(vowel('o'))
      .thenGame({ turn: 1, banks: [1300, 0, 0] });
  });

  test("Bankrupt takes this round's bank, never earlier winnings", () => {
    given(game({ tossUps: 1 }), wonBy(0), spun(900), guess('p'))
      .when(spun('bankrupt'))
      .thenGame({ banks: [0, 0, 0], winnings: [1000, 0, 0] });
  });

  test('the solver keeps their bank, and at least $1,000', () => {
    given(atTheWheel(), spun(500), guess('b'))
      .when(solved())
      .thenGame({ winnings: [1000, 0, 0] })
      .when(spun(900), guess('p'), solved())
      .thenGame({ winnings: [1000, 1800, 0] });
  });

  test("the last toss-up's winner begins round 1, and the next seat begins each later round", () => {
    given(game(), wonBy(1))
      .when(wonBy(2))
      .thenGame({ round: { kind: 'wheel', number: 1 }, turn: 2 })
      .when(pass(), pass(), solved())
      .thenGame({ round: { number: 2 }, turn: 0 });
  });

  test('seat 0 begins when nobody won the last toss-up', () => {
    given(game(), wonBy(1))
      .when(missedBy(0, 1, 2))
      .thenGame({ round: { kind: 'wheel' }, turn: 0 });
  });
});

describe('toss-ups', () => {
  test('are worth $1,000, $2,000 and $3,000', () => {
    given(game({ tossUps: 3 }), wonBy(0), wonBy(1))
      .when(wonBy(2))
      .thenGame({ winnings: [1000, 2000, 3000] });
  });

  test('tiles turn one at a time, in a drawn order, with no grace', () => {
    const table = game();
    const hidden = [...table.game.board].flatMap((char, index) => (char === '_' ? [index] : []));
    const drawn = hidden[draw(table.secrets.seed, `tile:15:${table.state.hash}`, 15)];
    given(table)
      .thenGame({ turn: null, actions: ['buzz'], deadline: iso(2) })
      .when(at(1.999, timeout()))
      .thenRefused('not-due')
      .when(at(2, timeout()))
      .thenEvents({ type: 'TilesTurned', tiles: [{ at: drawn }] }, { type: 'ClockSet', deadline: iso(4) });
  });

  test('the first buzz stops the tiles and gives that player a short time to solve', () => {
    given(game())
      .when(at(1, buzz(1)))
      .thenGame({ turn: 1, actions: ['solve', 'pass'], deadline: iso(21) })
      .when(buzz(0))
      .thenRefused('not-your-turn')
      .when(at(5, timeout()))
      .thenRefused('not-due');
  });

  test('a buzz after a tile was due is not late', () => {
    given(game())
      .when(at(9, buzz(1)))
      .thenEvents('Buzzed', 'ClockSet');
  });

  test('a wrong answer locks the player out, and the tiles go on', () => {
    given(game(), buzz(1))
      .when(at(5, solve('no')))
      .thenGame({ turn: null, round: { lockedOut: [1] }, deadline: iso(7) })
      .when(buzz(1))
      .thenRefused('not-allowed-now');
  });

  test('a late answer locks the player out', () => {
    given(game(), buzz(1)).when(at(20.5, solved())).thenEvents('TimedOut', 'LockedOut', 'ClockSet');
  });

  test('a lock-out lasts for this toss-up only', () => {
    given(game(), missedBy(1), wonBy(0)).when(buzz(1)).thenGame({ turn: 1 });
  });

  test('nobody wins if all are locked out', () => {
    given(game())
      .when(missedBy(2, 0, 1))
      .thenGame({ lastRound: { winner: null, reason: 'all-locked-out' } });
  });

  test('nobody wins if the tiles run out', () => {
    given(game(), Array(14).fill(timedOut()))
      .thenGame({ round: { number: 1 } })
      .when(timedOut())
      .thenGame({ round: { number: 2 }, lastRound: { winner: null, reason: 'out-of-tiles' } });
  });

  test('nobody wins if the last player who could buzz leaves', () => {
    given(game(), missedBy(0, 1))
      .when(leave(2))
      .thenGame({ lastRound: { reason: 'all-locked-out' } });
  });

  test('the host must say who buzzed', () => {
    given(game())
      .when(send({ type: 'buzz' }))
      .thenRefused('invalid-request')
      .when(send({ type: 'buzz', seat: 5 }, { role: 'host' }))
      .thenRefused('not-your-turn')
      .when(send({ type: 'buzz', seat: 2 }, { role: 'host' }))
      .thenGame({ turn: 2 });
  });
});

describe('the tie-break', () => {
  const tied = () => given(game({ tossUps: 0, rounds: 2 }), solved(), solved());

  test('is a toss-up among the leaders, and its winner plays the bonus round', () => {
    tied()
      .thenGame({ round: { kind: 'toss-up', tieBreak: true, lockedOut: [2] } })
      .when(buzz(2))
      .thenRefused('not-allowed-now')
      .when(wonBy(1))
      .thenGame({ round: { kind: 'bonus' }, turn: 1 });
  });

  test('if nobody wins it, the finalist is drawn from the leaders', () => {
    const { table } = tied().when(missedBy(0, 1));
    expect(table.game.turn).toBe(draw(table.secrets.seed, `finalist:1:${table.commits.at(-1).prev}`, 2));
  });
});

describe('the bonus round', () => {
  const final = (rules) => given(game({ tossUps: 0, rounds: 1, ...rules }), pass(), solved());
  const letters = [...'bapc'].map((letter) => guess(letter));

  test('is for the player with the most winnings, and R S T L N E are given', () => {
    final().thenGame({ turn: 1, board: '_L___ S_EE_ __RT_', called: [...'RSTLNE'], actions: ['guess'] });
  });

  test('other alphabets name their own six', () => {
    const table = show(Array(3).fill('ВОСТОК'), { tossUps: 0, rounds: 1 }, { language: 'ru' });
    given(table)
      .when(solved())
      .thenGame({ board: 'ВОСТО_', called: [...'НТСРВО'] });
  });

  test('three consonants and a vowel turn together after the last', () => {
    final()
      .when(letters.slice(0, 3))
      .thenEvents({ type: 'LetterGuessed', held: true, tiles: [] })
      .thenGame({ board: '_L___ S_EE_ __RT_', round: { owed: { consonants: 1, vowels: 0 } } })
      .when(letters[3])
      .thenGame({ board: 'BLAC_ S_EEP PART_', actions: ['solve', 'pass'], deadline: iso(40) });
  });

  test('a second vowel, a fourth consonant and a given letter are refused', () => {
    final().when(guess('a'), guess('o')).thenRefused('not-a-consonant');
    final().when(guess('b'), guess('c'), guess('d'), guess('f')).thenRefused('not-a-vowel');
    final().when(guess('r')).thenRefused('already-called');
  });

  test('the player may try as often as they like before the deadline', () => {
    final({ bonusPrizes: [25_000] })
      .when(letters, at(10, solve('no')), at(20, solve('still no')))
      .thenGame({ status: 'playing', deadline: iso(40) })
      .when(at(40, solved()))
      .thenGame({ winnings: [0, 26_000, 0], result: { winners: [1] } });
  });

  test('the prize is drawn at the start and shown at the end, won or not', () => {
    const bonusPrizes = [111_111, 222_222, 333_333];
    const scenario = final({ bonusPrizes });
    const { table } = scenario;
    const prize = bonusPrizes[draw(table.secrets.seed, `prize:1:${table.commits.at(-1).prev}`, 3)];
    scenario.when(letters);
    expect(JSON.stringify(table.commits.slice(1))).not.toContain(String(prize));
    scenario
      .when(timedOut())
      .thenGame({ lastRound: { prize, won: 0 }, winnings: [0, 1000, 0], result: { winners: [1] } });
  });

  test('a player too slow to call their letters plays on with those that they called', () => {
    final({ turnSeconds: 30 })
      .when(guess('p'), timedOut())
      .thenGame({ board: '_L___ S_EEP P_RT_', actions: ['solve', 'pass'] });
  });

  test('it cannot be handed to another seat', () => {
    final()
      .when(ruling('turn', { seat: 0 }))
      .thenRefused('not-allowed-now')
      .when(ruling('accept', { seat: 0 }))
      .thenRefused('not-your-turn');
  });
});
