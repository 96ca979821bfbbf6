import type { Commit } from '../../domain/model/commit.ts';
import { endingVersion, resultOf } from '../../domain/results/result.ts';
import type { Result } from '../../domain/results/schema.ts';
import { type LoadedGame, receiptFor } from '../adapters/dynamodb/game-log.ts';
import type { Stores } from '../adapters/dynamodb/stores.ts';

export interface Ending {
  readonly commits: readonly Commit[];
  readonly result: Result;
}

/** Null while the game goes on. */
export async function endingOf({ gameLog }: Stores, game: LoadedGame, signal: AbortSignal): Promise<Ending | null> {
  const version = endingVersion(game.state);
  if (version === null) return null;
  const stored = await gameLog.between(game, 1, game.state.version, signal);
  const last = stored[version - 1];
  const commits = stored.map(({ commit }) => commit);
  return last ? { commits, result: resultOf(commits, receiptFor(last, game.state.root)) } : null;
}
