// Which of the operator's own users sit where. None of it is ever in a log.
import { sha256Hex } from '../../domain/model/hash.ts';
import type { LoadedGame } from '../adapters/dynamodb/game-log.ts';
import type { Owner } from '../adapters/dynamodb/item.ts';
import type { Metadata, OperatorNote } from '../adapters/dynamodb/rows.ts';
import type { Rows, Stores } from '../adapters/dynamodb/stores.ts';

/** What a user's rows are filed under, so that no key holds the id itself. */
export function userHash(userId: string): string {
  return sha256Hex(`user:${userId}`);
}

/** A user, as the owner of a row that expires with one of their games or challenges. */
export function userOf(userId: string, { expires }: Owner): Owner {
  return { id: userHash(userId), expires };
}

/** The traces go first, so that erasure can find every note. */
export async function writeNote(rows: Rows, game: Owner, note: OperatorNote, signal: AbortSignal): Promise<void> {
  const { users, metadata, join, isUnlisted } = note;
  if (users.length === 0 && metadata === undefined && !isUnlisted) return;
  const trace = { gameId: game.id };
  await Promise.all(users.map(({ userId }) => rows('traces').put(userOf(userId, game), game.id, trace, signal)));
  await rows('notes').swap(game, join?.hash ?? 'create', null, note, signal);
}

export interface Noted {
  readonly metadata: Metadata | null;
  /** Those of the seats' present occupants. */
  readonly users: OperatorNote['users'];
  readonly isUnlisted: boolean;
}

export async function notedOf({ gameLog, rows }: Stores, game: LoadedGame, signal: AbortSignal): Promise<Noted> {
  const notes = (await rows('notes').take(game.id, signal)).map(({ value }) => value);
  const bySeat = new Map<number, OperatorNote['users'][number]>();
  for (const { users, join } of notes.sort((one, other) => (one.join?.version ?? 0) - (other.join?.version ?? 0))) {
    const [joined] = join ? await gameLog.between(game, join.version, join.version, signal) : [];
    if (joined?.commit.hash !== join?.hash) continue;
    for (const user of users) if (game.state.players[user.seat]?.ticket === user.ticket) bySeat.set(user.seat, user);
  }
  return {
    metadata: notes.find(({ metadata }) => metadata)?.metadata ?? null,
    users: [...bySeat.values()],
    isUnlisted: notes.some(({ isUnlisted }) => isUnlisted),
  };
}
