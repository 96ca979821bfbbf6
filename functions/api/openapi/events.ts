import type { EventFields, EventType, GameEvent, Occupant } from '../../../domain/model/events.ts';
import type { Alphabet } from '../../../domain/text/alphabets.ts';
import type { Tile } from '../../../domain/text/board.ts';
import * as g from './game.ts';
import * as s from './schema.ts';

const { seat } = g;
const hash = s.hex(64);
const deadline = s.nullable(s.time);
const ticket = s.about('Names this occupancy of the seat. It is not a secret.', s.string);
const puzzle = s.about('An index into `puzzleCommitments`.', s.integer);
const occupant = { seat, name: s.string, ticket, bot: s.optional(g.botLevel) };

const tiles = s.array(
  s.named('Tile', s.object<Tile>({ at: s.about('Counts code points from 0.', s.integer), char: s.string })),
);

const alphabet = s.object<Alphabet>({
  letters: s.string,
  vowels: s.string,
  and: s.about('The word that `&` stands for.', s.string),
  bonusLetters: s.string,
  capitals: s.about("Capitals that are not Unicode's default.", s.optional(s.dictionary(s.string))),
  folds: s.about('Accented letters that are not played as their base letter.', s.optional(s.dictionary(s.string))),
});

type Described<Type extends EventType> = readonly [meaning: string, fields: s.Fields<EventFields[Type]>];

export const EVENTS: { readonly [Type in EventType]: Described<Type> } = {
  GameCreated: [
    'Opens every log, and commits the server to its seed and puzzles.',
    {
      mode: g.mode,
      rulesVersion: s.integer,
      rules: g.rules,
      language: g.language,
      alphabet: s.named('Alphabet', alphabet),
      seating: g.seating,
      players: s.array(s.named('Occupant', s.object<Occupant>({ ...occupant, vacant: s.flag }))),
      pack: s.about('Null when the host supplied the puzzles.', s.nullable(s.string)),
      seedCommitment: s.about("SHA-256 of the seed's 32 bytes.", hash),
      puzzleCommitments: s.about('SHA-256 of each `<salt>:<answer>`, in playing order.', s.array(hash)),
      code: s.optional(s.string),
      previous: s.optional(g.gameId),
    },
  ],
  PlayerJoined: [
    'A person or a bot took a seat.',
    { ...occupant, returning: s.about('Another device, for a seat that is already taken.', s.flag) },
  ],
  PlayerLeft: ['A player gave up their seat.', { seat }],
  GameStarted: ['Play began, and the game is locked.', {}],
  RoundStarted: [
    'A puzzle was dealt, and every bank is 0.',
    {
      kind: g.roundKind,
      number: s.integer,
      turn: s.nullable(seat),
      wheel: s.optional(s.array(g.wedge)),
      amount: s.about('What a toss-up pays.', s.optional(s.integer)),
      contenders: s.about('In a tie-break, the only seats that may buzz.', s.optional(s.array(seat))),
      drawnFrom: s.about('The hash of the commit that the bonus prize is drawn from.', s.optional(hash)),
      puzzle,
      category: s.nullable(s.string),
      clue: s.nullable(s.string),
      board: g.board,
      startsAt: s.time,
    },
  ],
  ClockSet: ['The deadline changed.', { deadline }],
  Spun: [
    'The wheel was spun.',
    {
      seat,
      n: s.about("Counts the game's spins from 1.", s.integer),
      entropy: s.string,
      index: s.about("The wedge's place on the round's wheel.", s.integer),
      wedge: g.wedge,
    },
  ],
  WentBankrupt: ["A spin emptied a player's bank.", { seat, lost: s.integer }],
  LetterGuessed: [
    'A letter was called.',
    {
      seat,
      letter: s.string,
      earned: s.integer,
      tiles,
      repeat: s.about('It had been called before.', s.flag),
      held: s.about('A bonus-round letter, whose tiles turn later.', s.flag),
    },
  ],
  VowelBought: ['A vowel was bought.', { seat, letter: s.string, cost: s.integer, tiles }],
  LettersGiven: ["The bonus round's free letters turned.", { letters: s.array(s.string), tiles }],
  TilesTurned: ["A toss-up's next tile turned, or the bonus round's called letters did.", { tiles }],
  LettersExhausted: ['No consonant, or no vowel, is still hidden.', { letters: g.letterKind }],
  SolveAttempted: ['A player tried to solve.', { seat, answer: s.string, correct: s.boolean }],
  Passed: ['A player passed.', { seat }],
  TurnPassed: [
    'The turn went to the next seat.',
    {
      from: seat,
      to: seat,
      reason: s.openSet(['lose-a-turn', 'bankrupt', 'miss', 'wrong-solve', 'pass', 'timeout', 'player-left']),
    },
  ],
  Buzzed: ['A player claimed a toss-up.', { seat }],
  LockedOut: ['A player is out of this toss-up.', { seat }],
  TimedOut: ["A player's deadline passed.", { seat }],
  RoundEnded: [
    "A round ended, which opens its puzzle's commitment.",
    {
      reason: g.roundEnd,
      winner: s.nullable(seat),
      won: s.about("Added to the winner's winnings.", s.integer),
      answer: s.string,
      salt: s.hex(32),
      prize: s.about("The bonus round's, won or not.", s.optional(s.integer)),
    },
  ],
  GameEnded: [
    "The game ended, which opens the seed's commitment.",
    { reason: g.gameEnd, winners: s.array(seat), seconds: s.number, seed: s.hex(64) },
  ],
  RematchStarted: ['The same tokens now play another game. No other event follows `GameEnded`.', { gameId: g.gameId }],
  GamePaused: ['The host paused the game, or it came to rest.', { reason: g.pauseReason }],
  GameResumed: ["Play goes on, with the round's times moved on by the pause.", { startsAt: s.time, deadline }],
  TurnGiven: ['The host gave the turn to a seat.', { seat }],
  BankAdjusted: [
    "The host changed a seat's money.",
    { seat, account: s.closedSet(['bank', 'winnings']), amount: s.integer, reason: s.string },
  ],
  AnswerAccepted: ['The host accepted a spoken answer.', { seat }],
  PuzzleSkipped: [
    'The host skipped the puzzle.',
    { redealt: s.about('The round is played again on a spare puzzle.', s.boolean) },
  ],
  PlayerRemoved: ['The host removed a player.', { seat }],
  GameLocked: ['Nobody else can join: the host said so, or the one join for a seat was made.', {}],
  GameUnlocked: ['The host let people join, or let one device join for `seat`.', { seat: s.optional(seat) }],
  AnswerViewed: ['The host looked at the answer.', { puzzle }],
};

/** The member of an open union that stands for all that a later release adds. */
export function otherThan(name: string, types: readonly string[]): s.Untyped {
  const type = { json: { type: 'string', not: { enum: types } }, components: {} };
  return s.named(name, s.about('A type that a later release added.', s.objectOf({ type })));
}

export const event = s.named(
  'Event',
  s.about(
    'Event types are an open set. A client that meets one that it does not know fetches the game again.',
    s.union<GameEvent>([
      ...Object.entries(EVENTS).map(([type, [meaning, fields]]) =>
        s.named(type, s.about(meaning, s.objectOf({ type: s.constant(type), ...fields }))),
      ),
      otherThan('OtherEvent', Object.keys(EVENTS)),
    ]),
  ),
);
