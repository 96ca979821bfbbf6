import { randomUUID } from 'node:crypto';
import type { Job } from '../adapters/dynamodb/rows.ts';
import type { Rows } from '../adapters/dynamodb/stores.ts';
import { withinBudget } from '../invocation/budget.ts';
import { Unavailable } from '../invocation/call.ts';
import { givenUpIn, jobId, type Owed, owed, waitingIn } from './jobs.ts';

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** The least seconds between tries: 76 hours in all. A stored job's `tries` is its place here, so only add at the end. */
// biome-ignore format: a row of figures
export const RETRY_SECONDS = [2, 8, 30, 2 * MINUTE, 10 * MINUTE, 30 * MINUTE, HOUR, 2 * HOUR, 4 * HOUR, 8 * HOUR, 12 * HOUR, DAY, DAY];
/** Each wait is up to this share longer, so that jobs which failed together do not come back together. */
const JITTER = 0.2;

/** How long one try may take. Its function lives a little longer, to write down how it went. */
export const TRY_MS = 20_000;
/** After this long a job makes way for others, and goes on in its next try. */
export const WORK_MS = 8_000;
const DIES_AFTER_MS = TRY_MS + 5_000;
const OUTAGE_MS = 5_000;

export interface Failure {
  readonly error: string;
  /** The next try waits at least this long, up to a day. */
  readonly retryAfterSeconds?: number;
  /** Another try cannot help, so the job is given up at once. */
  readonly isFinal?: boolean;
}

/** Nothing when the job is done. Otherwise how it failed, or when to go on with it, in epoch milliseconds. */
export type Outcome = Failure | { readonly goOnAt: number; readonly after?: string } | undefined;

/** It may be run again at any point, and beside another try. */
export type Work = (job: Job, signal: AbortSignal) => Promise<Outcome>;

export interface Tried {
  readonly error?: string;
  readonly thrown?: unknown;
  /** The job as it is still owed. With an `error` and no `next`, it has been given up. */
  readonly next?: Owed;
}

/**
 * The try is counted before the work begins, so a job that throws or kills its function is still given up in the end.
 * That write also settles which of two messages runs it. The next row is written before this one is struck out.
 */
export async function tryJob(rows: Rows, due: Owed, work: Work, signal: AbortSignal): Promise<Tried | null> {
  const { list, key, expires } = due;
  const { running: _, ...job } = { ...due.value, tries: due.value.tries + 1 };
  const [owner, waiting] = [{ id: list, expires }, waitingIn(rows, list)];
  const running = { id: randomUUID(), retryAt: Date.now() + Math.max(DIES_AFTER_MS, waitMs(due.value) ?? 0) };
  if (!(await waiting.swap(owner, key, due.value, { ...job, running }, signal))) return null;

  let thrown: unknown;
  const outcome: Outcome =
    due.value.tries > RETRY_SECONDS.length
      ? { error: 'its last try never ended' }
      : await withinBudget(TRY_MS, (own) => work(job, own)).catch((error: unknown) => {
          thrown = error;
          return {
            error: error instanceof Unavailable ? 'the database did not answer' : 'an error, which is in the log',
          };
        });
  const failure = outcome && 'error' in outcome ? outcome : undefined;
  const [error, wait] = [failure?.error, waitMs(due.value, failure)];
  const failed = { ...job, lastError: error };
  let next: Owed | undefined;
  if (outcome && 'goOnAt' in outcome) next = owed(owner, { ...failed, tries: 0, after: outcome.after }, outcome.goOnAt);
  // An outage is not the job's doing, and must not leave it waiting for hours after it.
  else if (thrown instanceof Unavailable)
    next = owed(owner, { ...failed, tries: due.value.tries }, Date.now() + OUTAGE_MS);
  else if (error && wait) next = owed(owner, failed, Date.now() + wait);
  else if (error) await givenUpIn(rows, list).put(owner, jobId(job), failed, signal);
  if (next) await waiting.put(owner, next.key, next.value, signal);
  if (next?.key !== key) await waiting.remove(list, key, signal);
  return { error, thrown, next };
}

/** Null if no try is to follow the one that this job is due for. */
function waitMs({ tries }: Job, { retryAfterSeconds = 0, isFinal }: Partial<Failure> = {}): number | null {
  const seconds = RETRY_SECONDS[tries];
  if (seconds === undefined || isFinal) return null;
  return Math.round(Math.max(seconds, Math.min(retryAfterSeconds, DAY)) * 1_000 * (1 + Math.random() * JITTER));
}
