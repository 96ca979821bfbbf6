import pMap from 'p-map';
import { partitionOf } from '../../functions/adapters/dynamodb/kinds.ts';
import { SERIES_LOG } from '../../functions/adapters/dynamodb/series-log.ts';
import { getItem, putIf } from '../../functions/adapters/dynamodb/table.ts';
import { userHash } from '../../functions/games/users.ts';
import { deleteChallenges, removeFromAccounts } from './delete-challenge.ts';
import { folded } from './folded.ts';
import { letJobsEnd, loadSeries, seriesOfChallenge } from './series-log.ts';
import {
  type AdminTables,
  CONCURRENCY,
  damageIn,
  removeItem,
  removeRowsOf,
  storedItems,
  storesOf,
  tableOf,
  UNHURRIED,
} from './tables.ts';

/** Its title; or null for one that is damaged or half deleted, and undefined if there is no such series. */
export async function seriesTitle(tables: AdminTables, id: string): Promise<string | null | undefined> {
  const series = await loadSeries(tables, id).catch(damageIn);
  if (series && series !== 'damaged') return series.state.terms.title;
  return (await getItem(tableOf(tables, 'secrets'), partitionOf('seriesSecrets', id), UNHURRIED)) && null;
}

/** The id of the series that needs this challenge, if one does. */
export async function seriesHolding(tables: AdminTables, challengeId: string): Promise<string | undefined> {
  const id = await seriesOfChallenge(tables, challengeId);
  return id !== undefined && (await seriesTitle(tables, id)) !== undefined ? id : undefined;
}

/**
 * Removes a series whole. It is hidden first, which stops new members, entries and challenges. Nothing is removed before
 * what it leads to, and its secrets go last, so an interrupted delete can be run again.
 */
export async function deleteSeries(tables: AdminTables, id: string): Promise<{ challenges: number; entries: number }> {
  const { rows } = storesOf(tables);
  const code = folded(SERIES_LOG, id, (await storedItems(tables, id, 'seriesFacts')).slice(0, 1))?.state.about.code;
  await putIf(tableOf(tables, 'records'), { Item: SERIES_LOG.keyOf(id, SERIES_LOG.tombstone) }, UNHURRIED);
  if (code) await rows('challengeCodes').remove(code, 'challenge', UNHURRIED, id);
  const listed = async (): Promise<string[]> =>
    (await rows('seriesChallenges').take(id, UNHURRIED)).map(({ key }) => key);
  const first = await listed();
  let entries = await deleteChallenges(tables, first);
  // A request or a job that had already read the series may have made another.
  await letJobsEnd(tables, id);
  const late = (await listed()).filter((challengeId) => !first.includes(challengeId));
  if (late.length > 0) entries += await deleteChallenges(tables, late);
  const few = { concurrency: CONCURRENCY };
  await pMap(
    rows('members').list(id, UNHURRIED),
    ({ value }) => rows('memberCodes').remove(value.codeHash, 'member', UNHURRIED),
    few,
  );
  await pMap(
    rows('memberUsers').list(id, UNHURRIED),
    ({ value }) => rows('traces').remove(userHash(value), id, UNHURRIED),
    few,
  );
  await removeFromAccounts(tables, id);
  await removeRowsOf(tables, 'series', id);
  await removeItem(tables, 'secrets', partitionOf('seriesSecrets', id));
  return { challenges: first.length + late.length, entries };
}
