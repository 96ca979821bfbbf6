// What the server does to an entry on its challenge's behalf.
import { seenBy } from '../../domain/challenge/log.ts';
import { policyOf } from '../../domain/model/policies.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import type { LoadedGame } from '../adapters/dynamodb/game-log.ts';
import { gameLog } from '../adapters/dynamodb/own-stores.ts';
import { type GameOrder, play } from '../games/play.ts';

/** Ends an entry that is unfinished. Null if it has no game: it was left half made, or is being deleted. */
export async function endEntry(
  challenge: LoadedChallenge,
  entrantId: string,
  gameId: string,
  receivedAt: number,
  signal: AbortSignal,
): Promise<LoadedGame | null> {
  const game = await gameLog.load(gameId, signal);
  if (game === null || game.state.status === 'ended') return game;
  const seen = seenBy(challenge.state, entrantId, receivedAt);
  return asHost({ gameId, command: { type: 'end' }, receivedAt, challenge: seen }, signal);
}

/** Opens the seed and the answers of an ended entry, unless it keeps none hidden. */
export function openEntry(game: LoadedGame, receivedAt: number, signal: AbortSignal): Promise<LoadedGame | null> {
  if (game.state.opened || policyOf(game.state).opensSeed) return Promise.resolve(game);
  return asHost({ gameId: game.id, command: { type: 'open' }, receivedAt }, signal);
}

/** A refusal means that somebody else got there first. */
async function asHost(order: Omit<GameOrder, 'caller'>, signal: AbortSignal): Promise<LoadedGame | null> {
  const played = await play(
    { ...order, caller: { by: { role: 'host' } } },
    { signal, log: { action: order.command.type } },
  );
  return played instanceof Refusal ? gameLog.load(order.gameId, signal) : played.game;
}
