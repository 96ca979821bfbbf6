import { describe, expect, it } from 'vitest';
import { chooseMove } from '../../../domain/bots/choose.ts';
import { BOT_LEVELS } from '../../../domain/model/names.ts';
import { must } from '../../support/table.ts';
import { bonusBoard, movesOver, tossUpBoard, wheelBoard } from './boards.ts';
import { botTable, dictionary, playOut } from './simulation.ts';

const typesOf = (moves) => new Set(moves.map((move) => move?.type ?? null));
const shareOf = (moves, type) => moves.filter((move) => move?.type === type).length / moves.length;
const lettersOf = (moves) => new Set(moves.map(({ letter }) => letter));

describe('a bot', () => {
  it('makes the same move in two games that differ only in their secrets', () => {
    const [one, other] = ['STAR WARS', 'MOON WALK'].map((answer) =>
      botTable({ mode: 'classic', levels: ['easy'], puzzles: [answer], rules: { wheel: [500] } }),
    );
    for (const table of [one, other]) must(table.send({ type: 'spin' }));
    const move = chooseMove(one.game, 0, dictionary);
    expect(move.type).toBe('guess');
    expect(chooseMove(other.game, 0, dictionary)).toEqual(move);
  });

  it("has no move for a person's seat, out of turn or in a paused game", () => {
    const game = wheelBoard('____ ____');
    expect(chooseMove({ ...game, players: [{ seat: 0, name: 'Ada', bank: 0 }] }, 0, dictionary)).toBeNull();
    expect(chooseMove(game, 1, dictionary)).toBeNull();
    expect(chooseMove({ ...game, status: 'paused', actions: [] }, 0, dictionary)).toBeNull();
  });

  it.each([
    'CAFÉ AU LAIT',
    'ROUTE 66',
    'SALT & PEPPER',
    'DON’T STOP',
    "ROCKIN' THE DOG'S YO-YO!",
    '(A+B) [X]* \\ ^$',
    'RHYTHM',
    'I',
    '🎉 PARTY TIME',
    'Z'.repeat(120),
  ])('solves %s in the end', (answer) => {
    const table = playOut(botTable({ mode: 'classic', levels: ['expert', 'easy'], puzzles: [answer] }));
    expect(table.state.result.reason).toBe('solved');
  });
});

describe('at the wheel', () => {
  it('an expert calls the letter that the words point to', () => {
    expect(lettersOf(movesOver(wheelBoard('_IGSAW', { actions: ['guess'] })))).toEqual(new Set(['J']));
  });

  it('an easy bot calls many letters, and never one that was called', () => {
    const letters = lettersOf(movesOver(wheelBoard('_I_SAW PU__LE', { level: 'easy', actions: ['guess'] })));
    expect(letters.size).toBeGreaterThan(8);
    expect([...letters].filter((letter) => 'SWPLAEIOU'.includes(letter))).toEqual([]);
  });

  it('buys a vowel that is likely to be there, and spins rather than buy one that is not', () => {
    expect(movesOver(wheelBoard('TH_ ___ST', { bank: 1000 }))[0]).toEqual({ type: 'vowel', letter: 'E' });
    expect(typesOf(movesOver(wheelBoard('_E__E_ _A_E', { bank: 1000, called: 'IO' })))).toEqual(new Set(['spin']));
  });

  it('spins again on a known answer while it has little to lose, and solves once Bankrupt would hurt', () => {
    const known = (bank) => movesOver(wheelBoard('GR_SSHO__ER', { mode: 'show', bank }));
    expect(typesOf(known(1000))).toEqual(new Set(['spin']));
    expect(shareOf(known(20_000), 'solve')).toBeGreaterThan(0.5);
  });

  it('does not spin for more money in a game of one puzzle', () => {
    expect(shareOf(movesOver(wheelBoard('GR_SSHO__ER', { bank: 0 })), 'solve')).toBeGreaterThan(0.5);
  });

  it('waits for more of the board the easier it is', () => {
    const solvers = (board) =>
      BOT_LEVELS.filter((level) => typesOf(movesOver(wheelBoard(board, { level }))).has('solve'));
    expect(solvers('___AWB____')).toEqual([]);
    expect(solvers('S_R_WB_RR_')).toEqual(['expert']);
    expect(solvers('STRAWB_RR_')).toEqual(['normal', 'expert']);
    expect(solvers('STRAWBERRY BUTTER_L_ES')).toEqual(['easy', 'normal', 'expert']);
  });

  it.each(BOT_LEVELS)('%s reads out a full board at once', (level) => {
    const moves = movesOver(wheelBoard('ZORBLAT', { level, exhausted: ['consonants', 'vowels'] }));
    expect(new Set(moves.map(({ answer }) => answer))).toEqual(new Set(['ZORBLAT']));
  });

  it('does not give a listed answer when the game says that a consonant is still hidden', () => {
    expect(typesOf(movesOver(wheelBoard('STRAWB_RRY')))).toEqual(new Set(['spin']));
  });

  it('never makes one wrong solve three versions running while it could call a letter', () => {
    const moves = movesOver(wheelBoard('STRAWBERRY SAN_WICHES', { exhausted: ['vowels'] }));
    expect(typesOf(moves)).toContain('solve');
    expect(moves.map(({ type }) => type).join()).not.toContain('solve,solve,solve');
  });

  it.each(BOT_LEVELS)('%s tries every vowel when it can get no letter, though its list suggests one', (level) => {
    const moves = movesOver(wheelBoard('TH_RD', { level, exhausted: ['consonants'] }), 2000);
    const answers = moves.flatMap(({ answer }) => answer ?? []);
    expect(new Set(answers)).toEqual(new Set(['THARD', 'THERD', 'THIRD', 'THORD', 'THURD']));
    expect(answers.filter((answer) => answer === 'THIRD').length).toBeGreaterThan(answers.length / 2);
  });
});

