// Creating a game, finding one, and reading it.

import * as v from 'valibot';
import { type Infer, list, optional, text, whole } from '../../../domain/fields.ts';
import { LIMITS } from '../../../domain/limits.ts';
import { gameOptions } from '../../../domain/model/commands.ts';
import { botLevel, name, rulesVersion, version } from '../../../domain/model/parts.ts';
import type { Puzzle } from '../../../domain/text/puzzle.ts';
import { metadata, userId } from '../operator-fields.ts';
import { BODY_BYTES, NO_QUERY, numeral, type Route } from '../route.ts';

export const COMMITS_PER_PAGE = 200;

export const puzzle: v.GenericSchema<Puzzle> = v.strictObject({
  answer: text(LIMITS.answer),
  category: v.nullish(text(LIMITS.category)),
  clue: v.nullish(text(LIMITS.clue)),
  also: optional<readonly string[]>(
    'Other answers that a solve may give.',
    v.pipe(
      v.array(text(LIMITS.answer), 'must be a list'),
      v.maxLength(LIMITS.also, `must have at most ${LIMITS.also} items`),
    ),
  ),
});

export const unlisted = optional(
  "For a trial: it reaches none of the operator's results, webhooks or event bus. The default is false.",
  v.boolean('must be true or false'),
);

const createRequest = v.strictObject({
  ...gameOptions.entries,
  players: optional(
    'With these the game starts at once. Without them it waits in a lobby.',
    list(
      v.union(
        [name, v.strictObject({ bot: botLevel }), v.strictObject({ name, userId })],
        'must be a name, { "name", "userId" }, or { "bot": "easy", "normal" or "expert" }',
      ),
      LIMITS.seats,
    ),
  ),
  metadata,
  unlisted,
  rulesVersion: optional('The default is the newest.', rulesVersion),
  puzzles: optional(
    'Played in order. Without them, puzzles are dealt at random from a pack.',
    list(puzzle, LIMITS.puzzles),
  ),
  allowRepeats: optional(
    'With `previous`, forgets what those players have played, so that `puzzles` keep their order.',
    v.boolean('must be true or false'),
  ),
});
export type CreateRequest = Infer<typeof createRequest>;

export const gameRoutes = {
  create: {
    method: 'POST',
    path: '/games',
    lambda: 'create',
    who: ['creator', 'account', 'operator'],
    creates: true,
    summary: 'Create a game',
    input: createRequest,
    bodyBytes: BODY_BYTES.create,
    problems: ['forbidden', 'name-taken', 'not-allowed-now', 'invalid-puzzle', 'rate-limited'],
  },
  game: {
    method: 'GET',
    path: '/games/{id}',
    lambda: 'game',
    who: ['anyone'],
    summary: 'Get the game, as it is or as it was at a version',
    input: v.object({ version: numeral('Gives the game as it was at this version.', version) }),
    problems: ['invalid-request', 'not-found', 'unavailable'],
  },
  history: {
    method: 'GET',
    path: '/games/{id}/history',
    lambda: 'history',
    who: ['anyone'],
    summary: "Get a page of the game's commits",
    input: v.object({
      after: numeral('Gives the commits after this version. The default is 0.', whole(0, Number.MAX_SAFE_INTEGER)),
      limit: numeral('The most commits to give. The default is the maximum.', whole(1, COMMITS_PER_PAGE)),
    }),
    problems: ['invalid-request', 'not-found', 'unavailable'],
  },
  result: {
    method: 'GET',
    path: '/games/{id}/result',
    lambda: 'result',
    who: ['anyone'],
    summary: 'Get what an ended game came to',
    input: NO_QUERY,
    problems: ['not-found', 'not-allowed-now', 'unavailable'],
  },
  keys: {
    method: 'GET',
    path: '/.well-known/jwks.json',
    lambda: 'keys',
    who: ['anyone'],
    summary: 'List the public keys that have signed receipts and seals',
    input: NO_QUERY,
    problems: ['unavailable'],
  },
  code: {
    method: 'GET',
    path: '/codes/{code}',
    lambda: 'code',
    who: ['anyone', 'creator', 'operator'],
    summary: 'Find a game by its join code',
    input: NO_QUERY,
    problems: ['not-found', 'rate-limited', 'unavailable'],
  },
} satisfies Record<string, Route>;
