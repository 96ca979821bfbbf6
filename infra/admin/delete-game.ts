import pMap from 'p-map';
import type { EventOf } from '../../domain/model/events.ts';
import { commitIn, GAME_LOG, isTombstone } from '../../functions/adapters/dynamodb/game-log.ts';
import type { Item } from '../../functions/adapters/dynamodb/item.ts';
import { codeKey, JoinCodes } from '../../functions/adapters/dynamodb/join-codes.ts';
import { partitionOf } from '../../functions/adapters/dynamodb/kinds.ts';
import { ALL } from '../../functions/adapters/dynamodb/rows.ts';
import { Subscriptions } from '../../functions/adapters/dynamodb/subscriptions.ts';
import { getItem, putIf } from '../../functions/adapters/dynamodb/table.ts';
import { userHash } from '../../functions/games/users.ts';
import { resultKey } from '../../functions/results/project.ts';
import { runningRow } from '../local/running-games.ts';
import {
  type AdminTables,
  CONCURRENCY,
  letRequestsEnd,
  removeItem,
  removeRowsOf,
  storedItems,
  storesOf,
  tableOf,
  UNHURRIED,
} from './tables.ts';

const { keyOf, versionOf, tombstone } = GAME_LOG;

/** A user's hash, and the key of their trace. */
type TraceKey = readonly [user: string, key: string];

/**
 * Removes all that the tables hold of some games, and returns how many commits that was. `spared` is the hash of a user
 * whose traces are left for the caller to remove.
 *
 * A tombstone goes in first, which hides a game from every route at once. It comes out last, after any move that had
 * already loaded the game has had its time to land and has been swept up. So an interrupted delete leaves the game
 * hidden, and can be run again.
 */
export async function deleteGames(tables: AdminTables, gameIds: readonly string[], spared?: string): Promise<number> {
  if (gameIds.length === 0) return 0;
  await hideGames(tables, gameIds);
  await pMap(gameIds, (gameId) => removeCode(tables, gameId), { concurrency: CONCURRENCY });
  await letRequestsEnd(tables);
  return sweepGames(tables, gameIds, spared);
}

export async function hideGames(tables: AdminTables, gameIds: readonly string[]): Promise<void> {
  const hide = (gameId: string): Promise<boolean> =>
    putIf(
      tableOf(tables, 'events'),
      { Item: keyOf(gameId, tombstone), ConditionExpression: 'attribute_not_exists(gameId)' },
      UNHURRIED,
    );
  await pMap(gameIds, hide, { concurrency: CONCURRENCY });
}

/** Whether its delete has begun and not ended. */
export async function isHidden(tables: AdminTables, gameId: string): Promise<boolean> {
  return (await getItem(tableOf(tables, 'events'), keyOf(gameId, tombstone), UNHURRIED)) !== undefined;
}

async function removeCode(tables: AdminTables, gameId: string): Promise<void> {
  const code = createdIn(await storedItems(tables, gameId))?.code;
  // An expired code may belong to another game by now.
  const holder = code && (await new JoinCodes(tableOf(tables, 'views')).find(code, 0, UNHURRIED));
  if (code && holder === gameId) await removeItem(tables, 'views', codeKey(code));
}

/** They have been hidden for as long as a request lasts. */
export async function sweepGames(tables: AdminTables, gameIds: readonly string[], spared?: string): Promise<number> {
  const counts = await pMap(gameIds, (gameId) => sweep(tables, gameId, spared), { concurrency: CONCURRENCY });
  return counts.reduce((sum, count) => sum + count, 0);
}

/** Nothing is removed before what it leads to, except the notes. What those lead to is first put on the tombstone. */
async function sweep(tables: AdminTables, gameId: string, spared: string | undefined): Promise<number> {
  const { rows } = storesOf(tables);
  const items = await storedItems(tables, gameId);
  const commits = items.filter((item) => !isTombstone(item));
  const challengeId = createdIn(commits)?.challengeId;
  const notes = await rows('notes').take(gameId, UNHURRIED);
  const users = notes.flatMap(({ value }) => value.users.map(({ userId }) => userHash(userId)));
  // An entry goes only with its challenge, so the trace of that goes too.
  const traces: TraceKey[] = [
    ...JSON.parse(items.find(isTombstone)?.traces?.S ?? '[]'),
    ...users.flatMap((user) => [gameId, challengeId].flatMap((key) => (key ? [[user, key]] : []))),
  ];
  if (users.length > 0)
    await putIf(
      tableOf(tables, 'events'),
      { Item: { ...keyOf(gameId, tombstone), traces: { S: JSON.stringify(traces) } } },
      UNHURRIED,
    );

  const key = await resultKeyOf(tables, gameId, commits);
  if (key) for (const list of [...users, ALL]) await rows('results').remove(list, key, UNHURRIED);
  await removeWatchers(tables, gameId);
  await removeItem(tables, 'secrets', partitionOf('gameSecrets', gameId));
  await removeRowsOf(tables, 'game', gameId);
  await pMap(commits, (item) => removeItem(tables, 'events', keyOf(gameId, versionOf(item))), {
    concurrency: CONCURRENCY,
  });
  for (const [user, key] of traces) if (user !== spared) await rows('traces').remove(user, key, UNHURRIED);
  await removeItem(tables, 'views', runningRow(gameId));
  await removeItem(tables, 'events', keyOf(gameId, tombstone));
  return commits.length;
}

/** Both rows of each subscription to a game or a challenge. */
export async function removeWatchers(tables: AdminTables, id: string): Promise<void> {
  const subscriptions = new Subscriptions(tableOf(tables, 'views'));
  for (const { member } of await subscriptions.socketsOf(id, 0, UNHURRIED))
    await subscriptions.remove(id, member, UNHURRIED);
}

/** Undefined if the game has not ended. Where the log cannot say when it did, all the results are looked through. */
async function resultKeyOf(tables: AdminTables, gameId: string, items: readonly Item[]): Promise<string | undefined> {
  const commits = items.map(commitIn);
  const ending = commits.find((commit) => commit?.events.some(({ type }) => type === 'GameEnded'));
  if (ending) return resultKey({ gameId, endedAt: ending.at });
  if (commits.includes(null))
    for await (const { key, value } of storesOf(tables).rows('results').list(ALL, UNHURRIED))
      if (value.result.gameId === gameId) return key;
  return undefined;
}

export function createdIn([first]: readonly Item[]): EventOf<'GameCreated'> | undefined {
  return first && commitIn(first)?.events.find((event) => event.type === 'GameCreated');
}