describe('in a toss-up', () => {
  it('buzzes when it is sure and enough shows for its level', () => {
    const buzzers = (board) =>
      BOT_LEVELS.filter((level) => typesOf(movesOver(tossUpBoard(board, { level }))).has('buzz'));
    expect(buzzers('__R_W____Y')).toEqual([]);
    expect(buzzers('S_R_WB__RY')).toEqual(['expert']);
    expect(buzzers('STR_WB_RRY')).toEqual(['normal', 'expert']);
    expect(buzzers('STR_WBERRY')).toEqual(['easy', 'normal', 'expert']);
    expect(buzzers('_A_E _I_E')).toEqual([]);
  });

  it('does not buzz when it is locked out', () => {
    expect(typesOf(movesOver(tossUpBoard('STR_WBERRY', { lockedOut: [0] })))).toEqual(new Set([null]));
  });

  it('knows that a letter which shows may also be hidden', () => {
    expect(movesOver(tossUpBoard('STRAWBE_RY', { buzzed: true }))[0]).toEqual({ type: 'solve', answer: 'STRAWBERRY' });
  });
});

describe('in the bonus round', () => {
  /** The bot's bonus commands in games that reach the round at many different versions. */
  const bonusRounds = (answer) =>
    Array.from({ length: 12 }, (_, seed) => {
      const puzzles = ['A PIECE OF CAKE', answer, answer, answer, answer].map((text, at) =>
        at < 2 ? text : `${text} ${at}`,
      );
      const rules = { rounds: 1, tossUps: 0, botSeconds: 0 };
      const { frames } = playOut(botTable({ mode: 'show', levels: ['expert', 'easy'], puzzles, rules, seed }));
      return frames
        .filter((_, at) => frames[at - 1]?.state.round.plan.kind === 'bonus')
        .map(({ commit }) => commit.command);
    });

  it('calls four letters and gives its best answer first', () => {
    for (const commands of bonusRounds('STRAWBERRIES')) {
      expect(commands.map(({ type }) => type)).toEqual(['guess', 'guess', 'guess', 'guess', 'solve']);
    }
  });

  it('gives up after three different answers, though the clock stands still', () => {
    for (const commands of bonusRounds('ZUQ VUX JIQ')) {
      expect(commands.slice(4).map(({ type }) => type)).toEqual(['solve', 'solve', 'solve', 'pass']);
      expect(new Set(commands.flatMap(({ answer }) => answer ?? [])).size).toBe(3);
    }
  });

  it('comes round to its pass from any version', () => {
    expect(shareOf(movesOver(bonusBoard('_A_E _I_E')), 'pass')).toBe(1 / 4);
  });
});
