// Every event, once. No event holds a secret before its time. A move's path imports only the types.

import * as v from 'valibot';
import {
  about,
  closedSet,
  hex,
  type Infer,
  type InferFields,
  integer,
  list,
  oneOf,
  optional,
  text,
  time,
  yes,
} from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { alphabet } from '../text/alphabet.ts';
import type { Tile } from '../text/board.ts';
import { ENTRY_ENDS } from './names.ts';
import { botLevel, gameId, gameLanguage, hash, mode, packName, rulesVersion, seat, version } from './parts.ts';
import { rulesSchema, wedge } from './rules.ts';

export const roundKind = oneOf(['word', 'jackpot', 'wheel', 'toss-up', 'bonus']);
export type RoundKindName = Infer<typeof roundKind>;

/** How seats are filled: `named` at creation, `teams` that any number of devices join, or `open` to whoever joins. */
export const seating = oneOf(['named', 'teams', 'open']);
export type Seating = Infer<typeof seating>;

/** `resting` is a game that paused itself because nobody was playing. */
export const pauseReason = oneOf(['host', 'resting']);
export const letterKind = closedSet(['consonants', 'vowels']);

// biome-ignore format: a list of words
const ROUND_ENDS = [
  'solved', 'filled', 'accepted', 'wrong-solve', 'out-of-guesses', 'out-of-time', 'passed', 'all-locked-out',
  'out-of-tiles', 'skipped', 'player-left', 'out-of-misses', 'stalemate',
] as const;
const EARLY_ENDS = ['host', 'deserted', 'abandoned', 'commit-limit', ...ENTRY_ENDS] as const;

export const roundEndReason = oneOf([...ROUND_ENDS, 'game-ended']);
export type RoundEndReason = Infer<typeof roundEndReason>;

/** Why a game stopped before its last round was played out. */
export type EarlyEndReason = (typeof EARLY_ENDS)[number];

/** A game that ran its course ends for the reason that its last round did. */
export const gameEndReason = oneOf([...ROUND_ENDS, ...EARLY_ENDS]);
export type GameEndReason = Infer<typeof gameEndReason>;

const turnPassReason = oneOf(['lose-a-turn', 'bankrupt', 'miss', 'wrong-solve', 'pass', 'timeout', 'player-left']);
export type TurnPassReason = Infer<typeof turnPassReason>;

const sitter = {
  seat,
  // A name is measured before it is normalised, which can make it up to three times as long.
  name: text(LIMITS.name * 3),
  ticket: about(
    'Names this occupancy of the seat. A token is made for one ticket, so it dies when the seat is vacated. Not secret.',
    v.pipe(
      v.string('must be text'),
      v.regex(/^([0-9a-f]{12}|[0-9a-f]{48})?$/, 'must be empty, or 12 or 48 hex digits'),
    ),
  ),
  bot: v.optional(botLevel),
};

export const occupant = v.strictObject({ ...sitter, vacant: v.optional(yes) });
export type Occupant = Infer<typeof occupant>;

export const roundPlan = {
  kind: roundKind,
  number: about('Counts from 1 among rounds of this kind.', integer),
  turn: about('Who begins. Nobody does in a toss-up.', v.nullable(seat)),
  wheel: v.optional(v.array(wedge)),
  amount: optional('What a toss-up pays.', integer),
  contenders: optional('In a tie-break, the only seats that may buzz.', v.array(seat)),
  drawnFrom: optional('In the bonus round, what the prize is drawn from, with the seed.', hash),
};

/** What a mode says about a round before its puzzle is dealt. */
export type RoundPlan = InferFields<typeof roundPlan>;

const also = optional('The other answers that a solve could give.', v.array(v.string()));

export const roundOutcome = {
  reason: roundEndReason,
  winner: v.nullable(seat),
  won: about("Added to the winner's winnings.", integer),
  answer: about('Null for a puzzle that an entry missed, until its challenge closes.', v.nullable(v.string())),
  also,
  prize: optional("The bonus round's, won or not.", integer),
};

export const gameOutcome = {
  reason: gameEndReason,
  winners: v.array(seat),
  seconds: about('Playing time, less pauses.', v.number()),
};

export const tile: v.GenericSchema<Tile> = v.object({
  at: about('Counts code points from 0.', integer),
  char: v.string(),
});
export const board = about('The answer in upper case, with `_` for each hidden letter.', v.string());

const tiles = v.array(tile);
const deadline = v.nullable(time);
const puzzle = about('An index into `puzzleCommitments`.', integer);

export const reveal = about('When an entry shows the answers that it missed.', closedSet(['at-close', 'at-once']));
export const pace = about(
  'With `host` it is live: the host opens each puzzle for everybody at once. With `own`, each entrant plays when they like.',
  closedSet(['own', 'host']),
);
const asOf = optional("In an entry, the version of its challenge's log that this was decided on.", version);

const entryTerms = {
  challengeId: about('In an entry of a challenge, the challenge.', hex(32)),
  entrantId: hex(16),
  termsHash: about("The hash of the first fact in the challenge's log.", hash),
  opensAt: about('The entry cannot be started before this.', time),
  reveal: v.optional(reveal),
  pace: optional('Its challenge is live.', v.literal('host', 'must be "host"')),
  seriesId: optional("The challenge's series. The entrant's id is then that of its member.", hex(32)),
  hostHeldToken: optional('The host or the operator made the entry, and so was given its token.', yes),
};

