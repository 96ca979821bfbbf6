// A command to a series, on its way through `execute`. The job that follows from a fact is recorded before it.
import { Refusal, refuse } from '../../domain/refusal.ts';
import { nextSeriesFact, seriesClaim } from '../../domain/series/log.ts';
import { factRefused } from '../../domain/series/rulings.ts';
import type { SeriesEvent, SeriesFact } from '../../domain/series/schema.ts';
import type { Owner } from '../adapters/dynamodb/item.ts';
import { rows, signingKey } from '../adapters/dynamodb/own-stores.ts';
import {
  type Batch,
  type LoadedSeries,
  type LoggedSeriesFact,
  SERIES_LOG,
  type StoredSeries,
} from '../adapters/dynamodb/series-log.ts';
import { seriesLog } from '../adapters/dynamodb/series-stores.ts';
import type { Call } from '../invocation/call.ts';
import { type NewJob, type Owed, owedAheadOf, record } from '../jobs/jobs.ts';
import { queueJobs } from '../jobs/queue.ts';
import { execute, type Prepared } from '../log/execute.ts';

export type Decided = Exclude<SeriesEvent, { type: 'SeriesSet' }> & { readonly batch?: Batch };

export interface SeriesOrder {
  readonly seriesId: string;
  /** Epoch milliseconds. */
  readonly receivedAt: number;
  readonly idempotencyKey?: string | null;
  readonly request?: unknown;
  /** Null for a command that leaves no fact. It may write what the fact needs, though the fact may yet lose its race. */
  decide(series: LoadedSeries): Promise<Decided | null | Refusal> | Decided | null | Refusal;
}

export interface Recorded {
  /** The newest that was seen. */
  readonly series: LoadedSeries;
  /** The command's own fact, which for a repeat is its first try's. */
  readonly fact: SeriesFact | null;
}

export async function recordSeriesFact(order: SeriesOrder, call: Call): Promise<Recorded | Refusal> {
  const { seriesId, receivedAt, idempotencyKey, request } = order;
  const { signal } = call;

  async function load(): Promise<Prepared<StoredSeries, LoggedSeriesFact, Recorded> | Refusal> {
    const loaded = await seriesLog.load(seriesId, signal);
    if (loaded === null) return refuse('no-such-series');
    let leavesFact = true;
    return {
      loaded,
      request,
      async decide(fingerprint) {
        const decided = await order.decide(loaded);
        leavesFact = decided !== null;
        if (decided instanceof Refusal || decided === null) return decided ?? { answer: loaded };
        const { batch, ...event } = decided;
        const refusal = factRefused(event, loaded.state);
        if (refusal) return refusal;
        const commit = nextSeriesFact(loaded.state, event, receivedAt);
        await Promise.all(jobsFor(loaded, commit).map((job) => record(rows, job, signal)));
        return sealed(loaded.state, { commit, fingerprint, batch }, signal);
      },
      outcome: (after) => ({
        series: after.state.version > loaded.state.version ? after : loaded,
        fact: leavesFact ? after.commit : null,
      }),
    };
  }
  const recorded = await execute({ store: seriesLog, idempotencyKey, load }, call);
  if (!(recorded instanceof Refusal) && recorded.fact)
    await queueJobs(jobsFor(recorded.series, recorded.fact), signal, Date.now());
  return recorded;
}

/** A seal whose fact loses its race never leaves the function. */
export async function sealed(
  before: StoredSeries | null,
  unsealed: Omit<LoggedSeriesFact, 'seal'>,
  signal: AbortSignal,
): Promise<{ stored: LoggedSeriesFact; state: StoredSeries }> {
  const signer = await signingKey.current(signal);
  if (signer === null) throw new Error('There is no signing key to seal a series with.');
  const state = SERIES_LOG.apply(before, { ...unsealed, seal: '' });
  return { stored: { ...unsealed, seal: signer.jws('fairwheel-series', seriesClaim(state)) }, state };
}

const JOBS: Readonly<Partial<Record<SeriesEvent['type'], readonly NewJob['type'][]>>> = {
  SeriesSet: ['turn-over'],
  PuzzlesAdded: ['turn-over'],
  ChallengeCounted: ['add-up'],
  MemberRemoved: ['add-up', 'follow-members'],
  MemberRenamed: ['follow-members'],
  LinkGiven: ['follow-members'],
  NamesErased: ['follow-members'],
};

export function jobsFor(series: Owner, fact: SeriesFact): Owed[] {
  // With no version in its id, two jobs that turn one series over become one.
  return (JOBS[fact.event.type] ?? []).map((type) =>
    owedAheadOf(fact, series, { type, subject: series.id, ...(type !== 'turn-over' && { version: fact.version }) }),
  );
}
