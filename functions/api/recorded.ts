import type { GameOptions } from '../../domain/model/commands.ts';
import type { CreateRequest } from './routes/games.ts';

/** What a game's first commit records of its request: no secret, nothing of the operator's, and no field that the first verifier lacks a place for. */
export function recordedOptions({
  puzzles: _,
  rulesVersion: __,
  metadata: ___,
  players,
  ...options
}: CreateRequest): GameOptions {
  return {
    ...options,
    ...(players && {
      players: players.map((player) => (typeof player === 'object' && 'name' in player ? player.name : player)),
    }),
  };
}
