// The standings route, for a live challenge that has not closed.
import { NAMELESS } from '../../domain/challenge/modes.ts';
import { standingKey } from '../../domain/challenge/ranking.ts';
import type { RoomRow } from '../../domain/challenge/room.ts';
import type { Standing } from '../../domain/challenge/schema.ts';
import type { LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import { rows } from '../adapters/dynamodb/own-stores.ts';
import { roomOf } from './room.ts';
import type { Asker, Paging, Standings } from './standings.ts';

/** A row of the roster costs a read unit when it is asked for by its key, and about this many come with one in a query. */
const NAMES_A_UNIT = 10;

export async function roomStandings(
  challenge: LoadedChallenge,
  paging: Paging | null,
  asker: Asker | null,
  signal: AbortSignal,
): Promise<Standings> {
  const room = await roomOf(challenge, Date.now(), signal);
  const keyOf = (row: RoomRow): string => standingKey(row, challenge.state.terms);
  const after = paging?.after?.split('-')[2];
  const from = after === undefined ? 0 : room.filter((row) => keyOf(row) <= after).length;
  const page = room.slice(from, from + (paging?.limit ?? 0));
  const own = room.find((row) => row.entrantId === asker?.id);
  const ahead = paging && own && room.findLast(({ rank }) => rank < own.rank);
  const shown = [...page, ...(own ? [own] : []), ...(ahead ? [ahead] : [])];
  const names = paging?.seesNames === false ? null : await namesOf(challenge, shown, room.length, signal);
  const named = (row: RoomRow): Standing => ({ ...row, name: names && (names.get(row.entrantId) ?? NAMELESS) });
  const last = page.at(-1);
  return {
    standings: page.map(named),
    next: last && last !== room.at(-1) ? `${from + page.length}-${last.rank}-${keyOf(last)}` : null,
    you: own ? { ...named(own), ...(ahead && { ahead: named(ahead) }) } : null,
  };
}

async function namesOf(
  { id }: LoadedChallenge,
  wanted: readonly RoomRow[],
  roomSize: number,
  signal: AbortSignal,
): Promise<Map<string, string | null>> {
  const ids = wanted.map(({ entrantId }) => entrantId);
  const entrants =
    ids.length > Math.max(NAMES_A_UNIT, roomSize / NAMES_A_UNIT)
      ? (await rows('roster').take(id, signal)).map(({ key, value }) => [key, value] as const)
      : await rows('roster').getMany(id, ids, signal);
  return new Map(Array.from(entrants, ([entrantId, { name }]) => [entrantId, name]));
}
