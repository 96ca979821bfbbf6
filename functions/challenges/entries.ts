// An entrant's game: its id, its token, and making it.
import { createEntry, orderFor } from '../../domain/challenge/entry.ts';
import { entrantSeat } from '../../domain/game/create.ts';
import type { LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import type { ChallengeSecrets } from '../adapters/dynamodb/challenge-secrets.ts';
import type { LoadedGame } from '../adapters/dynamodb/game-log.ts';
import { rows, secretStore, signingKey } from '../adapters/dynamodb/own-stores.ts';
import type { Entrant } from '../adapters/dynamodb/rows.ts';
import { noteProgress } from '../games/progress.ts';
import { appendFirst } from '../games/store-game.ts';
import { writeNote } from '../games/users.ts';
import { seatToken } from '../http/tokens.ts';
import { idFrom, secretFrom } from '../log/fingerprint.ts';

/** Separate HMACs under a key that is never opened, so neither an entrant's id nor the seed leads to them. */
export function accessTo(
  { key }: ChallengeSecrets,
  entrantId: string,
): { gameId: string; tokenKey: string; token: string } {
  const gameId = idFrom(key, `game:${entrantId}`);
  const tokenKey = secretFrom(key, `token-key:${entrantId}`);
  return { gameId, tokenKey, token: seatToken(tokenKey, ...entrantSeat(gameId, entrantId)) };
}

export function noteEntry(
  { state, expires }: LoadedChallenge,
  gameId: string,
  entrantId: string,
  userId: string | undefined,
  signal: AbortSignal,
): Promise<void> {
  const users =
    userId === undefined ? [] : entrantSeat(gameId, entrantId).map(({ seat, ticket }) => ({ seat, ticket, userId }));
  const { metadata, isUnlisted } = state.about;
  return writeNote(rows, { id: gameId, expires }, { metadata, users, isUnlisted }, signal);
}

/** Makes whatever the game of an entrant on the roster still lacks, and returns its first commit. */
export async function makeEntry(
  challenge: LoadedChallenge,
  secrets: ChallengeSecrets,
  entrantId: string,
  { userId, isInvited }: Entrant,
  now: number,
  signal: AbortSignal,
): Promise<LoadedGame | null> {
  const { state, expires } = challenge;
  const { seed } = secrets;
  const { gameId, tokenKey } = accessTo(secrets, entrantId);
  const puzzles = orderFor(state.terms, seed, entrantId).flatMap((index) => secrets.puzzles[index] ?? []);
  const [stored, signer] = await Promise.all([
    secretStore.putOnce(gameId, { format: 1, seed, tokenKey, puzzles, played: [], request: '', expires }, signal),
    signingKey.current(signal),
    noteEntry(challenge, gameId, entrantId, userId, signal),
  ]);
  const created = createEntry(state, { gameId, entrantId, receivedAt: now, seed, puzzles, isInvited });
  const game = stored && (await appendFirst(created, stored, signer, signal));
  if (game) await noteProgress(rows, game, signal);
  return game;
}
