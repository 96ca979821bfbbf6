import { LIMITS } from '../../domain/limits.ts';
import { challengeSecretKeys } from '../../functions/adapters/dynamodb/challenge-secrets.ts';
import { placesKey } from '../../functions/adapters/dynamodb/places.ts';
import { ALL, numberKey } from '../../functions/adapters/dynamodb/shelves.ts';
import { getItem } from '../../functions/adapters/dynamodb/table.ts';
import { loadChallenge } from '../../functions/challenges/load.ts';
import { userHash } from '../../functions/pipeline/users.ts';
import { deleteGames, letRequestsEnd } from './delete-game.ts';
import { type AdminTables, emptyShelf, readSideOf, removeItem, tableOf, UNHURRIED } from './tables.ts';

/** Its title; or null for one whose delete was interrupted, and undefined if there is no such challenge. */
export async function challengeTitle(tables: AdminTables, id: string): Promise<string | null | undefined> {
  if (!tables.names.records) return undefined;
  const [Key = {}] = challengeSecretKeys(id, 1);
  const title = (await loadChallenge(readSideOf(tables).shelves, id, UNHURRIED))?.state.terms.title;
  return title ?? ((await getItem(tableOf(tables, 'secrets'), Key, UNHURRIED)) && null);
}

/**
 * Removes a challenge whole, and returns how many entries it had. Its first fact goes first, which hides it from every
 * route, and its secrets go last, so an interrupted delete can be run again.
 */
export async function deleteChallenge(tables: AdminTables, id: string): Promise<number> {
  const { shelves } = readSideOf(tables);
  const code = (await loadChallenge(shelves, id, UNHURRIED))?.about.code;
  if (code) await shelves.challengeCodes.remove(code, 'challenge', UNHURRIED, id);
  await shelves.facts.remove(id, numberKey(1), UNHURRIED);
  await letRequestsEnd();
  const entrants = (await shelves.roster.take(id, UNHURRIED)).map(({ value }) => value);
  await deleteGames(
    tables,
    entrants.map(({ gameId }) => gameId),
  );
  for (const { userId } of entrants) if (userId) await shelves.traces.remove(userHash(userId), id, UNHURRIED);
  for (const { key, value } of await shelves.closings.take(ALL, UNHURRIED))
    if (value === id) await shelves.closings.remove(ALL, key, UNHURRIED);
  const { facts, names, sealedPages, finalStandings, standings, roster } = shelves;
  for (const shelf of [facts, names, sealedPages, finalStandings, standings, roster])
    await emptyShelf<unknown>(shelf, id);
  await removeItem(tables, 'records', placesKey(id));
  for (const Key of challengeSecretKeys(id, LIMITS.puzzles).reverse()) await removeItem(tables, 'secrets', Key);
  return entrants.length;
}
