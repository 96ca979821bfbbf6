// Runs each minute, and queues every job that falls due before it runs again.

import { isoTime } from '../../domain/model/time.ts';
import { timeInKey, timeKey } from '../adapters/dynamodb/item.ts';
import { rows } from '../adapters/dynamodb/own-stores.ts';
import { ALL, DEPLOYMENT } from '../adapters/dynamodb/rows.ts';
import { withinBudget } from '../invocation/budget.ts';
import { logLine } from '../invocation/log-line.ts';
import { BUS, owed, record, waitingIn } from '../jobs/jobs.ts';
import { queueJobs, SOON_MS } from '../jobs/queue.ts';
import { optionalSetting } from '../settings.ts';

const BUDGET_MS = 50_000;
/** About what can be done in a minute. The oldest go first, and a longer backlog is not queued over and over. */
const MOST_QUEUED = { jobs: 10_000, deliveries: 1_000 } as const;

/** It logs only a failure: the jobs log what they do. */
export async function handler(): Promise<void> {
  const now = Date.now();
  const dueSoon = { to: `${timeKey(now + SOON_MS)}~` };
  const alone = (work: (signal: AbortSignal) => Promise<unknown>): Promise<unknown> =>
    withinBudget(BUDGET_MS, work).catch((error: unknown) => logLine({ action: 'sweep' }, now, error));
  // All that waits for a disabled webhook is due at once, to be given up.
  const sweep = async (list: string, signal: AbortSignal, isDisabled = false): Promise<void> => {
    const due = await waitingIn(rows, list).take(
      list,
      signal,
      isDisabled ? {} : dueSoon,
      MOST_QUEUED[list === ALL ? 'jobs' : 'deliveries'],
    );
    await queueJobs(
      due.map((row) => ({ ...row, list })),
      signal,
      isDisabled ? now : undefined,
    );
  };
  await Promise.all([
    alone((signal) => sweep(ALL, signal)),
    alone(async (signal) => {
      const webhooks = await rows('webhooks').take(ALL, signal);
      await Promise.all(webhooks.map(({ key, value }) => alone((own) => sweep(key, own, Boolean(value.disabledAt)))));
    }),
    optionalSetting('HAS_EVENT_BUS') && alone((signal) => sweep(BUS, signal)),
    alone(adoptClosings),
  ]);
}

/** Version 0.1 listed closing times by themselves. Each becomes a job. */
async function adoptClosings(signal: AbortSignal): Promise<void> {
  for await (const { key, value: subject } of rows('closings').list(ALL, signal)) {
    const job = owed(DEPLOYMENT, { type: 'close', subject, closesAt: isoTime(timeInKey(key)) }, timeInKey(key));
    await record(rows, job, signal);
    await queueJobs([job], signal);
    await rows('closings').remove(ALL, key, signal);
  }
}
