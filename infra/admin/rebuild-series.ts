// Mends a series' views row by row, so nothing that was right is ever missing. The `add-up` job may be building on a
// wrong row meanwhile, so they are looked at again, once that try has ended, until nothing is left to mend.
import pMap from 'p-map';
import { expiring, type Item, keyRange, textOf } from '../../functions/adapters/dynamodb/item.ts';
import { partitionOf, rowKey } from '../../functions/adapters/dynamodb/kinds.ts';
import type { RowValues } from '../../functions/adapters/dynamodb/rows.ts';
import type { LoadedSeries } from '../../functions/adapters/dynamodb/series-log.ts';
import { deleteIf, putIf, query } from '../../functions/adapters/dynamodb/table.ts';
import { isBeingDeleted, letJobsEnd, loadSeries, wholeSeries } from './series-log.ts';
import { SERIES_VIEWS, type SeriesView, type SeriesViews, viewsOf } from './series-views.ts';
import {
  type AdminTables,
  CONCURRENCY,
  itemsOf,
  removeItem,
  storedItems,
  storesOf,
  tableOf,
  UNHURRIED,
} from './tables.ts';

const MOST_PASSES = 20;

/** What the job leaves where it has taken a result back. Such a row keeps out an older try's write. */
const TAKEN_BACK: { readonly [Kind in SeriesView]?: RowValues[Kind] } = { memberResults: {}, solvedIn: '0' };

/** A row as it was read, and as it should be. */
interface Repair {
  readonly kind: SeriesView;
  readonly key: string;
  readonly was?: Item;
  readonly value: RowValues[SeriesView] | undefined;
}

/** False if there is no such series. It throws if its log is damaged, or a challenge that it counts is missing. */
export async function rebuildSeries(tables: AdminTables, id: string): Promise<boolean> {
  for (let passes = 0; passes < MOST_PASSES; passes++) {
    const series = await wholeSeries(tables, id);
    if (series === null) {
      const log = await itemsOf(tables, 'seriesFacts', id);
      if (log.length > 0 && !isBeingDeleted(log)) throw new Error(`The log of the series ${id} is damaged.`);
      if (passes > 0) await removeViews(tables, id);
      return false;
    }
    const repairs = await repairsOf(tables, series, await viewsOf(storesOf(tables), series));
    // A row that was read may be ahead of the log that it was compared with.
    if ((await loadSeries(tables, id))?.state.totalsAt !== series.state.totalsAt) continue;
    if (repairs.length === 0) return true;
    const writes = SERIES_VIEWS.map((view) =>
      repairs.filter(({ kind, value }) => kind === view && value !== undefined),
    );
    for (const some of [...writes, repairs.filter(({ value }) => value === undefined)])
      await pMap(some, (repair) => make(tables, series, repair), { concurrency: CONCURRENCY });
    await letJobsEnd(tables, id);
  }
  throw new Error(`The series ${id} changed each of the ${MOST_PASSES} times that it was added up. Try again.`);
}

async function repairsOf(tables: AdminTables, { id, state }: LoadedSeries, views: SeriesViews): Promise<Repair[]> {
  const repairs: Repair[] = [];
  for (const kind of SERIES_VIEWS) {
    const unmet = views[kind];
    for await (const was of query(tableOf(tables, 'views'), keyRange(partitionOf(kind, id)), UNHURRIED)) {
      const key = textOf(was, 'sk');
      const value = unmet.get(key) ?? TAKEN_BACK[kind];
      unmet.delete(key);
      const isRight = value !== undefined && was.json?.S === JSON.stringify(value);
      if (!isRight || Number(was.asOf?.N ?? 0) > state.totalsAt) repairs.push({ kind, key, was, value });
    }
    for (const [key, value] of unmet) repairs.push({ kind, key, value });
  }
  return repairs;
}

/** A row that has changed since it was read is left for the next pass. */
async function make(tables: AdminTables, { id, expires, state }: LoadedSeries, repair: Repair): Promise<void> {
  const { kind, key, was, value } = repair;
  const [table, Key] = [tableOf(tables, 'views'), rowKey(kind, id, key)];
  const unchanged = {
    ExpressionAttributeNames: { '#json': 'json' },
    ...(was?.json
      ? { ConditionExpression: '#json = :was', ExpressionAttributeValues: { ':was': was.json } }
      : { ConditionExpression: 'attribute_not_exists(#json)' }),
  };
  if (value === undefined) await deleteIf(table, { Key, ...unchanged }, UNHURRIED);
  else {
    const Item = {
      ...Key,
      json: { S: JSON.stringify(value) },
      asOf: { N: String(state.totalsAt) },
      ...expiring(expires),
    };
    await putIf(table, { Item, ...unchanged }, UNHURRIED);
  }
}

/** For a series that was deleted while its rows were being written. */
async function removeViews(tables: AdminTables, id: string): Promise<void> {
  for (const kind of SERIES_VIEWS)
    for (const item of await storedItems(tables, id, kind))
      await removeItem(tables, 'views', rowKey(kind, id, textOf(item, 'sk')));
}
