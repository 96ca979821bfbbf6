// A live challenge's standings while it is open. Every phone asks for its place in the same moment, so the room is ranked
// once for each change, and that ranking is kept in one row.
import QuickLRU from 'quick-lru';
import { puzzleTimes } from '../../domain/challenge/log.ts';
import { type RoomRow, rankRoom } from '../../domain/challenge/room.ts';
import type { LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import { finishers, rows } from '../adapters/dynamodb/own-stores.ts';
import type { PackedRoomRow } from '../adapters/dynamodb/rows.ts';

const ROOM = 'room';
const remembered = new QuickLRU<string, Promise<RoomRow[]>>({ maxSize: 20, maxAge: 60_000 });

/** An entry writes its progress and then joins the finishers, so a ranking holds at least all whom its stamp counts. */
export async function roomOf(challenge: LoadedChallenge, now: number, signal: AbortSignal): Promise<RoomRow[]> {
  const { state } = challenge;
  const stamp = `${state.hash}:${puzzleTimes(state, now).at(-1)?.isOver}:${await finishers.count(challenge, signal)}`;
  const room = remembered.get(stamp) ?? storedOrRanked(challenge, stamp, now, signal);
  if (!remembered.has(stamp)) remembered.set(stamp, room);
  return room.catch((error: unknown) => {
    remembered.delete(stamp);
    throw error;
  });
}

async function storedOrRanked(
  challenge: LoadedChallenge,
  stamp: string,
  now: number,
  signal: AbortSignal,
): Promise<RoomRow[]> {
  const { id, state } = challenge;
  const stored = await rows('rooms').get(id, ROOM, signal);
  if (stored?.stamp === stamp) return stored.rows.map(unpacked);
  const entries = new Map((await rows('progress').take(id, signal)).map(({ key, value }) => [key, value]));
  for (const entrantId of state.removed) entries.delete(entrantId);
  const room = rankRoom(entries, puzzleTimes(state, now), state);
  await rows('rooms').put(challenge, ROOM, { stamp, rows: room.map(packed) }, signal);
  return room;
}

function packed(row: RoomRow): PackedRoomRow {
  const { entrantId, rank, previousRank, solved, winnings, misses = 0, played = 0, seconds } = row;
  return [entrantId, rank, previousRank, solved, winnings, misses, played, seconds];
}

function unpacked([entrantId, rank, previousRank, solved, winnings, misses, played, seconds]: PackedRoomRow): RoomRow {
  return { rank, entrantId, solved, winnings, misses, played, seconds, previousRank };
}
