// A game as clients see it: enough to draw a screen without folding any event.

import * as v from 'valibot';
import { about, closedSet, type Infer, type InferFields, integer, oneOf, optional, time, yes } from '../fields.ts';
import { MOVE_TYPES } from './commands.ts';
import { board, gameOutcome, letterKind, pauseReason, roundOutcome, roundPlan, seating } from './events.ts';
import { botLevel, gameId, gameLanguage, mode, seat } from './parts.ts';
import { rulesSchema, wedge } from './rules.ts';

const { kind, number, amount } = roundPlan;
const label = v.nullable(v.string());

export const player = v.object({
  seat,
  name: v.string(),
  ticket: about("Names this occupancy of the seat, as a token's start does. Not secret.", v.string()),
  bank: about("This round's money.", integer),
  winnings: about('Money kept from finished rounds.', integer),
  solved: about('How many rounds this seat has won.', integer),
  bot: v.optional(botLevel),
  vacant: optional('Its player left or was removed.', yes),
  joined: optional('A device has joined for this seat.', yes),
  removed: optional('The host removed its player, so a screen should not show the name.', yes),
});
export type PlayerView = Infer<typeof player>;

const roundDetails = {
  lockedOut: optional('In a toss-up, the seats that may not buzz.', v.array(seat)),
  owed: optional(
    'In the bonus round, how many letters are still to be called.',
    v.object({ consonants: integer, vowels: integer }),
  ),
};

/** What a kind of round adds to the view. */
export type RoundDetails = InferFields<typeof roundDetails>;

export const round = v.object({
  number,
  kind,
  puzzle: about('Counts the puzzles dealt, from 0. It differs for every round of a game.', integer),
  startsAt: about('When play opens.', time),
  wheel: v.nullable(v.array(wedge)),
  exhausted: about('Which letters the game has said are all on the board.', v.array(letterKind)),
  banks: about('Whether players build a bank in this round.', v.boolean()),
  amount,
  tieBreak: v.optional(yes),
  ...roundDetails,
});
export type RoundView = Infer<typeof round>;

export const roundResult = v.object({ kind, number, category: label, ...roundOutcome });
export type RoundResult = Infer<typeof roundResult>;

export const gameResult = v.object({
  ...gameOutcome,
  answer: about("The last puzzle's. Null if the game ended in its lobby, or while an entry keeps it hidden.", label),
});
export type GameResult = Infer<typeof gameResult>;

export const action = oneOf([...MOVE_TYPES, 'next']);

export const game = v.object({
  id: gameId,
  mode,
  version: about("The newest commit's.", integer),
  status: closedSet(['lobby', 'playing', 'paused', 'ended']),
  paused: about('Why it is paused.', v.nullable(pauseReason)),
  resumableAt: about('From when any player may resume it. Null if only the host may.', v.nullable(time)),
  locked: about('Nobody can join, except in `unlockedSeat`.', v.boolean()),
  unlockedSeat: about('The seat that one join may take although the game is locked.', v.nullable(seat)),
  seating,
  code: about('The join code.', label),
  challengeId: about('The challenge that this game is an entry of.', v.nullable(gameId)),
  pace: optional(
    'It is an entry of a live challenge, so `next` deals each puzzle that the host opens.',
    v.literal('host'),
  ),
  rulesVersion: integer,
  rules: rulesSchema,
  language: gameLanguage,
  alphabet: v.object({ letters: v.string(), vowels: v.string() }),
  round: v.nullable(round),
  category: label,
  clue: label,
  board: v.nullable(board),
  called: about("This round's letters, in the order of their calling.", v.array(v.string())),
  players: about('Indexed by seat.', v.array(player)),
  turn: about('Null while a toss-up waits for a buzz, and outside a round.', v.nullable(seat)),
  actions: about('The moves that are open from `round.startsAt` to `deadline`, by route name.', v.array(action)),
  passGivesUp: about('Whether `pass` gives the puzzle up, as it does in a game of one seat.', v.boolean()),
  stake: about('The amount spun, while a letter is owed.', v.nullable(integer)),
  guesses: integer,
  misses: about(
    'Wrong letters and wrong solves in this round. Rules version 1 counts only letters that were not bought.',
    integer,
  ),
  missesLeft: v.nullable(integer),
  guessesLeft: v.nullable(integer),
  deadline: about("When the turn runs out, or a toss-up's next tile turns.", v.nullable(time)),
  lastRound: v.nullable(roundResult),
  result: v.nullable(gameResult),
  rematch: about('The game that these players went on to.', v.nullable(gameId)),
});
export type Game = Infer<typeof game>;
export type Status = Game['status'];
