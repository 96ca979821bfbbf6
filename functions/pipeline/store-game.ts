// The last steps of making a game. Each can be run again.

import { createGame } from '../../domain/game/create.ts';
import type { Frame } from '../../domain/model/commit.ts';
import { receiptOfGame } from '../adapters/dynamodb/game-log.ts';
import type { GameSecrets } from '../adapters/dynamodb/secret-store.ts';
import type { Signer } from '../adapters/dynamodb/signing-key.ts';
import { gameLog, joinCodes } from '../adapters/dynamodb/stores.ts';
import { hasExpired } from '../adapters/dynamodb/table.ts';
import type { Executed } from './execute.ts';
import type { Plan } from './new-game.ts';

/** Writes the join code and the first commit of a game whose secrets are stored. */
export async function openGame(
  id: string,
  plan: Omit<Plan, 'secrets'>,
  secrets: GameSecrets,
  signer: Signer,
  now: number,
  signal: AbortSignal,
): Promise<Executed | null> {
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
): Promise<Executed | null> {
  if (hasExpired(secrets.expires)) return null;
  const receipt = await gameLog.append(created, { signer, follows: { expires: secrets.expires } }, signal);
  if (receipt) return { ...created, receipt, secrets };
  const game = await gameLog.load(created.state.id, signal);
  const first = game && (await gameLog.rewind(game, 1, signal));
  return first && { commit: first.commit, state: first.state, receipt: receiptOfGame(first), secrets };
}
