import { rows } from '../adapters/dynamodb/own-stores.ts';
import type { LoadedSeries } from '../adapters/dynamodb/series-log.ts';

/** The version of the series' log that its totals and results have reached. */
export async function addedUpTo({ id }: LoadedSeries, signal: AbortSignal): Promise<number> {
  return (await rows('addedUp').get(id, 'cursor', signal))?.version ?? 0;
}
