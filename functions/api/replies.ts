// What each route answers. Only the OpenAPI document loads these schemas; all else imports the types.

import * as v from 'valibot';
import {
  challenge,
  challengeFact,
  entrantId,
  entrantReport,
  ownStanding,
  puzzleReport,
  sealedEntry,
  standing,
} from '../../domain/challenge/schema.ts';
import { about, type Infer, integer, oneOf, optional, time } from '../../domain/fields.ts';
import { commit, receipt } from '../../domain/model/commit.ts';
import { gameId, language, seat } from '../../domain/model/parts.ts';
import type { PublicKey } from '../../domain/model/signed.ts';
import { game } from '../../domain/model/view.ts';
import { operatorResult, result } from '../../domain/results/schema.ts';
import { keysOf, tableOf } from '../../domain/tables.ts';
import type { PackSummary } from '../../domain/text/pack.ts';
import { ACCOUNT_REPLIES } from './account-replies.ts';
import { commandRoutes } from './routes/commands.ts';
import type { RouteName } from './routes.ts';
import { PLAIN_SERIES_ROUTES, SERIES_REPLIES, seriesReply } from './series-replies.ts';

const now = about("The server's time.", time);
const outcome = { game, commit, receipt, now };
const next = about('The next `after`, or null at the end.', v.nullable(v.string()));
const role = about(
  "Who the token or the account's key says is asking.",
  oneOf(['host', 'entrant', 'member', 'anyone']),
);
const name = about("The entrant's, as it is now.", v.string());
const entrant = optional(
  "Whose entry the token is for, or a member's own if they have entered.",
  v.object({ entrantId, name, removed: v.boolean() }),
);
const ruled = { challenge, role, entrant, now };
const seal = about("A compact JWS over the challenge's log and every entry.", v.string());

export const publicKey: v.GenericSchema<PublicKey> = v.object({
  kty: v.literal('OKP'),
  crv: v.literal('Ed25519'),
  x: v.string(),
  kid: about('Its RFC 7638 thumbprint.', v.string()),
  alg: v.literal('EdDSA'),
  use: v.literal('sig'),
});

export const commandReply = v.object(outcome);

export const pack: v.GenericSchema<PackSummary> = v.object({ name: v.string(), language, size: integer });

export const challengeReply = v.object(ruled);
export type ChallengeReply = Infer<typeof challengeReply>;

/** The rulings that answer with the challenge alone. */
const PLAIN_RULINGS = [
  'nextPuzzle',
  'revealPuzzle',
  'closeChallenge',
  'moveChallenge',
  'limitChallenge',
  'removeEntrant',
  'renameEntrant',
] as const;

/** The replies that have a name of their own. */
export const OWN_REPLIES = {
  create: v.object({
    ...outcome,
    hostToken: v.string(),
    players: about(
      'The people who were named at creation, or kept from the previous game. Bots have no token.',
      v.array(v.object({ seat, name: v.string(), token: v.string() })),
    ),
    code: optional('What people join with, unless `players` was given.', v.string()),
  }),
  join: v.object({ ...outcome, seat, token: v.string() }),
  peek: v.object({ ...outcome, answer: v.string() }),
  game: v.object({ game, receipt, now, socketUrl: about('The WebSocket that pushes commits.', v.string()) }),
  history: v.object({
    commits: v.array(commit),
    receipt: v.optional(receipt),
    next: about('The next `after`, or null at the end.', v.nullable(integer)),
  }),
  code: v.object({ gameId }),
  packs: v.object({ packs: v.array(pack) }),
  keys: v.object({ keys: v.array(publicKey) }),
  health: v.object({ status: v.literal('ok'), version: about('That of the package that is deployed.', v.string()) }),
  result: v.object({ result }),
  results: v.object({ results: v.array(operatorResult), next }),
  createChallenge: v.object({ ...ruled, code: v.string(), hostToken: v.string() }),
  challenge: v.object({ ...ruled, socketUrl: about('The WebSocket that pushes its changes of phase.', v.string()) }),
  enter: v.object({
    entrantId,
    name,
    game,
    token: about("The entry's own. It carries the game's id.", v.string()),
    receipt,
  }),
  standings: v.object({
    standings: v.array(standing),
    next,
    you: v.nullable(ownStanding),
    seal: v.nullable(seal),
    role,
  }),
  sealed: v.object({
    facts: about('On the first page only.', v.array(challengeFact)),
    seal,
    entries: v.array(sealedEntry),
    next,
  }),
  report: v.object({
    entrants: v.array(entrantReport),
    puzzles: about("How each fared among this page's entrants.", v.array(puzzleReport)),
    next,
  }),
  linkEntrant: v.object({ ...ruled, entrantId, gameId, token: v.string() }),
  practice: v.object({ game, token: about("Its one seat's.", v.string()), receipt }),
  ...SERIES_REPLIES,
  ...ACCOUNT_REPLIES,
};

/** A reply that is a file, and no part of the contract. */
export interface FileReply {
  readonly type: 'object' | 'string';
  readonly mediaTypes: readonly string[];
}

export const REPLIES: Readonly<Record<RouteName, v.GenericSchema | FileReply>> = {
  ...tableOf(keysOf(commandRoutes), () => commandReply),
  ...tableOf(PLAIN_RULINGS, () => challengeReply),
  ...tableOf(PLAIN_SERIES_ROUTES, () => seriesReply),
  ...OWN_REPLIES,
  openapi: { type: 'object', mediaTypes: ['application/json'] },
  page: { type: 'string', mediaTypes: ['text/html'] },
  asset: { type: 'string', mediaTypes: ['text/javascript', 'font/woff2'] },
};

export type CommandReply = Infer<typeof commandReply>;

type Replies = { [Name in keyof typeof OWN_REPLIES]: Infer<(typeof OWN_REPLIES)[Name]> } & {
  [Name in Exclude<keyof typeof commandRoutes, keyof typeof OWN_REPLIES>]: CommandReply;
};

export type ReplyOf<Name extends keyof Replies> = Replies[Name];
