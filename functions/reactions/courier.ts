// Delivers what is due to one receiver. A lease keeps it to one invocation a receiver, so one that hangs ties up no more.

import { setTimeout as sleep } from 'node:timers/promises';
import { ALL } from '../adapters/dynamodb/shelves.ts';
import { readSide, shelves } from '../adapters/dynamodb/stores.ts';
import type { Jobs } from '../adapters/workers.ts';
import { attempt } from '../invocation/background.ts';
import { whileLeased } from '../invocation/lease.ts';
import { logLine } from '../invocation/log-line.ts';
import { deliver } from '../webhooks/deliver.ts';
import { dueAtOf, dueBy, messageId } from '../webhooks/deliveries.ts';
import { REPLY_WITHIN_MS } from '../webhooks/send.ts';

const WORK_MS = 40_000;
const BUDGET_MS = WORK_MS + REPLY_WITHIN_MS + 5_000;
const AT_ONCE = 10;
/** A retry that is due this soon is waited for. A later one is left to the sweeper. */
const WAITS_FOR_MS = 10_000;
const LOOK_AGAIN_MS = 500;

export async function handler({ webhookId }: Jobs['COURIER_FUNCTION']): Promise<void> {
  const until = Date.now() + WORK_MS;
  await attempt({ action: 'courier', webhook: webhookId }, BUDGET_MS, async ({ signal }) => {
    // What is owed just as the lease is given up finds it still held, so the list is looked at once more after that.
    while (await whileLeased(webhookId, until, () => deliverSome(webhookId, signal), signal)) {
      if ((await dueBy(shelves, webhookId, Date.now(), 1, signal)).length === 0) return;
    }
  });
}

/** False when nothing is due soon. */
async function deliverSome(webhookId: string, signal: AbortSignal): Promise<boolean> {
  const [webhook, soon] = await Promise.all([
    shelves.webhooks.get(ALL, webhookId, signal),
    dueBy(shelves, webhookId, Date.now() + WAITS_FOR_MS, AT_ONCE, signal),
  ]);
  const due = soon.filter((row) => dueAtOf(row) <= Date.now());
  await Promise.all(
    due.map(async (row) => {
      const startedAt = Date.now();
      const { error, isGivenUp } = await deliver(readSide, webhookId, webhook, row, signal);
      logLine(
        {
          action: 'deliver',
          webhook: webhookId,
          code: error ?? undefined,
          givenUp: isGivenUp ? messageId(row.value) : undefined,
        },
        startedAt,
      );
    }),
  );
  if (soon.length > 0 && due.length === 0) await sleep(LOOK_AGAIN_MS, undefined, { signal });
  return soon.length > 0;
}
