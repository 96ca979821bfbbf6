// A series' log as the operator's tools read it: it may be damaged, or half deleted.
import { setTimeout as sleep } from 'node:timers/promises';
import type { SeriesFact } from '../../domain/series/schema.ts';
import { CHALLENGE_LOG } from '../../functions/adapters/dynamodb/challenge-log.ts';
import type { Item } from '../../functions/adapters/dynamodb/item.ts';
import { LogStore } from '../../functions/adapters/dynamodb/log-store.ts';
import { ALL } from '../../functions/adapters/dynamodb/rows.ts';
import { type LoadedSeries, SERIES_LOG } from '../../functions/adapters/dynamodb/series-log.ts';
import { TRY_MS } from '../../functions/jobs/try-job.ts';
import { folded } from './folded.ts';
import { recordAt, type Source } from './source.ts';
import { type AdminTables, itemsOf, storesOf, tableOf, UNHURRIED } from './tables.ts';

const POLL_MS = 250;

/** Null if it is not there, or is being deleted. It throws if the log is damaged. */
export function loadSeries(tables: AdminTables, id: string): Promise<LoadedSeries | null> {
  return new LogStore(tableOf(tables, 'records'), SERIES_LOG).load(id, UNHURRIED);
}

/** With every fact in `recent`. Null if it is not there, is being deleted, or is damaged. */
export async function wholeSeries(tables: AdminTables, id: string): Promise<LoadedSeries | null> {
  return folded(SERIES_LOG, id, await itemsOf(tables, 'seriesFacts', id));
}

export function factsOf(series: LoadedSeries | null): SeriesFact[] {
  return series?.recent.map(({ commit }) => commit) ?? [];
}

export function isBeingDeleted(log: readonly Item[]): boolean {
  return log.some((item) => SERIES_LOG.versionOf(item) === SERIES_LOG.tombstone);
}

/** Each challenge that the facts name, with the version of it that they count, or 0. */
export function countedVersions(facts: readonly SeriesFact[]): Map<string, number> {
  const versions = new Map<string, number>();
  for (const { event } of facts)
    if ('challengeId' in event)
      versions.set(
        event.challengeId,
        Math.max(versions.get(event.challengeId) ?? 0, 'version' in event ? event.version : 0),
      );
  return versions;
}

/** The id of the series that a challenge was made for. */
export async function seriesOfChallenge(source: Source, id: string): Promise<string | undefined> {
  const first = await recordAt(source, CHALLENGE_LOG.keyOf(id, 1));
  return folded(CHALLENGE_LOG, id, first ? [first] : [])?.state.terms.seriesId;
}

/** Waits for the tries of its jobs that are under way, which may last longer than a request. */
export async function letJobsEnd(tables: AdminTables, id: string): Promise<void> {
  if (tables.isAlone) return;
  const jobs = storesOf(tables).rows('jobs');
  const endsBy = Date.now() + TRY_MS;
  for (const { key, value } of await jobs.take(ALL, UNHURRIED)) {
    if (value.subject !== id || value.running === undefined) continue;
    while (Date.now() < endsBy && (await jobs.get(ALL, key, UNHURRIED))?.running?.id === value.running.id)
      await sleep(POLL_MS);
  }
}
