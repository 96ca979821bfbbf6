// The one source for the CDK routes, the local router, the OpenAPI document and the SDK's types.
import * as v from 'valibot';
import { LIMITS } from '../../domain/limits.ts';
import type { CommandFields, CommandType, GameOptions } from '../../domain/model/commands.ts';
import { commandFields, gameOptionsSchema, list, text, whole } from '../../domain/model/schemas.ts';
import type { Puzzle } from '../../domain/text/puzzle.ts';
import type * as replies from './replies.ts';

export const BODY_BYTES = { create: 128 * 1024, other: 8 * 1024 } as const;
export const COMMITS_PER_PAGE = 200;

export interface Route {
  readonly method: 'GET' | 'POST';
  readonly path: string;
  /** The function that serves it. */
  readonly lambda: string;
  readonly token: 'none' | 'seat' | 'host' | 'seat or host';
  readonly summary: string;
  readonly body?: v.GenericSchema;
  readonly query?: v.GenericSchema;
}

export type CreateRequest = GameOptions & { readonly puzzles?: readonly Puzzle[] };

/** The commands that have a route. A rematch is recorded by `POST /games`. */
export type RoutedCommand = Exclude<CommandType, 'rematch'>;

export type CommandRequest<Type extends RoutedCommand> = CommandFields[Type] & { expectedVersion?: number };

const version = whole(1, Number.MAX_SAFE_INTEGER);

const puzzle = v.strictObject({
  answer: text(LIMITS.answer),
  category: v.nullish(text(LIMITS.category)),
  clue: v.nullish(text(LIMITS.clue)),
});

function numeral(number: v.GenericSchema<number>): v.GenericSchema<string | undefined, number | undefined> {
  return v.optional(v.pipe(v.string(), v.regex(/^\d+$/, 'must be a whole number'), v.transform(Number), number));
}

type CommandRoute<Fields extends v.ObjectEntries> = Omit<Route, 'body'> & {
  readonly body: v.StrictObjectSchema<
    Fields & { expectedVersion: v.OptionalSchema<typeof version, undefined> },
    undefined
  >;
};

function command<Fields extends v.ObjectEntries>(
  name: string,
  token: Route['token'],
  fields: Fields,
  summary: string,
): CommandRoute<Fields> {
  const body = v.strictObject({ ...fields, expectedVersion: v.optional(version) });
  return { method: 'POST', path: `/games/{id}/${name}`, lambda: name, token, summary, body };
}

function ruling<Fields extends v.ObjectEntries>(name: string, fields: Fields, summary: string): CommandRoute<Fields> {
  return { ...command(`host/${name}`, 'host', fields, summary), lambda: 'host' };
}

const fields = commandFields;

export const rulingRoutes = {
  start: ruling('start', fields.start, 'Start the game, and lock it'),
  pause: ruling('pause', fields.pause, 'Pause the game and stop its clocks'),
  resume: {
    ...ruling('resume', fields.resume, "Resume. A seat's token may, from the game's `resumableAt`"),
    token: 'seat or host',
  },
  turn: ruling('turn', fields.turn, 'Give the turn to a seat'),
  adjust: ruling('adjust', fields.adjust, "Add to or take from a seat's bank or winnings, with a reason"),
  accept: ruling('accept', fields.accept, 'Accept a spoken answer'),
  skip: ruling('skip', fields.skip, 'Skip the puzzle'),
  remove: ruling('remove', fields.remove, 'Remove a player'),
  lock: ruling('lock', fields.lock, 'Let nobody else join'),
  unlock: ruling('unlock', fields.unlock, 'Let people join, or let one seat come back on another device'),
  peek: ruling('peek', fields.peek, 'Look at the answer. The log records the look'),
  bot: ruling('bot', fields.bot, 'Add a bot in the lobby, or hand it a seat that somebody left'),
  end: ruling('end', fields.end, 'End the game'),
} satisfies Record<string, Route>;

export const commandRoutes: {
  readonly [Type in RoutedCommand]: Omit<Route, 'body'> & { readonly body: v.GenericSchema<CommandRequest<Type>> };
} = {
  spin: command('spin', 'seat or host', fields.spin, 'Spin the wheel'),
  guess: command('guess', 'seat or host', fields.guess, 'Call a letter'),
  vowel: command('vowel', 'seat or host', fields.vowel, 'Buy a vowel'),
  solve: command('solve', 'seat or host', fields.solve, 'Try to solve the puzzle'),
  pass: command('pass', 'seat or host', fields.pass, 'Give up the turn, or the last chance to solve'),
  buzz: command('buzz', 'seat or host', fields.buzz, 'Claim a toss-up'),
  timeout: command('timeout', 'none', fields.timeout, 'Record what a passed deadline calls for'),
  join: command('join', 'none', fields.join, "Take a seat by name, or join a team's seat"),
  leave: command('leave', 'seat', fields.leave, 'Vacate the seat'),
  ...rulingRoutes,
};

export const routes = {
  create: {
    method: 'POST',
    path: '/games',
    lambda: 'create',
    token: 'none',
    summary: 'Create a game',
    body: v.strictObject({ ...gameOptionsSchema.entries, puzzles: v.optional(list(puzzle, LIMITS.puzzles)) }),
  },
  ...commandRoutes,
  game: {
    method: 'GET',
    path: '/games/{id}',
    lambda: 'game',
    token: 'none',
    summary: 'Get the game, as it is or as it was at a version',
    query: v.object({ version: numeral(version) }),
  },
  history: {
    method: 'GET',
    path: '/games/{id}/history',
    lambda: 'history',
    token: 'none',
    summary: "Get a page of the game's commits",
    query: v.object({ after: numeral(whole(0, Number.MAX_SAFE_INTEGER)), limit: numeral(whole(1, COMMITS_PER_PAGE)) }),
  },
  code: {
    method: 'GET',
    path: '/codes/{code}',
    lambda: 'code',
    token: 'none',
    summary: 'Find a game by its join code',
  },
  packs: { method: 'GET', path: '/packs', lambda: 'packs', token: 'none', summary: "List the packs' names and sizes" },
  openapi: {
    method: 'GET',
    path: '/openapi.json',
    lambda: 'openapi',
    token: 'none',
    summary: 'Get this contract as OpenAPI 3.1',
  },
  page: { method: 'GET', path: '/', lambda: 'web', token: 'none', summary: 'Get the web client' },
  asset: {
    method: 'GET',
    path: '/assets/{file}',
    lambda: 'web',
    token: 'none',
    summary: "Get one of the web client's files",
  },
} satisfies Record<string, Route>;

export type RouteName = keyof typeof routes;

interface OwnReplies {
  create: replies.CreateReply;
  join: replies.JoinReply;
  peek: replies.PeekReply;
  game: replies.GameReply;
  history: replies.HistoryReply;
  code: replies.CodeReply;
  packs: replies.PacksReply;
}

export type ReplyOf<Name extends RouteName> = Name extends keyof OwnReplies
  ? OwnReplies[Name]
  : Name extends RoutedCommand
    ? replies.CommandReply
    : unknown;

/** As API Gateway names a route. */
export function routeKey({ method, path }: Pick<Route, 'method' | 'path'>): string {
  return `${method} ${path}`;
}
