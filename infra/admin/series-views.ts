// The rows that a series' `add-up` job leaves in `views`, worked out from its log and its sealed challenges alone.
import { periodsOf } from '../../domain/series/calendar.ts';
import type { Totals } from '../../domain/series/schema.ts';
import { type SolvedIn, withSolved } from '../../domain/series/streak.ts';
import { addUp, rankedTotals } from '../../domain/series/totals.ts';
import { numberKey } from '../../functions/adapters/dynamodb/item.ts';
import type { RowValues, Slot } from '../../functions/adapters/dynamodb/rows.ts';
import type { LoadedSeries } from '../../functions/adapters/dynamodb/series-log.ts';
import type { Stores } from '../../functions/adapters/dynamodb/stores.ts';
import { columnOf, resultsAt } from '../../functions/series/sittings.ts';
import { pagesOf } from '../../functions/series/total-pages.ts';
import { factsOf } from './series-log.ts';
import { UNHURRIED } from './tables.ts';

/** In the order that they are written: a head comes after its pages, and the cursor after all that it vouches for. */
export const SERIES_VIEWS = ['slots', 'memberResults', 'solvedIn', 'totals', 'periods', 'addedUp'] as const;

export type SeriesView = (typeof SERIES_VIEWS)[number];
export type SeriesViews = { readonly [Kind in SeriesView]: Map<string, RowValues[Kind]> };

/** `series` has every fact at hand. */
export async function viewsOf(stores: Stores, series: LoadedSeries): Promise<SeriesViews> {
  const { state } = series;
  const countedAs = new Map<number, Slot['counted']>();
  const removedAt = new Map<string, number>();
  for (const { event, version: asOf } of factsOf(series)) {
    if (event.type === 'MemberRemoved') removedAt.set(event.memberId, asOf);
    if (event.type !== 'ChallengeCounted') continue;
    const { challengeId, number, version } = event;
    countedAs.set(number, [...(countedAs.get(number) ?? []), { challengeId, version, asOf }]);
  }
  const views: SeriesViews = {
    slots: new Map(),
    memberResults: new Map(),
    solvedIn: new Map<string, SolvedIn>(),
    totals: new Map(),
    periods: new Map(),
    addedUp: new Map(state.totalsAt > 0 ? [['cursor', { version: state.totalsAt }]] : []),
  };
  const periods = new Map<string, { totals: Map<string, Totals>; countedAt: number }>();
  for (const [number, counted] of countedAs) {
    const column = await columnOf(stores, counted[0]?.challengeId ?? '', number, UNHURRIED);
    const results = await resultsAt(stores, counted, number, UNHURRIED);
    views.slots.set(numberKey(number), { column, counted });
    for (const [memberId, result] of results) {
      views.memberResults.set(`${memberId}/${numberKey(number)}`, { result });
      if (result.solved > 0) views.solvedIn.set(memberId, withSolved(views.solvedIn.get(memberId) ?? '', number, true));
    }
    for (const period of periodsOf(column.opensAt, state.terms.timeZone)) {
      const { totals, countedAt } = periods.get(period) ?? { totals: new Map<string, Totals>(), countedAt: 0 };
      addUp(totals, results);
      periods.set(period, { totals, countedAt: Math.max(countedAt, counted.at(-1)?.asOf ?? 0) });
    }
  }
  for (const [period, { totals, countedAt }] of periods) {
    const asOf = [...removedAt].reduce((last, [id, at]) => (totals.has(id) ? Math.max(last, at) : last), countedAt);
    const ranked = rankedTotals(totals, state);
    for (const [key, page] of pagesOf(period, asOf, ranked)) views.totals.set(key, page);
    views.periods.set(period, { asOf, size: ranked.length });
  }
  return views;
}
