import { ALL, type Shelves } from '../adapters/dynamodb/shelves.ts';
import type { ReplyOf } from '../api/replies.ts';
import { isDay } from '../api/route.ts';
import { RESULTS_PER_PAGE, type ResultsQuery } from '../api/routes/operator.ts';
import { userHash } from '../pipeline/users.ts';

/** A time in epoch milliseconds, as the start of a key that sorts in its order. */
export function timeKey(time: number): string {
  return String(Math.max(0, time)).padStart(15, '0');
}

/** One Query for a page, however many games there are. */
export async function listResults(
  { results }: Shelves,
  query: ResultsQuery,
  signal: AbortSignal,
): Promise<ReplyOf<'results'>> {
  const { userId, since, until, limit = RESULTS_PER_PAGE.usually, after } = query;
  const from = since && timeKey(Date.parse(since));
  const to = until && `${timeKey(Date.parse(isDay(until) ? `${until}T23:59:59.999Z` : until))}~`;
  const rows = await results.take(
    userId === undefined ? ALL : userHash(userId),
    signal,
    { from, to, after, descending: true },
    limit + 1,
  );
  const page = rows.slice(0, limit);
  return {
    results: page.map(({ value }) => value.result),
    next: rows.length > limit ? (page.at(-1)?.key ?? null) : null,
  };
}
