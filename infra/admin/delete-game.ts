import { setTimeout as sleep } from 'node:timers/promises';
import { DeleteItemCommand, PutItemCommand } from '@aws-sdk/client-dynamodb';
import pMap from 'p-map';
import { codeKey, JoinCodes } from '../../functions/adapters/dynamodb/join-codes.ts';
import { entryOf, isTombstone, TOMBSTONE_VERSION, versionOf } from '../../functions/adapters/dynamodb/log-item.ts';
import { Subscriptions } from '../../functions/adapters/dynamodb/subscriptions.ts';
import type { Item } from '../../functions/adapters/dynamodb/table.ts';
import { REQUEST_BUDGET_MS } from '../../functions/invocation/budget.ts';
import type { TableName } from '../manifest.ts';
import { type AdminTables, CONCURRENCY, storedItems, tableOf, UNHURRIED } from './tables.ts';

/**
 * Removes all that the tables hold of a game, and returns how many commits that was.
 *
 * A tombstone goes in first, which hides the game from every route at once. It comes out last, after any move that had
 * already loaded the game has had its time to land and has been swept up. So an interrupted delete leaves the game
 * hidden, and can be run again.
 */
export async function deleteGame(tables: AdminTables, gameId: string): Promise<number> {
  const key = (version: number): Item => ({ gameId: { S: gameId }, version: { N: String(version) } });
  await tables.client.send(new PutItemCommand({ TableName: tables.names.events, Item: key(TOMBSTONE_VERSION) }));
  await deleteJoinCode(tables, gameId);
  await remove(tables, 'secrets', { gameId: { S: gameId } });
  await sleep(REQUEST_BUDGET_MS + 1_000);

  const subscriptions = new Subscriptions(tableOf(tables, 'views'));
  for (const socket of await subscriptions.socketsOf(gameId, 0, UNHURRIED))
    await subscriptions.remove(gameId, socket, UNHURRIED);
  const commits = (await storedItems(tables, gameId)).filter((item) => !isTombstone(item));
  await pMap(commits, (item) => remove(tables, 'events', key(versionOf(item))), { concurrency: CONCURRENCY });
  await remove(tables, 'events', key(TOMBSTONE_VERSION));
  return commits.length;
}

async function deleteJoinCode(tables: AdminTables, gameId: string): Promise<void> {
  const code = codeIn(await storedItems(tables, gameId));
  // An expired code may belong to another game by now.
  const holder = code && (await new JoinCodes(tableOf(tables, 'views')).find(code, 0, UNHURRIED));
  if (code && holder === gameId) await remove(tables, 'views', codeKey(code));
}

/** A game whose first commit is damaged can still be deleted; its code then expires by itself. */
function codeIn([first]: readonly Item[]): string | undefined {
  try {
    return first && entryOf(first).commit.events.find((event) => event.type === 'GameCreated')?.code;
  } catch {
    return undefined;
  }
}

async function remove({ client, names }: AdminTables, table: TableName, Key: Item): Promise<void> {
  await client.send(new DeleteItemCommand({ TableName: names[table], Key }));
}
