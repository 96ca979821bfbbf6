// A period's totals are written whole, as of one version of the series' log, and a head then points to them. So a
// reader never meets them half added, racers write the same rows, and a rank is read and not counted.
import type { Totals } from '../../domain/series/schema.ts';
import type { Ranked } from '../../domain/series/totals.ts';
import { numberKey, type Owner } from '../adapters/dynamodb/item.ts';
import { rows } from '../adapters/dynamodb/own-stores.ts';
import type { Range } from '../adapters/dynamodb/row-store.ts';
import type { PeriodHead } from '../adapters/dynamodb/rows.ts';
import { pagesOf, prefixOf, ROWS_A_PAGE, unpacked } from './total-pages.ts';

const NONE: PeriodHead = { asOf: 0, size: 0 };

export class Snapshot {
  readonly head: PeriodHead;
  readonly #series: Owner;
  readonly #period: string;
  readonly #prefix: string;

  constructor(series: Owner, period: string, head: PeriodHead) {
    this.head = head;
    this.#series = series;
    this.#period = period;
    this.#prefix = prefixOf(period, head.asOf);
  }

  static async of(series: Owner, period: string, signal: AbortSignal): Promise<Snapshot> {
    return new Snapshot(series, period, (await rows('periods').get(series.id, period, signal)) ?? NONE);
  }

  /** Each reading is null if a later snapshot has replaced this one meanwhile. */
  async places(after: number, most: number, signal: AbortSignal): Promise<Ranked[] | null> {
    const count = Math.min(most, this.head.size - after);
    if (count <= 0) return [];
    const keyOf = (place: number): string => `${this.#prefix}rank/${numberKey(Math.floor(place / ROWS_A_PAGE))}`;
    const found = await this.#rows({ from: keyOf(after), to: keyOf(after + count - 1) }, signal);
    const some = found.slice(after % ROWS_A_PAGE).slice(0, count);
    return some.length === count && (await this.#isCurrent(found.length > ROWS_A_PAGE, signal)) ? some : null;
  }

  /** The member's row, or none. */
  async rowOf(memberId: string, signal: AbortSignal): Promise<Ranked[] | null> {
    if (this.head.size === 0) return [];
    const found = await this.#rows(
      { from: `${this.#prefix}member/${memberId}`, to: `${this.#prefix}member/~` },
      signal,
      1,
    );
    const own = found.filter((row) => row.memberId === memberId);
    return (await this.#isCurrent(own.length === 0, signal)) ? own : null;
  }

  async totals(signal: AbortSignal): Promise<Map<string, Totals> | null> {
    const all = await this.places(0, Infinity, signal);
    return all && new Map(all.map(({ rank: _, memberId, ...totals }) => [memberId, totals]));
  }

  /** The writes that make this snapshot of these rows. */
  writesOf(ranked: readonly Ranked[], signal: AbortSignal): (() => Promise<void>)[] {
    return [...pagesOf(this.#period, this.head.asOf, ranked)].map(
      ([key, page]) =>
        () =>
          rows('totals').put(this.#series, key, page, signal),
    );
  }

  publish(signal: AbortSignal): Promise<void> {
    return rows('periods').advance(this.#series, this.#period, this.head, this.head.asOf, signal);
  }

  /** Removes up to `most` pages of the period's earlier snapshots, and says whether more may be left. */
  async clearEarlier(most: number, signal: AbortSignal): Promise<boolean> {
    const stale = await rows('totals').take(
      this.#series.id,
      signal,
      { from: `${this.#period}/`, to: this.#prefix },
      most,
    );
    await Promise.all(stale.map(({ key }) => rows('totals').remove(this.#series.id, key, signal)));
    return stale.length === most;
  }

  async #rows(range: Range, signal: AbortSignal, pages?: number): Promise<Ranked[]> {
    return (await rows('totals').take(this.#series.id, signal, range, pages)).flatMap(({ value }) =>
      value.map(unpacked),
    );
  }

  /** Pages are removed in any order, so a reading that could have passed over one looks at the head again. */
  async #isCurrent(isInDoubt: boolean, signal: AbortSignal): Promise<boolean> {
    return !isInDoubt || (await rows('periods').get(this.#series.id, this.#period, signal))?.asOf === this.head.asOf;
  }
}
