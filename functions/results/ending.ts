import type { Commit } from '../../domain/model/commit.ts';
import { endingVersion, resultOf } from '../../domain/results/result.ts';
import type { Result } from '../../domain/results/schema.ts';
import type { GameLog, LoadedGame } from '../adapters/dynamodb/game-log.ts';
import { receiptFor } from '../adapters/dynamodb/log-item.ts';

export interface Ending {
  readonly commits: readonly Commit[];
  readonly result: Result;
}

/** Null while the game goes on. */
export async function endingOf(gameLog: GameLog, game: LoadedGame, signal: AbortSignal): Promise<Ending | null> {
  const entries = await gameLog.entries(game, 1, endingVersion(game.state) ?? 0, signal);
  const last = entries.at(-1);
  const commits = entries.map(({ commit }) => commit);
  return last ? { commits, result: resultOf(commits, receiptFor(last, game.state.root)) } : null;
}
