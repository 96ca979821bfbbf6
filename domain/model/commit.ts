import * as v from 'valibot';
import { about, closedSet, type Infer, integer, optional, time } from '../fields.ts';
import type { Command, CreateCommand, LateMove } from './commands.ts';
import type { GameEvent } from './events.ts';
import { gameId, hash, seat, version } from './parts.ts';
import type { GameState } from './state.ts';

export const actor = v.union(
  [
    v.strictObject({ role: closedSet(['player', 'bot']), seat }),
    v.strictObject({ role: v.literal('host') }),
    v.strictObject({ role: v.literal('anyone') }),
  ],
  'must be the host, anyone, or a player or bot with a seat',
);

/** Who asked for a command. */
export type Actor = Infer<typeof actor>;

export type RecordedCommand = CreateCommand | Command | LateMove;

// Each stands for a union of the rows of a table. Nothing parses them: an audit plays the command, and demands its events.
export const recordedCommand = v.custom<RecordedCommand>(() => true);
export const recordedEvent = v.custom<GameEvent>(() => true);

export const commit = v.strictObject({
  format: integer,
  gameId,
  version: about('Counts from 1 with no gaps.', version),
  at: about('When the command was received.', time),
  by: actor,
  command: recordedCommand,
  events: v.array(recordedEvent),
  prev: about('The hash of the commit before. Null in version 1.', v.nullable(hash)),
  hash: about('SHA-256 of the RFC 8785 canonical JSON of every other field.', hash),
});

/** One command and all that it caused. */
export type Commit = Infer<typeof commit>;

export const receipt = v.object({
  version,
  hash,
  signature: optional(
    'A compact JWS, by a key that `/.well-known/jwks.json` lists. A commit stored before there was a key has none.',
    v.string(),
  ),
});

/** Pins a game's history up to one commit. */
export type Receipt = Infer<typeof receipt>;

/** A commit, and the state that it leaves. */
export interface Frame {
  readonly commit: Commit;
  readonly state: GameState;
}
