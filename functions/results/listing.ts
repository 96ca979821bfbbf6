import { isDay } from '../../domain/model/time.ts';
import { timeKey } from '../adapters/dynamodb/item.ts';
import type { Row } from '../adapters/dynamodb/row-store.ts';
import { ALL, type RowValues } from '../adapters/dynamodb/rows.ts';
import type { Rows } from '../adapters/dynamodb/stores.ts';
import type { ReplyOf } from '../api/replies.ts';
import { RESULTS_PER_PAGE, type ResultsQuery } from '../api/routes/operator.ts';
import { userHash } from '../games/users.ts';

type Listed = Row<RowValues['results']>;

/** One Query for a page, however many games there are. A challenge's list holds only keys, so its page reads those too. */
export async function listResults(rows: Rows, query: ResultsQuery, signal: AbortSignal): Promise<ReplyOf<'results'>> {
  const { userId, challengeId, since, until, limit = RESULTS_PER_PAGE.usually, after } = query;
  const from = since && timeKey(Date.parse(since));
  const to = until && `${timeKey(Date.parse(isDay(until) ? `${until}T23:59:59.999Z` : until))}~`;
  const range = { from, to, after, descending: true, pageSize: limit + 1 };
  const found: Pick<Listed, 'key'>[] = [];
  let values = new Map<string, Listed['value']>();
  if (challengeId !== undefined && userId === undefined) {
    found.push(...(await rows('entryResults').take(challengeId, signal, range, limit + 1)));
    values = await rows('results').getMany(
      ALL,
      found.slice(0, limit).map(({ key }) => key),
      signal,
    );
  } else {
    for await (const row of rows('results').list(userId === undefined ? ALL : userHash(userId), signal, range)) {
      if (challengeId !== undefined && row.value.result.challengeId !== challengeId) continue;
      values.set(row.key, row.value);
      if (found.push(row) > limit) break;
    }
  }
  const page = found.slice(0, limit);
  // A result that version 0.1 listed has no `entrantId` until it is rebuilt.
  const results = page
    .flatMap(({ key }) => values.get(key)?.result ?? [])
    .map((each) => ({ ...each, entrantId: each.entrantId ?? null }));
  return { results, next: found.length > limit ? (page.at(-1)?.key ?? null) : null };
}
