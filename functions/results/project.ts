// Works an ended game's rows in `views` out from the other tables. The same game always gives the same rows.
import { roundsThatCount, scoreKey, scoreOf } from '../../domain/challenge/ranking.ts';
import { namesIn } from '../../domain/results/names.ts';
import type { OperatorResult, Result } from '../../domain/results/schema.ts';
import type { LoadedGame } from '../adapters/dynamodb/game-log.ts';
import { ALL } from '../adapters/dynamodb/shelves.ts';
import type { ReadSide } from '../adapters/dynamodb/stores.ts';
import { loadChallenge } from '../challenges/load.ts';
import { notedOf, userHash } from '../pipeline/users.ts';
import { type Ending, endingOf } from './ending.ts';
import { timeKey } from './listing.ts';

export function resultKey({ endedAt, gameId }: Pick<Result, 'endedAt' | 'gameId'>): string {
  return `${timeKey(Date.parse(endedAt))}-${gameId}`;
}

/** The lists that a result is on. */
export function ownersOf({ players }: OperatorResult): string[] {
  return [ALL, ...new Set(players.flatMap(({ userId }) => (userId === null ? [] : userHash(userId))))];
}

/** Null while the game goes on. */
export async function operatorEnding(
  side: ReadSide,
  game: LoadedGame,
  signal: AbortSignal,
): Promise<(Ending & { result: OperatorResult }) | null> {
  const [ending, { metadata, users }] = await Promise.all([
    endingOf(side.gameLog, game, signal),
    notedOf(side, game, signal),
  ]);
  if (ending === null) return null;
  const players = ending.result.players.map((player) => ({
    ...player,
    userId: users.find(({ seat }) => seat === player.seat)?.userId ?? null,
  }));
  return { commits: ending.commits, result: { ...ending.result, players, metadata } };
}

export async function project(side: ReadSide, game: LoadedGame, signal: AbortSignal): Promise<OperatorResult | null> {
  const { shelves } = side;
  const {
    expires,
    state: { entry },
  } = game;
  const [ending, challenge] = await Promise.all([
    operatorEnding(side, game, signal),
    entry && loadChallenge(shelves, entry.challengeId, signal),
  ]);
  if (ending === null) return null;
  const { commits, result } = ending;
  const row = { key: resultKey(result), value: { result, names: namesIn(commits) }, expires };
  const writes = ownersOf(result).map((owner) => shelves.results.put(owner, row, signal));
  const rounds = challenge ? roundsThatCount(commits, challenge.state.closesAt) : [];
  if (entry && rounds.length === game.state.rules.rounds) {
    const score = scoreOf(rounds);
    const { challengeId, entrantId } = entry;
    writes.push(
      shelves.standings.put(
        challengeId,
        { key: scoreKey(score) + entrantId, value: { entrantId, ...score }, expires },
        signal,
      ),
    );
  }
  await Promise.all(writes);
  return result;
}
