// Which of the operator's own users sit where. None of it is ever in a log.
import { sha256Hex } from '../../domain/model/hash.ts';
import type { LoadedGame } from '../adapters/dynamodb/game-log.ts';
import type { Row } from '../adapters/dynamodb/shelf.ts';
import type { Metadata, OperatorNote, Shelves } from '../adapters/dynamodb/shelves.ts';
import type { ReadSide } from '../adapters/dynamodb/stores.ts';

/** What a user's rows are filed under, so that no key holds the id itself. */
export function userHash(userId: string): string {
  return sha256Hex(`user:${userId}`);
}

/** The traces go first, so that erasure can find every note. */
export async function writeNote(
  shelves: Shelves,
  gameId: string,
  note: Omit<Row<OperatorNote>, 'key'>,
  signal: AbortSignal,
): Promise<void> {
  const { users, metadata, join } = note.value;
  if (users.length === 0 && metadata === undefined) return;
  const trace = { key: gameId, value: { gameId }, expires: note.expires };
  await Promise.all(users.map(({ userId }) => shelves.traces.put(userHash(userId), trace, signal)));
  await shelves.notes.put(gameId, { ...note, key: join?.hash ?? 'create' }, signal);
}

export interface Noted {
  readonly metadata: Metadata | null;
  /** Those of the seats' present occupants. */
  readonly users: OperatorNote['users'];
}

export async function notedOf({ gameLog, shelves }: ReadSide, game: LoadedGame, signal: AbortSignal): Promise<Noted> {
  const notes = (await shelves.notes.take(game.state.id, signal)).map(({ value }) => value);
  const bySeat = new Map<number, OperatorNote['users'][number]>();
  for (const { users, join } of notes.sort((one, other) => (one.join?.version ?? 0) - (other.join?.version ?? 0))) {
    const [joined] = join ? await gameLog.entries(game, join.version, join.version, signal) : [];
    if (joined?.commit.hash !== join?.hash) continue;
    for (const user of users) if (game.state.players[user.seat]?.ticket === user.ticket) bySeat.set(user.seat, user);
  }
  return { metadata: notes.find(({ metadata }) => metadata)?.metadata ?? null, users: [...bySeat.values()] };
}
