// Every command, once. The routes, the functions, the OpenAPI document, the SDK's types and the audit follow this table.

import * as v from 'valibot';
import {
  closedSet,
  faulting,
  type Infer,
  type InferFields,
  line,
  list,
  notAList,
  optional,
  text,
  whole,
} from '../fields.ts';
import { LIMITS } from '../limits.ts';
import type { RefusalCode } from '../refusal.ts';
import { keysOf } from '../tables.ts';
import { withoutDirectionMarks } from '../text/plain.ts';
import { botLevel, gameId, language, mode, name, packName, seat } from './parts.ts';
import { ruleOverrides } from './rules.ts';

/** A `move` plays a round, and a `ruling` is the host's word on the game. */
export type CommandKind = 'move' | 'ruling' | 'other';

/** Whose token a command needs. */
export type Sender = 'none' | 'seat' | 'host' | 'seat or host';

interface CommandSpec<Kind extends CommandKind, Fields> {
  readonly kind: Kind;
  readonly token: Sender;
  readonly summary: string;
  readonly fields: Fields;
  /** What its rules can answer, besides the refusals that any command can meet. */
  readonly refusals: readonly RefusalCode[];
}

const anySeat = { seat: optional('The seat that this is meant for, counted from 0.', seat) };
export const anyPuzzle = {
  puzzle: optional('Refuse with `not-allowed-now` unless this is still `round.puzzle`.', whole(0, LIMITS.puzzles)),
};
const letter = text(LIMITS.answer);
const answer = v.pipe(
  text(LIMITS.answer, withoutDirectionMarks),
  v.check((value) => /[\p{L}\p{N}]/u.test(value), faulting('must hold a letter or a digit', { fault: 'no-letter' })),
);
const entropy = optional(
  'Fresh random text, which keeps the server from choosing the wedge.',
  v.pipe(text(LIMITS.entropy), v.regex(/^[ -~]*$/, 'must be printable ASCII')),
);

function move<Fields extends v.ObjectEntries>(
  summary: string,
  fields: Fields,
  ...refusals: readonly RefusalCode[]
): CommandSpec<'move', typeof anySeat & Fields> {
  return {
    kind: 'move',
    token: 'seat or host',
    summary,
    fields: { ...anySeat, ...fields },
    refusals: ['not-your-turn', ...refusals],
  };
}

function ruling<Fields extends v.ObjectEntries>(
  summary: string,
  fields: Fields,
  ...refusals: readonly RefusalCode[]
): CommandSpec<'ruling', Fields> {
  return { kind: 'ruling', token: 'host', summary, fields, refusals };
}

function other<Fields extends v.ObjectEntries>(
  token: Sender,
  summary: string,
  fields: Fields,
  ...refusals: readonly RefusalCode[]
): CommandSpec<'other', Fields> {
  return { kind: 'other', token, summary, fields, refusals };
}

