// The `game` object, and the parts that it shares with events.

import type { Game, PlayerView, RoundView } from '../../../domain/game/view.ts';
import { MOVE_TYPES } from '../../../domain/model/commands.ts';
import { BOT_LEVELS, MODES, type Rules } from '../../../domain/model/rules.ts';
import type { GameResult, RoundResult } from '../../../domain/model/state.ts';
import { LANGUAGES } from '../../../domain/text/alphabets.ts';
import * as s from './schema.ts';

const ROUND_ENDS = [
  ...(['solved', 'filled', 'accepted', 'wrong-solve', 'out-of-guesses', 'out-of-time', 'passed'] as const),
  ...(['all-locked-out', 'out-of-tiles', 'skipped', 'player-left'] as const),
] as const;

export const gameId = s.hex(32);
export const seat = s.about('A seat, counted from 0.', s.integer);
export const mode = s.named('Mode', s.openSet(MODES));
export const language = s.named('Language', s.openSet(LANGUAGES));
export const botLevel = s.named('BotLevel', s.openSet(BOT_LEVELS));
export const seating = s.named('Seating', s.openSet(['named', 'teams', 'open']));
export const roundKind = s.named('RoundKind', s.openSet(['word', 'jackpot', 'wheel', 'toss-up', 'bonus']));
export const roundEnd = s.named('RoundEndReason', s.openSet([...ROUND_ENDS, 'game-ended']));
export const gameEnd = s.named(
  'GameEndReason',
  s.openSet([...ROUND_ENDS, 'host', 'deserted', 'abandoned', 'commit-limit']),
);
export const pauseReason = s.named('PauseReason', s.openSet(['host', 'resting']));
export const letterKind = s.closedSet(['consonants', 'vowels']);
export const wedge = s.named('Wedge', s.either(s.integer, s.openSet(['lose-a-turn', 'bankrupt'])));
export const board = s.about('The answer in upper case, with `_` for each hidden letter.', s.string);

function rule<Type>(description: string, schema: s.Schema<Type>): s.Schema<NoInfer<Type> | undefined> {
  return s.optional(s.about(description, schema));
}

export const rules = s.named(
  'Rules',
  s.object<Rules>({
    leadSeconds: s.about('How long after a round starts its play opens.', s.number),
    wheel: rule('The wedges, each equally likely.', s.array(wedge)),
    maxGuesses: rule('How many letters may be called.', s.integer),
    seconds: rule('The time allowed in a `time` game.', s.number),
    vowelPrice: rule('What a vowel costs.', s.integer),
    rounds: rule('How many rounds are played at the wheel.', s.integer),
    turnSeconds: rule('How long a player has for each move. Null means no clock.', s.nullable(s.number)),
    botSeconds: rule('How long a bot waits before it moves.', s.number),
    topAmounts: rule("The wheel's highest wedge, round by round.", s.array(s.integer)),
    houseMinimum: rule('The least that solving a round at the wheel pays.', s.integer),
    tossUps: rule('How many toss-ups open the game.', s.integer),
    tossUpAmounts: rule('What the toss-ups pay, in order.', s.array(s.integer)),
    tileSeconds: rule("The wait between a toss-up's tiles.", s.number),
    buzzSeconds: rule('How long a player has to solve after a buzz.', s.number),
    bonusRound: rule('Whether the game ends with a bonus round.', s.boolean),
    bonusSeconds: rule("How long the bonus round's player has to solve.", s.number),
    bonusPrizes: rule('The bonus prizes, each equally likely.', s.array(s.integer)),
  }),
);

const player = s.object<PlayerView>({
  seat,
  name: s.string,
  bank: s.about("This round's money.", s.integer),
  winnings: s.about('Money kept from finished rounds.', s.integer),
  bot: s.optional(botLevel),
  vacant: s.about('Its player left or was removed.', s.flag),
});

const round = s.object<RoundView>({
  number: s.about('Counts from 1 among rounds of this kind.', s.integer),
  kind: roundKind,
  puzzle: s.about('Counts the puzzles dealt, from 0. It differs for every round of a game.', s.integer),
  startsAt: s.about('When play opens.', s.time),
  wheel: s.nullable(s.array(wedge)),
  exhausted: s.about('Which letters are all on the board.', s.array(letterKind)),
  amount: s.about('What a toss-up pays.', s.optional(s.integer)),
  tieBreak: s.flag,
  lockedOut: s.about('In a toss-up, the seats that may not buzz.', s.optional(s.array(seat))),
  owed: s.about(
    'In the bonus round, how many letters are still to be called.',
    s.optional(s.object<NonNullable<RoundView['owed']>>({ consonants: s.integer, vowels: s.integer })),
  ),
});

const roundResult = s.object<RoundResult>({
  kind: roundKind,
  number: s.integer,
  category: s.nullable(s.string),
  answer: s.string,
  reason: roundEnd,
  winner: s.nullable(seat),
  won: s.integer,
  prize: s.about("The bonus round's, won or not.", s.optional(s.integer)),
});

const gameResult = s.object<GameResult>({
  winners: s.array(seat),
  answer: s.about("The last puzzle's. Null if the game ended in its lobby.", s.nullable(s.string)),
  seconds: s.about('Playing time, less pauses.', s.number),
  reason: gameEnd,
});

export const game = s.named(
  'Game',
  s.object<Game>({
    id: gameId,
    mode,
    version: s.about("The newest commit's.", s.integer),
    status: s.closedSet(['lobby', 'playing', 'paused', 'ended']),
    paused: s.about('Why it is paused.', s.nullable(pauseReason)),
    resumableAt: s.about('From when any player may resume it. Null if only the host may.', s.nullable(s.time)),
    locked: s.about('Nobody can join, except in `unlockedSeat`.', s.boolean),
    unlockedSeat: s.about('The seat that one join may take although the game is locked.', s.nullable(seat)),
    seating,
    code: s.about('The join code.', s.nullable(s.string)),
    rules,
    language,
    alphabet: s.object<Game['alphabet']>({ letters: s.string, vowels: s.string }),
    round: s.nullable(s.named('Round', round)),
    category: s.nullable(s.string),
    clue: s.nullable(s.string),
    board: s.nullable(board),
    called: s.about("This round's letters, in the order of their calling.", s.array(s.string)),
    players: s.about('Indexed by seat.', s.array(s.named('Player', player))),
    turn: s.about('Null while a toss-up waits for a buzz, and outside a round.', s.nullable(seat)),
    actions: s.about(
      'The moves that are open from `round.startsAt` to `deadline`, by route name.',
      s.array(s.named('Action', s.openSet(MOVE_TYPES))),
    ),
    stake: s.about('The amount spun, while a letter is owed.', s.nullable(s.integer)),
    guesses: s.integer,
    misses: s.integer,
    guessesLeft: s.nullable(s.integer),
    deadline: s.about("When the turn runs out, or a toss-up's next tile turns.", s.nullable(s.time)),
    lastRound: s.nullable(s.named('RoundResult', roundResult)),
    result: s.nullable(s.named('GameResult', gameResult)),
    rematch: s.about('The game that these players went on to.', s.nullable(gameId)),
  }),
);
