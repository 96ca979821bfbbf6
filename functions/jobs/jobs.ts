// Work for later. A job is a row from before it can be lost until it is done. A message only says to try it now, so
// one that is lost or repeated does no harm: the sweeper queues every row that is due.
import type { Commit } from '../../domain/model/commit.ts';
import { type Owner, timeKey } from '../adapters/dynamodb/item.ts';
import type { Row, RowStore } from '../adapters/dynamodb/row-store.ts';
import { ALL, type Job } from '../adapters/dynamodb/rows.ts';
import type { Rows } from '../adapters/dynamodb/stores.ts';

/** A job that is written ahead of its commit is left alone for this long, by when that has landed if it ever will. */
const LANDING_MS = 30_000;

/** The list of what is owed to the event bus. No webhook's id is like it. */
export const BUS = 'bus';

/** A job's row. It is also the message that queues it. */
export interface Owed extends Row<Job> {
  /** A webhook's id or BUS for a delivery, and ALL for any other job. */
  readonly list: string;
}

export type NewJob = Pick<Job, 'type' | 'subject' | 'closesAt' | 'version'>;

/** The same on every try. It is a delivery's `webhook-id`. */
export function jobId({ type, subject, closesAt, version }: NewJob): string {
  return `msg_${type.replace('.', '_')}_${subject}${closesAt ?? ''}${version ? `_${version}` : ''}`;
}

/** `dueAt` is epoch milliseconds. The same arguments give the same row, so a job that is owed twice is there once. */
export function owed({ id, expires }: Owner, job: NewJob & Partial<Job>, dueAt: number): Owed {
  return { list: id, key: `${timeKey(dueAt)}-${jobId(job)}`, value: { tries: 0, ...job }, expires };
}

/** A job for a commit that is about to be appended, at the time `at`. */
export function owedAheadOf({ at }: { readonly at: string }, subject: Owner, job: NewJob, dueAt = 0): Owed {
  return owed({ id: ALL, expires: subject.expires }, job, Math.max(dueAt, Date.parse(at) + LANDING_MS));
}

/** What is owed for the commit that ends a game. */
export function owedForEnding(game: Owner, ending: Commit): Owed {
  return owedAheadOf(ending, game, { type: 'finish', subject: game.id });
}

export function waitingIn(rows: Rows, list: string): RowStore<Job> {
  return rows(list === ALL ? 'jobs' : 'deliveries');
}

export function givenUpIn(rows: Rows, list: string): RowStore<Job> {
  return rows(list === ALL ? 'deadJobs' : 'deadDeliveries');
}

export async function record(rows: Rows, { list, key, value, expires }: Owed, signal: AbortSignal): Promise<void> {
  await waitingIn(rows, list).swap({ id: list, expires }, key, null, value, signal);
}

/**
 * Owes each webhook word of what ended at `at`. What has just ended goes to all that there are, whatever their clocks
 * said. Old news goes only to those that there were then.
 */
export async function oweToWebhooks(
  rows: Rows,
  type: 'game.ended' | 'challenge.closed' | 'challenge.amended',
  { id: subject, expires }: Owner,
  { at, isOld, version }: { readonly at: string; readonly isOld: boolean; readonly version?: number | undefined },
  signal: AbortSignal,
): Promise<Owed[]> {
  const webhooks = (await rows('webhooks').take(ALL, signal)).filter(
    ({ value }) => !value.disabledAt && (!isOld || value.createdAt <= at),
  );
  const deliveries = webhooks.map(({ key: id }) =>
    owed({ id, expires }, { type, subject, ...(version && { version }) }, Date.parse(at)),
  );
  await Promise.all(deliveries.map((delivery) => record(rows, delivery, signal)));
  return deliveries;
}