/** What makes a game an entry of a challenge. */
export type EntryTerms = InferFields<typeof entryTerms>;

function event<Fields extends v.ObjectEntries>(meaning: string, fields: Fields): { meaning: string; fields: Fields } {
  return { meaning, fields };
}

export const EVENTS = {
  // An audit takes this one event as it is recorded, so its fields have bounds.
  GameCreated: event('Opens every log, and commits the server to its seed and puzzles.', {
    mode,
    rulesVersion,
    rules: rulesSchema,
    language: gameLanguage,
    alphabet,
    seating,
    players: v.pipe(
      v.array(occupant, 'must be a list'),
      v.maxLength(LIMITS.seats, `must seat at most ${LIMITS.seats}`),
    ),
    pack: about('Null when the host supplied the puzzles.', v.nullable(packName)),
    seedCommitment: about("SHA-256 of the seed's 32 bytes.", hash),
    puzzleCommitments: about(
      'In playing order, SHA-256 of `<salt>:<answer>`, with a line feed and each of `also` after it.',
      list(hash, LIMITS.puzzles),
    ),
    code: v.optional(text(LIMITS.name)),
    previous: v.optional(gameId),
    ...v.partial(v.object(entryTerms)).entries,
  }),
  PlayerJoined: event('A person or a bot took a seat.', {
    ...sitter,
    returning: optional("Another device for a seat that is taken: a team's, or one whose device was lost.", yes),
  }),
  PlayerLeft: event('A player gave up their seat.', { seat }),
  GameStarted: event('Play began, and the game is locked.', {}),
  RoundStarted: event('A puzzle was dealt, and every bank is 0.', {
    ...roundPlan,
    puzzle,
    category: v.nullable(v.string()),
    clue: v.nullable(v.string()),
    board,
    startsAt: time,
    asOf,
  }),
  ClockSet: event('The deadline changed.', { deadline }),
  Spun: event('The wheel was spun.', {
    seat,
    n: about("Counts the game's spins from 1.", integer),
    entropy: v.string(),
    index: about("The wedge's place on the round's wheel.", integer),
    wedge,
  }),
  WentBankrupt: event("A spin emptied a player's bank.", { seat, lost: integer }),
  LetterGuessed: event('A letter was called.', {
    seat,
    letter: v.string(),
    earned: integer,
    tiles,
    repeat: optional('It had been called before.', yes),
    held: optional('A bonus-round letter, whose tiles turn later with the others.', yes),
  }),
  VowelBought: event('A vowel was bought.', { seat, letter: v.string(), cost: integer, tiles }),
  LettersGiven: event("The bonus round's free letters turned.", { letters: v.array(v.string()), tiles }),
  TilesTurned: event("A toss-up's next tile turned, or the bonus round's called letters did.", { tiles }),
  LettersExhausted: event('No consonant, or no vowel, is still hidden.', { letters: letterKind }),
  SolveAttempted: event('A player tried to solve.', { seat, answer: v.string(), correct: v.boolean() }),
  Passed: event('A player passed.', { seat }),
  TurnPassed: event('The turn went to the next seat.', { from: seat, to: seat, reason: turnPassReason }),
  Buzzed: event('A player claimed a toss-up.', { seat }),
  LockedOut: event('A player is out of this toss-up.', { seat }),
  TimedOut: event("A player's deadline passed.", { seat }),
  RoundEnded: event("A round ended, which opens its puzzle's commitment.", {
    ...roundOutcome,
    salt: v.nullable(hex(32)),
    asOf,
  }),
  GameEnded: event("The game ended, which opens the seed's commitment.", {
    ...gameOutcome,
    seed: about('Null in an entry, until its challenge closes.', v.nullable(hex(64))),
    asOf,
  }),
  EntryOpened: event("The entry's challenge has closed, which opens its seed and each puzzle that it was dealt.", {
    seed: hex(64),
    puzzles: v.array(v.object({ puzzle, answer: v.string(), salt: hex(32), also })),
  }),
  RematchStarted: event('The same tokens now play another game. Only this or `EntryOpened` follows `GameEnded`.', {
    gameId,
  }),

  GamePaused: event('The host paused the game, or it came to rest.', { reason: pauseReason }),
  GameResumed: event("Play goes on, with the round's times moved on by the pause.", { startsAt: time, deadline }),
  TurnGiven: event('The host gave the turn to a seat.', { seat }),
  BankAdjusted: event("The host changed a seat's money.", {
    seat,
    account: closedSet(['bank', 'winnings']),
    amount: integer,
    reason: v.string(),
  }),
  AnswerAccepted: event('The host accepted a spoken answer.', { seat }),
  PuzzleSkipped: event('The host skipped the puzzle.', {
    redealt: about('The round is played again on a spare puzzle. Without a spare, the game moves on.', v.boolean()),
  }),
  PlayerRemoved: event('The host removed a player.', { seat }),
  PlayerRenamed: event('The host renamed a player.', { seat, name: sitter.name }),
  GameLocked: event('Nobody else can join: the host said so, or the one join for a seat was made.', {}),
  GameUnlocked: event('The host let people join, or let one device join for `seat`.', { seat: v.optional(seat) }),
  AnswerViewed: event('The host looked at the answer.', { puzzle }),
};

export type EventType = keyof typeof EVENTS;

export type EventOf<Type extends EventType> = {
  [T in Type]: { readonly type: T } & InferFields<(typeof EVENTS)[T]['fields']>;
}[Type];

export type GameEvent = EventOf<EventType>;
