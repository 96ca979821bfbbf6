// The last steps of making a game. Each can be run again.

import { createGame } from '../../domain/game/create.ts';
import type { Frame } from '../../domain/model/commit.ts';
import type { LoadedGame } from '../adapters/dynamodb/game-log.ts';
import { hasExpired } from '../adapters/dynamodb/item.ts';
import { gameLog, joinCodes } from '../adapters/dynamodb/own-stores.ts';
import type { GameSecrets } from '../adapters/dynamodb/secret-store.ts';
import type { Signer } from '../adapters/dynamodb/signing-key.ts';
import type { Plan } from './new-game.ts';

/** Writes the join code and the first commit of a game whose secrets are stored. */
export async function openGame(
  id: string,
  plan: Omit<Plan, 'secrets'>,
  secrets: GameSecrets,
  signer: Signer | null,
  now: number,
  signal: AbortSignal,
): Promise<LoadedGame | null> {
  const { seed, puzzles, tokenKey, expires } = secrets;
  const code = plan.setup.seating === 'named' ? undefined : await joinCodes.claim(id, tokenKey, now, signal, expires);
  const created = createGame({ ...plan, id, receivedAt: now, seed, puzzles, code });
  return appendFirst(created, secrets, signer, signal);
}

/** The first commit that the game then has, which is an earlier try's if there was one. Null if the game is gone. */
export async function appendFirst(
  created: Frame,
  secrets: GameSecrets,
  signer: Signer | null,
  signal: AbortSignal,
): Promise<LoadedGame | null> {
  if (hasExpired(secrets.expires)) return null;
  const { commit, state } = created;
  const stored = { commit, fingerprint: null, signed: signer?.receipt(state) };
  const made = await gameLog.append({ id: state.id, expires: secrets.expires }, stored, state, signal);
  const game = made ?? (await gameLog.load(state.id, signal));
  return game && gameLog.rewind(game, 1, signal);
}
