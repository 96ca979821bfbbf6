// What a counted challenge changes: the results of its number before the fact, and after it.
import pMap from 'p-map';
import type { MemberResult, SeriesEvent } from '../../domain/series/schema.ts';
import { resultsOf, type Sitting } from '../../domain/series/totals.ts';
import type { LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import { numberKey } from '../adapters/dynamodb/item.ts';
import { challengeLog, rows } from '../adapters/dynamodb/own-stores.ts';
import type { Slot } from '../adapters/dynamodb/rows.ts';
import type { LoadedSeries } from '../adapters/dynamodb/series-log.ts';

export interface Change {
  readonly number: number;
  /** The original's, which says what periods it is in. */
  readonly opensAt: string;
  readonly before: ReadonlyMap<string, MemberResult>;
  readonly after: ReadonlyMap<string, MemberResult>;
}

async function challengeAt(id: string, version: number, signal: AbortSignal): Promise<LoadedChallenge> {
  const loaded = await challengeLog.load(id, signal);
  const then = loaded && (await challengeLog.rewind(loaded, Math.min(version, loaded.state.version), signal));
  if (then === null) throw new Error(`The series counts the challenge ${id}, which is missing.`);
  return then;
}

async function sittingAt(challengeId: string, version: number, number: number, signal: AbortSignal): Promise<Sitting> {
  const { state } = await challengeAt(challengeId, version, signal);
  const { replaces, opensAt, rules } = state.terms;
  const removed = new Set(state.removed);
  const scores: Sitting['scores'][number][] = [];
  for await (const { value } of rows('sealedPages').list(challengeId, signal))
    for (const { gameId: _, receipt: __, nameHash: ___, ...score } of value.entries)
      if (!removed.has(score.entrantId)) scores.push(score);
  return { challengeId, replaces, number, opensAt, rounds: rules.rounds ?? 1, scores };
}

/** `asOf` is the fact's version. The slot notes it, and keeps all that it has noted, so any try works out the same. */
export async function changeOf(
  series: LoadedSeries,
  { challengeId, number, version }: Extract<SeriesEvent, { type: 'ChallengeCounted' }>,
  asOf: number,
  signal: AbortSignal,
): Promise<Change> {
  const firstSlot = async (): Promise<Slot> => {
    const own = await challengeAt(challengeId, version, signal);
    const { id, state } = own.state.terms.replaces
      ? await challengeAt(own.state.terms.replaces, Infinity, signal)
      : own;
    const { title, opensAt, rules } = state.terms;
    return { column: { id, number, title, opensAt, rounds: rules.rounds ?? 1 }, counted: [] };
  };
  const { column, counted } = (await rows('slots').get(series.id, numberKey(number), signal)) ?? (await firstSlot());
  const earlier = counted.filter((each) => each.asOf < asOf);
  const all = [...earlier, { challengeId, version, asOf }];
  await rows('slots').advance(series, numberKey(number), { column, counted: all }, asOf, signal);
  const resultsAt = async (some: Slot['counted']): Promise<Map<string, MemberResult>> => {
    const newest = new Map(
      some.toSorted((one, other) => one.version - other.version).map((each) => [each.challengeId, each.version]),
    );
    return resultsOf(await pMap(newest, ([id, at]) => sittingAt(id, at, number, signal), { concurrency: 5 }));
  };
  return { number, opensAt: column.opensAt, before: await resultsAt(earlier), after: await resultsAt(all) };
}
