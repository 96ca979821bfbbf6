// What each route can answer.
import type { ProblemCode } from '../problems.ts';
import type { ReplyOf, RouteName } from '../routes.ts';
import * as replies from './replies.ts';
import type { Schema } from './schema.ts';

interface Outcome<Reply> {
  readonly reply: Schema<Reply>;
  /** The reply's, where it is not JSON. */
  readonly mediaTypes?: readonly string[];
  /** Besides those that follow from the route's method and token. */
  readonly problems: readonly ProblemCode[];
}

function command(...problems: readonly ProblemCode[]): Outcome<ReplyOf<'spin'>> {
  return { reply: replies.commandReply, problems: ['game-over', 'stale-version', ...problems] };
}

function move(...problems: readonly ProblemCode[]): Outcome<ReplyOf<'spin'>> {
  return command('not-your-turn', 'not-allowed-now', ...problems);
}

function file(type: string, mediaTypes: readonly string[], problems: readonly ProblemCode[] = []): Outcome<unknown> {
  return { reply: { json: { type }, components: {} }, mediaTypes, problems };
}

const ruling = command('not-allowed-now');

export const OUTCOMES: { readonly [Name in RouteName]: Outcome<ReplyOf<Name>> } = {
  create: {
    reply: replies.createReply,
    problems: ['unauthorized', 'forbidden', 'name-taken', 'not-allowed-now', 'invalid-puzzle'],
  },
  spin: move('no-consonants-left'),
  guess: move('already-called', 'not-a-letter', 'not-a-consonant', 'not-a-vowel'),
  vowel: move('insufficient-funds', 'already-called', 'no-vowels-left', 'not-a-letter', 'not-a-vowel'),
  solve: move(),
  pass: move(),
  buzz: move(),
  timeout: command('not-due'),
  join: { ...command('not-allowed-now', 'game-full', 'name-taken'), reply: replies.joinReply },
  leave: command('not-allowed-now'),
  start: ruling,
  pause: ruling,
  resume: ruling,
  turn: ruling,
  adjust: command('not-allowed-now', 'insufficient-funds'),
  accept: move(),
  skip: ruling,
  remove: command(),
  lock: ruling,
  unlock: ruling,
  peek: { ...ruling, reply: replies.peekReply },
  bot: command('not-allowed-now', 'game-full'),
  end: command(),
  game: { reply: replies.gameReply, problems: ['invalid-request', 'not-found', 'unavailable'] },
  history: { reply: replies.historyReply, problems: ['invalid-request', 'not-found', 'unavailable'] },
  code: { reply: replies.codeReply, problems: ['not-found', 'unavailable'] },
  packs: { reply: replies.packsReply, problems: [] },
  openapi: file('object', ['application/json']),
  page: file('string', ['text/html']),
  asset: file('string', ['text/javascript', 'font/woff2'], ['not-found']),
};
