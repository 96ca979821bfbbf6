// Erases one of the operator's users. A game's log is never changed, so a name typed into one goes only with the game.
// Nothing here needs a log that loads, since one may be damaged, or half deleted.

import { CHALLENGE_LOG } from '../../functions/adapters/dynamodb/challenge-log.ts';
import type { Owner } from '../../functions/adapters/dynamodb/item.ts';
import { ALL, type OperatorNote, type RowValues } from '../../functions/adapters/dynamodb/rows.ts';
import { SERIES_LOG } from '../../functions/adapters/dynamodb/series-log.ts';
import { eraseName, releaseEveryName } from '../../functions/challenges/names.ts';
import { copyName } from '../../functions/challenges/open-standings.ts';
import { userHash } from '../../functions/games/users.ts';
import { usersOf } from '../../functions/results/project.ts';
import { createdIn, deleteGames, isHidden } from './delete-game.ts';
import { loadSeries } from './series-log.ts';
import {
  type AdminTables,
  damageIn,
  letRequestsEnd,
  removeRowsOf,
  storedItems,
  storesOf,
  UNHURRIED,
} from './tables.ts';

export interface Whereabouts {
  readonly series: readonly string[];
  readonly challenges: readonly string[];
  /** Those whose logs hold a name for the user. An entry's holds none. */
  readonly games: readonly string[];
}

export async function findUser(tables: AdminTables, userId: string): Promise<Whereabouts> {
  const found: { challenges: string[]; games: string[] } = { challenges: [], games: [] };
  const entries = new Set<string | undefined>();
  const { rows } = storesOf(tables);
  const traces = (await rows('traces').take(userHash(userId), UNHURRIED)).map(({ value }) => value);
  for (const { challengeId, entrantId } of traces.filter((trace) => 'challengeId' in trace)) {
    found.challenges.push(challengeId);
    entries.add((await rows('roster').get(challengeId, entrantId, UNHURRIED))?.gameId);
  }
  for (const { gameId } of traces.filter((trace) => 'gameId' in trace)) {
    const items = entries.has(gameId) ? [] : await storedItems(tables, gameId);
    if (items.length > 0 && !createdIn(items)?.challengeId) found.games.push(gameId);
  }
  return { ...found, series: traces.flatMap((trace) => ('seriesId' in trace ? trace.seriesId : [])) };
}

/** Also deletes `games`. The user's traces lead to all else, so they go last, and it can be run again if it is interrupted. */
export async function forgetUser(tables: AdminTables, userId: string, games: readonly string[] = []): Promise<void> {
  const { rows } = storesOf(tables);
  const user = userHash(userId);
  const memberships = (await rows('traces').take(user, UNHURRIED)).flatMap(({ value, expires }) =>
    'seriesId' in value ? { id: value.seriesId, expires } : [],
  );
  for (const series of memberships) await eraseMember(tables, series, userId);
  // A request that had read the member may yet enter them under their name. It leaves a trace.
  if (memberships.length > 0) await letRequestsEnd(tables);
  const traces = await rows('traces').take(user, UNHURRIED);
  // The roster goes first, since closing may write an entry's note from it.
  for (const { value, expires } of traces)
    if ('challengeId' in value) await eraseEntrant(tables, { id: value.challengeId, expires }, value.entrantId);
  // What is left of a half-deleted game may no longer be reached from the user's list, so its delete is finished.
  const doomed = new Set(games);
  for (const { value } of traces)
    if ('gameId' in value && (await isHidden(tables, value.gameId))) doomed.add(value.gameId);
  await deleteGames(tables, [...doomed], user);
  const withoutUser = (note: OperatorNote): OperatorNote => ({
    ...note,
    users: note.users.filter((each) => each.userId !== userId),
  });
  for (const { value, expires } of traces) {
    if (!('gameId' in value)) continue;
    for (const { key } of await rows('notes').take(value.gameId, UNHURRIED))
      await rows('notes').update({ id: value.gameId, expires }, key, withoutUser, UNHURRIED);
  }
  // A result that is being listed now is mended by whoever lists it, since the notes have changed. A write that it has
  // given up on may still land, so that is waited for.
  if (traces.some(({ value }) => 'gameId' in value)) await letRequestsEnd(tables);
  const anonymous = ({ result, names }: RowValues['results']): RowValues['results'] => ({
    result: {
      ...result,
      players: result.players.map((each) => (each.userId === userId ? { ...each, userId: null } : each)),
    },
    names,
  });
  for (const { key, value, expires } of await rows('results').take(user, UNHURRIED)) {
    for (const id of [ALL, ...usersOf(value.result)].filter((each) => each !== user))
      await rows('results').update({ id, expires }, key, anonymous, UNHURRIED);
  }
  await removeRowsOf(tables, 'user', user);
}

/** A user who joined again after the host's erasure is two members, and their trace names only the later. */
async function eraseMember(tables: AdminTables, owner: Owner, userId: string): Promise<void> {
  const { rows } = storesOf(tables);
  const series = await loadSeries(tables, owner.id).catch(damageIn);
  const version = series && series !== 'damaged' ? series.state.version : SERIES_LOG.tombstone;
  for await (const { key: memberId, value } of rows('memberUsers').list(owner.id, UNHURRIED)) {
    if (value !== userId) continue;
    await eraseName(rows, { ...owner, people: 'members' }, memberId, version, UNHURRIED);
    await releaseEveryName(rows, owner.id, memberId, UNHURRIED);
    for await (const { key: id } of rows('seriesChallenges').list(owner.id, UNHURRIED))
      if ((await rows('roster').get(id, memberId, UNHURRIED))?.name)
        await eraseEntrant(tables, { ...owner, id }, memberId);
    await rows('memberUsers').remove(owner.id, memberId, UNHURRIED);
  }
}

async function eraseEntrant(tables: AdminTables, { id, expires }: Owner, entrantId: string): Promise<void> {
  const { challengeLog, rows } = storesOf(tables);
  const challenge = await challengeLog.load(id, UNHURRIED).catch(damageIn);
  const version = challenge && challenge !== 'damaged' ? challenge.state.version : CHALLENGE_LOG.tombstone;
  await eraseName(rows, { id, expires, people: 'roster' }, entrantId, version, UNHURRIED);
  await releaseEveryName(rows, id, entrantId, UNHURRIED);
  for await (const { key } of rows('standings').list(id, UNHURRIED))
    if (key.endsWith(entrantId)) await copyName(rows, { id, expires }, entrantId, key, UNHURRIED);
}
