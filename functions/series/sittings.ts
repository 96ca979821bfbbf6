// What a counted challenge changes: the results of its number before the fact, and after it.

import pMap from 'p-map';
import { roundsSet } from '../../domain/challenge/rounds.ts';
import type { Column, MemberResult, SeriesEvent } from '../../domain/series/schema.ts';
import { resultsOf, type Sitting } from '../../domain/series/totals.ts';
import type { LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import { numberKey } from '../adapters/dynamodb/item.ts';
import type { Slot } from '../adapters/dynamodb/rows.ts';
import type { LoadedSeries } from '../adapters/dynamodb/series-log.ts';
import type { Stores } from '../adapters/dynamodb/stores.ts';

export interface Change {
  readonly number: number;
  /** The original's, which says what periods it is in. */
  readonly opensAt: string;
  readonly before: ReadonlyMap<string, MemberResult>;
  readonly after: ReadonlyMap<string, MemberResult>;
}

async function challengeAt(
  { challengeLog }: Stores,
  id: string,
  version: number,
  signal: AbortSignal,
): Promise<LoadedChallenge> {
  const loaded = await challengeLog.load(id, signal);
  const then = loaded && (await challengeLog.rewind(loaded, Math.min(version, loaded.state.version), signal));
  if (then === null) throw new Error(`The series counts the challenge ${id}, which is missing.`);
  return then;
}

async function sittingAt(
  stores: Stores,
  challengeId: string,
  version: number,
  number: number,
  signal: AbortSignal,
): Promise<Sitting> {
  const { state } = await challengeAt(stores, challengeId, version, signal);
  const { replaces, opensAt } = state.terms;
  const removed = new Set(state.removed);
  const scores: Sitting['scores'][number][] = [];
  for await (const { value } of stores.rows('sealedPages').list(challengeId, signal))
    for (const { gameId: _, receipt: __, nameHash: ___, ...score } of value.entries)
      if (!removed.has(score.entrantId)) scores.push(score);
  return { challengeId, replaces, number, opensAt, rounds: roundsSet(state), scores };
}

/** That of a challenge, or of the one that it is a second chance at. */
export async function columnOf(
  stores: Stores,
  challengeId: string,
  number: number,
  signal: AbortSignal,
): Promise<Column> {
  const own = await challengeAt(stores, challengeId, Infinity, signal);
  const { replaces } = own.state.terms;
  const { id, state } = replaces ? await challengeAt(stores, replaces, Infinity, signal) : own;
  const { title, opensAt } = state.terms;
  return { id, number, title, opensAt, rounds: roundsSet(state) };
}

/** One number's results, from the newest version of each challenge that was counted under it. */
export async function resultsAt(
  stores: Stores,
  counted: Slot['counted'],
  number: number,
  signal: AbortSignal,
): Promise<Map<string, MemberResult>> {
  const newest = new Map(
    counted.toSorted((one, other) => one.version - other.version).map((each) => [each.challengeId, each.version]),
  );
  return resultsOf(await pMap(newest, ([id, at]) => sittingAt(stores, id, at, number, signal), { concurrency: 5 }));
}

/** `asOf` is the fact's version. The slot notes it, and keeps all that it has noted, so any try works out the same. */
export async function changeOf(
  stores: Stores,
  series: LoadedSeries,
  { challengeId, number, version }: Extract<SeriesEvent, { type: 'ChallengeCounted' }>,
  asOf: number,
  signal: AbortSignal,
): Promise<Change> {
  const { rows } = stores;
  const { column, counted }: Slot = (await rows('slots').get(series.id, numberKey(number), signal)) ?? {
    column: await columnOf(stores, challengeId, number, signal),
    counted: [],
  };
  const earlier = counted.filter((each) => each.asOf < asOf);
  const all = [...earlier, { challengeId, version, asOf }];
  await rows('slots').advance(series, numberKey(number), { column, counted: all }, asOf, signal);
  const before = await resultsAt(stores, earlier, number, signal);
  return { number, opensAt: column.opensAt, before, after: await resultsAt(stores, all, number, signal) };
}
