import { LIMITS } from '../../domain/limits.ts';
import { CHALLENGE_LOG } from '../../functions/adapters/dynamodb/challenge-log.ts';
import { challengeSecretKeys } from '../../functions/adapters/dynamodb/challenge-secrets.ts';
import { getItem, putIf } from '../../functions/adapters/dynamodb/table.ts';
import { hostedKey } from '../../functions/challenges/hosts.ts';
import { hideGames, removeWatchers, sweepGames } from './delete-game.ts';
import {
  type AdminTables,
  damageIn,
  letRequestsEnd,
  removeItem,
  removeRowsOf,
  storesOf,
  tableOf,
  UNHURRIED,
} from './tables.ts';

/** Its title; or null for one that is damaged or half deleted, and undefined if there is no such challenge. */
export async function challengeTitle(tables: AdminTables, id: string): Promise<string | null | undefined> {
  const [Key = {}] = challengeSecretKeys(id, 1);
  const challenge = await storesOf(tables).challengeLog.load(id, UNHURRIED).catch(damageIn);
  if (challenge && challenge !== 'damaged') return challenge.state.terms.title;
  return (await getItem(tableOf(tables, 'secrets'), Key, UNHURRIED)) && null;
}

/** Removes a challenge whole, and returns how many entries it had. */
export function deleteChallenge(tables: AdminTables, id: string): Promise<number> {
  return deleteChallenges(tables, [id]);
}

/**
 * A move never reads the challenge, so the entries are hidden before it is, and those who entered meanwhile straight
 * after. Its secrets go last, so an interrupted delete can be run again. However many there are, it waits once.
 */
export async function deleteChallenges(tables: AdminTables, ids: readonly string[]): Promise<number> {
  const { challengeLog, rows } = storesOf(tables);
  const entriesOf = new Map(ids.map((id) => [id, new Set<string>()]));
  const hideEntries = async (id: string, entries: Set<string>): Promise<void> => {
    const fresh = (await rows('roster').take(id, UNHURRIED))
      .map(({ value }) => value.gameId)
      .filter((gameId) => !entries.has(gameId));
    await hideGames(tables, fresh);
    for (const gameId of fresh) entries.add(gameId);
  };
  for (const [id, entries] of entriesOf) {
    await hideEntries(id, entries);
    const challenge = await challengeLog.load(id, UNHURRIED).catch(damageIn);
    if (challenge && challenge !== 'damaged')
      await rows('challengeCodes').remove(challenge.state.about.code, 'challenge', UNHURRIED, id);
    await putIf(tableOf(tables, 'records'), { Item: CHALLENGE_LOG.keyOf(id, CHALLENGE_LOG.tombstone) }, UNHURRIED);
    await hideEntries(id, entries);
  }
  await letRequestsEnd(tables);
  for (const [id, entries] of entriesOf) {
    // These were refused a game, but may have left a note.
    await hideEntries(id, entries);
    await sweepGames(tables, [...entries]);
    await removeFromAccounts(tables, id);
    await removeWatchers(tables, id);
    await removeRowsOf(tables, 'challenge', id);
    for (const Key of challengeSecretKeys(id, LIMITS.puzzles).reverse()) await removeItem(tables, 'secrets', Key);
  }
  return [...entriesOf.values()].reduce((sum, { size }) => sum + size, 0);
}

/** Takes a challenge or a series off the lists of the accounts that host it. */
export async function removeFromAccounts(tables: AdminTables, id: string): Promise<void> {
  const { rows } = storesOf(tables);
  for (const { key, value } of await rows('hosts').take(id, UNHURRIED))
    await rows('hosted').remove(key, hostedKey(value), UNHURRIED);
}