export const COMMANDS = {
  spin: move('Spin the wheel', { entropy }, 'no-consonants-left'),
  guess: move('Call a letter', { letter }, 'already-called', 'not-a-letter', 'not-a-consonant', 'not-a-vowel'),
  vowel: move(
    'Buy a vowel',
    { letter },
    ...(['insufficient-funds', 'already-called', 'no-vowels-left', 'not-a-letter', 'not-a-vowel'] as const),
  ),
  solve: move('Try to solve the puzzle', { answer }),
  pass: move('Give up the turn, or in a game of one seat the puzzle', {}),
  buzz: move('Claim a toss-up', {}),

  timeout: other('none', 'Record what a passed deadline calls for', {}, 'not-due'),
  join: other(
    'none',
    "Take a seat by name, or join a team's seat",
    { ...anySeat, name: v.optional(name) },
    'game-full',
    'name-taken',
  ),
  leave: other('seat', 'Vacate the seat', {}),
  next: other(
    'seat',
    'Deal an entry its next puzzle: after a round that ran out of time, or the one that a live host has opened',
    {},
  ),

  start: ruling("Start the game, and lock it. An entry of a challenge is started with its seat's token", {}),
  pause: ruling('Pause the game and stop its clocks', {}),
  resume: {
    ...ruling("Resume. A seat's token may too, once the game's `resumableAt` has come", {}),
    token: 'seat or host',
  },
  turn: ruling('Give the turn to a seat', { seat, ...anyPuzzle }),
  adjust: ruling(
    "Add to or take from a seat's bank or winnings, with a reason",
    {
      seat,
      amount: whole(-LIMITS.amount, LIMITS.amount),
      reason: line(LIMITS.reason),
      account: optional('The default is `bank`.', closedSet(['bank', 'winnings'])),
    },
    'insufficient-funds',
  ),
  accept: ruling('Accept a spoken answer', { ...anySeat, ...anyPuzzle }, 'not-your-turn'),
  skip: ruling('Skip the puzzle', anyPuzzle),
  remove: ruling('Remove a player', { seat }),
  rename: ruling('Rename a player', { seat, name }, 'name-taken'),
  lock: ruling('Let nobody else join', {}),
  unlock: ruling('Let people join, or let one seat come back on another device', anySeat),
  peek: ruling('Look at the answer. The log records the look', anyPuzzle),
  bot: ruling(
    'Add a bot in the lobby, or hand it a seat that somebody left',
    { ...anySeat, level: botLevel },
    'game-full',
  ),
  end: ruling('End the game', {}),

  rematch: other('host', 'Name the game that follows this one. Creating that game sends it', { gameId }),
  open: other('host', "Open an entry's seed and answers. Closing its challenge sends it", {}),
} as const satisfies Record<string, CommandSpec<CommandKind, v.ObjectEntries>>;

export type CommandType = keyof typeof COMMANDS;
export type KindOf<Type extends CommandType> = (typeof COMMANDS)[Type]['kind'];

type TypesOf<Kind extends CommandKind> = {
  [Type in CommandType]: KindOf<Type> extends Kind ? Type : never;
}[CommandType];
export type MoveType = TypesOf<'move'>;
export type RulingType = TypesOf<'ruling'>;

export const COMMAND_TYPES: readonly CommandType[] = keysOf(COMMANDS);
export const MOVE_TYPES = COMMAND_TYPES.filter((type): type is MoveType => COMMANDS[type].kind === 'move');

/** Each command's fields, without its `type`. A `seat` or a `puzzle` says what the command was meant for. */
export type CommandFields = { [Type in CommandType]: InferFields<(typeof COMMANDS)[Type]['fields']> };

export type CommandOf<Type extends CommandType> = { [T in Type]: { readonly type: T } & CommandFields[T] }[Type];

export type Command = CommandOf<CommandType>;
export type Move = CommandOf<MoveType>;

/** A move that came after its deadline. Its fields are dropped, so that a late right answer never reaches the log. */
export const lateMove = v.strictObject({ type: closedSet(MOVE_TYPES), late: v.literal(true, 'must be true') });
export type LateMove = Infer<typeof lateMove>;

export const gameOptions = v.strictObject({
  mode,
  players: optional(
    'With these the game starts at once. Without them it waits in a lobby.',
    list(
      v.union([name, v.strictObject({ bot: botLevel })], 'must be a name, or { "bot": "easy", "normal" or "expert" }'),
      LIMITS.seats,
    ),
  ),
  teams: optional("Fixes a lobby's seats. Any number of devices may join each.", list(name, LIMITS.seats)),
  pack: optional("One that `GET /packs` lists. The default is the mode's own.", packName),
  language: v.optional(language),
  alphabet: optional(
    `In place of \`language\`: up to ${LIMITS.letters} letters that are written left to right, and the vowels among them.`,
    v.strictObject({ letters: text(LIMITS.letters * 4), vowels: text(LIMITS.letters * 4) }),
  ),
  rules: optional(
    "Overrides the mode's defaults. A rule that the mode does not have is refused.",
    v.pipe(notAList, ruleOverrides),
  ),
  previous: optional("An ended game whose seats and tokens this one keeps. It needs that game's host token.", gameId),
});

/** What a host asks of a new game, less its puzzles. */
export type GameOptions = Infer<typeof gameOptions>;

export type CreateCommand = { readonly type: 'create' } & GameOptions;

export function isMove(command: CreateCommand | Command | LateMove): command is Move | LateMove {
  return command.type !== 'create' && COMMANDS[command.type].kind === 'move';
}
