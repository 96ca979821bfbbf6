// Runs each minute, and starts the workers that have something due: late deliveries, and challenges to close.
import { ALL } from '../adapters/dynamodb/shelves.ts';
import { shelves } from '../adapters/dynamodb/stores.ts';
import { startWorker } from '../adapters/workers.ts';
import { closingsDue } from '../challenges/closings.ts';
import { withinBudget } from '../invocation/budget.ts';
import { logLine } from '../invocation/log-line.ts';
import { dueBy } from '../webhooks/deliveries.ts';

const BUDGET_MS = 6_000;

/** It logs only a failure: the workers log what they do. */
export async function handler(): Promise<void> {
  const now = Date.now();
  await withinBudget(BUDGET_MS, async (signal) => {
    const [webhooks, closings] = await Promise.all([
      shelves.webhooks.take(ALL, signal),
      closingsDue(shelves, now, signal),
    ]);
    await Promise.all([
      ...Array.from(new Set(closings.map(({ value }) => value)), (challengeId) =>
        startWorker('CLOSER_FUNCTION', { challengeId }, signal),
      ),
      ...webhooks.map(async ({ key: webhookId }) => {
        const [due, lease] = await Promise.all([
          dueBy(shelves, webhookId, now, 1, signal),
          shelves.leases.get(ALL, webhookId, signal),
        ]);
        if (due.length > 0 && lease === null) await startWorker('COURIER_FUNCTION', { webhookId }, signal);
      }),
    ]);
  }).catch((error: unknown) => logLine({ action: 'sweep' }, now, error));
}
