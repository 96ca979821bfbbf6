// The job that brings a series' totals and its members' results up to its log, a fact at a time. What a fact changes is
// worked out from sealed pages, which never change, and each write is safe to repeat. So it can stop anywhere.
import { isDeepStrictEqual } from 'node:util';
import { periodsOf } from '../../domain/series/calendar.ts';
import type { MemberResult, SeriesFact } from '../../domain/series/schema.ts';
import { withSolved } from '../../domain/series/streak.ts';
import { addUp, rankedTotals } from '../../domain/series/totals.ts';
import { numberKey } from '../adapters/dynamodb/item.ts';
import { rows, stores } from '../adapters/dynamodb/own-stores.ts';
import type { AddedUp, Job } from '../adapters/dynamodb/rows.ts';
import type { LoadedSeries } from '../adapters/dynamodb/series-log.ts';
import { seriesLog } from '../adapters/dynamodb/series-stores.ts';
import { type Outcome, WORK_MS } from '../jobs/try-job.ts';
import { type Change, changeOf } from './sittings.ts';
import { Snapshot } from './snapshots.ts';

const AT_ONCE = 10;
const FACTS_AT_ONCE = 100;
/** It sorts before every period's name. */
const RESULTS = '0';

export async function addUpSeries({ subject }: Job, signal: AbortSignal): Promise<Outcome> {
  const [series, cursor] = await Promise.all([
    seriesLog.load(subject, signal),
    rows('addedUp').get(subject, 'cursor', signal),
  ]);
  if (series === null) return;
  const adding = new Adding(series, cursor, signal);
  return (await adding.catchUp()) ? undefined : { goOnAt: Date.now() };
}

/** Each step returns false if time is up, or if another try has got ahead. */
class Adding {
  readonly #series: LoadedSeries;
  readonly #signal: AbortSignal;
  readonly #stopAt = Date.now() + WORK_MS;
  #cursor: AddedUp | null;

  constructor(series: LoadedSeries, cursor: AddedUp | null, signal: AbortSignal) {
    this.#series = series;
    this.#cursor = cursor;
    this.#signal = signal;
  }

  get #version(): number {
    return this.#cursor?.version ?? 0;
  }

  async catchUp(): Promise<boolean> {
    while (this.#version < this.#series.state.totalsAt) {
      const from = this.#version + 1;
      const some = await seriesLog.between(this.#series, from, from + FACTS_AT_ONCE, this.#signal);
      const fact = some.find(({ commit }) => ['ChallengeCounted', 'MemberRemoved'].includes(commit.event.type))?.commit;
      if (fact && !(await this.#apply(fact))) return false;
      if (!(await this.#note({ version: fact?.version ?? from + FACTS_AT_ONCE })) || Date.now() > this.#stopAt) break;
    }
    return this.#version >= this.#series.state.totalsAt;
  }

  async #apply({ version, event }: SeriesFact): Promise<boolean> {
    const [series, signal] = [this.#series, this.#signal];
    const change = event.type === 'ChallengeCounted' ? await changeOf(stores, series, event, version, signal) : null;
    if (change && !(await this.#write(RESULTS, this.#resultWrites(change, version)))) return false;
    const periods = change
      ? periodsOf(change.opensAt, series.state.terms.timeZone)
      : (await rows('periods').take(series.id, signal)).map(({ key }) => key);
    for (const period of periods.filter((each) => each >= (this.#cursor?.stage ?? ''))) {
      const last = await Snapshot.of(series, period, signal);
      const isUntouched = event.type === 'MemberRemoved' && (await last.rowOf(event.memberId, signal))?.length === 0;
      const next =
        last.head.asOf >= version || isUntouched ? last : await this.#snapshot(last, period, change, version);
      if (next === null) return false;
      while (await next.clearEarlier(AT_ONCE, signal)) if (Date.now() > this.#stopAt) return false;
    }
    return true;
  }

  async #snapshot(last: Snapshot, period: string, change: Change | null, asOf: number): Promise<Snapshot | null> {
    const [series, signal] = [this.#series, this.#signal];
    const [totals, then] = await Promise.all([last.totals(signal), seriesLog.rewind(series, asOf, signal)]);
    if (totals === null && (await Snapshot.of(series, period, signal)).head.asOf === last.head.asOf)
      throw new Error(`The totals of ${period} lack a page. "admin rebuild" makes them again.`);
    if (totals === null || then === null) return null;
    if (change) addUp(totals, change.before, -1);
    if (change) addUp(totals, change.after);
    const ranked = rankedTotals(totals, then.state);
    const next = new Snapshot(series, period, { asOf, size: ranked.length });
    if (!(await this.#write(period, next.writesOf(ranked, signal)))) return null;
    await next.publish(signal);
    return next;
  }

  #resultWrites({ number, before, after }: Change, version: number): (() => Promise<void>)[] {
    const [series, signal] = [this.#series, this.#signal];
    const write = async (memberId: string, result: MemberResult | undefined): Promise<void> => {
      await rows('memberResults').advance(series, `${memberId}/${numberKey(number)}`, { result }, version, signal);
      const isSolved = (result?.solved ?? 0) > 0;
      if (isSolved === (before.get(memberId)?.solved ?? 0) > 0) return;
      const was = (await rows('solvedIn').get(series.id, memberId, signal)) ?? '';
      await rows('solvedIn').advance(series, memberId, withSolved(was, number, isSolved), version, signal);
    };
    return [...new Set([...before.keys(), ...after.keys()])]
      .filter((memberId) => !isDeepStrictEqual(before.get(memberId), after.get(memberId)))
      .map((memberId) => () => write(memberId, after.get(memberId)));
  }

  /** A stage has the same writes on every try, so a try goes on from where the last one stopped. */
  async #write(stage: string, writes: readonly (() => Promise<void>)[]): Promise<boolean> {
    const { stage: reached = '', done: already = 0 } = this.#cursor ?? {};
    if (reached > stage) return true;
    for (let done = reached === stage ? already : 0; done < writes.length; ) {
      await Promise.all(writes.slice(done, done + AT_ONCE).map((write) => write()));
      done += AT_ONCE;
      if (Date.now() < this.#stopAt) continue;
      await this.#note({ version: this.#version, stage, done });
      return false;
    }
    return true;
  }

  async #note(cursor: AddedUp): Promise<boolean> {
    const isNoted = await rows('addedUp').swap(this.#series, 'cursor', this.#cursor, cursor, this.#signal);
    if (isNoted) this.#cursor = cursor;
    return isNoted;
  }
}
