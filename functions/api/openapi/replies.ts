import type { Actor } from '../../../domain/model/commands.ts';
import type { Commit, Receipt } from '../../../domain/model/commit.ts';
import type { PackSummary } from '../../../domain/text/pack.ts';
import { PROBLEMS, type ProblemBody, type ProblemCode } from '../problems.ts';
import type * as api from '../replies.ts';
import { event } from './events.ts';
import { game, gameId, language, seat } from './game.ts';
import { command } from './requests.ts';
import * as s from './schema.ts';

const hash = s.hex(64);
const version = s.about('Counts from 1 with no gaps.', s.integer);
const now = s.about("The server's time.", s.time);

const actor = s.either(
  s.object<Extract<Actor, { seat: number }>>({ role: s.closedSet(['player', 'bot']), seat }),
  s.either(
    s.object<Extract<Actor, { role: 'host' }>>({ role: s.constant('host') }),
    s.object<Extract<Actor, { role: 'anyone' }>>({ role: s.constant('anyone') }),
  ),
);

const commit = s.named(
  'Commit',
  s.object<Commit>({
    format: s.integer,
    gameId,
    version,
    at: s.about('When the command was received.', s.time),
    by: s.named('Actor', actor),
    command,
    events: s.array(event),
    prev: s.about('The hash of the commit before. Null in version 1.', s.nullable(hash)),
    hash: s.about('SHA-256 of the RFC 8785 canonical JSON of every other field.', hash),
  }),
);

const outcome = { game, commit, now };

export const commandReply = s.named('CommandReply', s.object<api.CommandReply>(outcome));

export const createReply = s.named(
  'CreateReply',
  s.object<api.CreateReply>({
    ...outcome,
    hostToken: s.string,
    players: s.about(
      'The people who have seats already. Bots have no token.',
      s.array(s.object<api.CreateReply['players'][number]>({ seat, name: s.string, token: s.string })),
    ),
    code: s.about('What people join with, unless `players` was given.', s.optional(s.string)),
  }),
);

export const joinReply = s.named('JoinReply', s.object<api.JoinReply>({ ...outcome, seat, token: s.string }));

export const peekReply = s.named('PeekReply', s.object<api.PeekReply>({ ...outcome, answer: s.string }));

export const gameReply = s.named(
  'GameReply',
  s.object<api.GameReply>({
    game,
    receipt: s.named('Receipt', s.object<Receipt>({ version, hash })),
    now,
    socketUrl: s.about('The WebSocket that pushes commits.', s.string),
  }),
);

export const historyReply = s.named(
  'HistoryReply',
  s.object<api.HistoryReply>({
    commits: s.array(commit),
    next: s.about('The next `after`, or null at the end.', s.nullable(s.integer)),
  }),
);

export const codeReply = s.named('CodeReply', s.object<api.CodeReply>({ gameId }));

export const packsReply = s.named(
  'PacksReply',
  s.object<api.PacksReply>({
    packs: s.array(s.named('Pack', s.object<PackSummary>({ name: s.string, language, size: s.integer }))),
  }),
);

const codes = Object.keys(PROBLEMS).filter((code): code is ProblemCode => code in PROBLEMS);

export const problem = s.named(
  'Problem',
  s.object<ProblemBody>({
    type: s.string,
    title: s.string,
    status: s.integer,
    code: s.named('ProblemCode', s.openSet(codes)),
    detail: s.about('A sentence that a player can read.', s.string),
  }),
);

export const gatewayError = s.named(
  'GatewayError',
  s.about("API Gateway's own error, which has no code.", s.object<{ message: string }>({ message: s.string })),
);
