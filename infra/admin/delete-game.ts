import { setTimeout as sleep } from 'node:timers/promises';
import { PutItemCommand } from '@aws-sdk/client-dynamodb';
import pMap from 'p-map';
import type { Commit } from '../../domain/model/commit.ts';
import type { EventOf } from '../../domain/model/events.ts';
import { codeKey, JoinCodes } from '../../functions/adapters/dynamodb/join-codes.ts';
import { entryOf, isTombstone, TOMBSTONE_VERSION, versionOf } from '../../functions/adapters/dynamodb/log-item.ts';
import { ALL } from '../../functions/adapters/dynamodb/shelves.ts';
import { Subscriptions } from '../../functions/adapters/dynamodb/subscriptions.ts';
import type { Item } from '../../functions/adapters/dynamodb/table.ts';
import { REQUEST_BUDGET_MS } from '../../functions/invocation/budget.ts';
import { userHash } from '../../functions/pipeline/users.ts';
import { resultKey } from '../../functions/results/project.ts';
import { runningRow } from '../local/running-games.ts';
import {
  type AdminTables,
  CONCURRENCY,
  emptyShelf,
  readSideOf,
  removeItem,
  storedItems,
  tableOf,
  UNHURRIED,
} from './tables.ts';

/** Long enough for a request that had already loaded what is being deleted to end. */
export function letRequestsEnd(): Promise<void> {
  return sleep(REQUEST_BUDGET_MS + 1_000);
}

function keyOf(gameId: string, version: number): Item {
  return { gameId: { S: gameId }, version: { N: String(version) } };
}

/**
 * Removes all that the tables hold of some games, and returns how many commits that was.
 *
 * A tombstone goes in first, which hides a game from every route at once. It comes out last, after any move that had
 * already loaded the game has had its time to land and has been swept up. So an interrupted delete leaves the game
 * hidden, and can be run again.
 */
export async function deleteGames(tables: AdminTables, gameIds: readonly string[]): Promise<number> {
  if (gameIds.length === 0) return 0;
  await pMap(gameIds, (gameId) => hide(tables, gameId), { concurrency: CONCURRENCY });
  await letRequestsEnd();
  const counts = await pMap(gameIds, (gameId) => sweep(tables, gameId), { concurrency: CONCURRENCY });
  return counts.reduce((sum, count) => sum + count, 0);
}

async function hide(tables: AdminTables, gameId: string): Promise<void> {
  await tables.client.send(
    new PutItemCommand({ TableName: tables.names.events, Item: keyOf(gameId, TOMBSTONE_VERSION) }),
  );
  const code = createdIn(await storedItems(tables, gameId))?.code;
  // An expired code may belong to another game by now.
  const holder = code && (await new JoinCodes(tableOf(tables, 'views')).find(code, 0, UNHURRIED));
  if (code && holder === gameId) await removeItem(tables, 'views', codeKey(code));
  await removeItem(tables, 'secrets', { gameId: { S: gameId } });
}

async function sweep(tables: AdminTables, gameId: string): Promise<number> {
  const subscriptions = new Subscriptions(tableOf(tables, 'views'));
  for (const { member } of await subscriptions.socketsOf(gameId, 0, UNHURRIED))
    await subscriptions.remove(gameId, member, UNHURRIED);
  const commits = (await storedItems(tables, gameId)).filter((item) => !isTombstone(item));
  if (tables.names.records) await removeRows(tables, gameId, commits);
  await pMap(commits, (item) => removeItem(tables, 'events', keyOf(gameId, versionOf(item))), {
    concurrency: CONCURRENCY,
  });
  await removeItem(tables, 'views', runningRow(gameId));
  await removeItem(tables, 'events', keyOf(gameId, TOMBSTONE_VERSION));
  return commits.length;
}

/** Its result on every list, and what the operator said of it. */
async function removeRows(tables: AdminTables, gameId: string, commits: readonly Item[]): Promise<void> {
  const { notes, traces, results } = readSideOf(tables).shelves;
  const users = (await notes.take(gameId, UNHURRIED)).flatMap(({ value }) =>
    value.users.map(({ userId }) => userHash(userId)),
  );
  const ending = commits
    .slice(-2)
    .flatMap(commitIn)
    .find(({ events }) => events.some(({ type }) => type === 'GameEnded'));
  if (ending)
    for (const owner of [ALL, ...users])
      await results.remove(owner, resultKey({ gameId, endedAt: ending.at }), UNHURRIED);
  for (const owner of users) await traces.remove(owner, gameId, UNHURRIED);
  await emptyShelf(notes, gameId);
}

export function createdIn(items: readonly Item[]): EventOf<'GameCreated'> | undefined {
  return items
    .slice(0, 1)
    .flatMap(commitIn)[0]
    ?.events.find((event) => event.type === 'GameCreated');
}

/** A game that is damaged can still be deleted. */
function commitIn(item: Item): Commit[] {
  try {
    return [entryOf(item).commit].filter(({ events }) => Array.isArray(events));
  } catch {
    return [];
  }
}
