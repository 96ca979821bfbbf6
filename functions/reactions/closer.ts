// Closes a challenge whose time has come. It stops when its own time is up, and the sweeper starts it again.
import { statusAt } from '../../domain/challenge/log.ts';
import { ALL } from '../adapters/dynamodb/shelves.ts';
import { shelves } from '../adapters/dynamodb/stores.ts';
import { type Jobs, startWorker } from '../adapters/workers.ts';
import { closeFurther } from '../challenges/close.ts';
import { closingsDue } from '../challenges/closings.ts';
import { loadChallenge } from '../challenges/load.ts';
import { attempt } from '../invocation/background.ts';
import { whileLeased } from '../invocation/lease.ts';
import { owe } from '../webhooks/deliveries.ts';

const WORK_MS = 45_000;
const BUDGET_MS = 55_000;
/** A closing time is listed before it is recorded, so a row is not taken for stale until its request has long ended. */
const STALE_AFTER_MS = 10_000;

export async function handler({ challengeId }: Jobs['CLOSER_FUNCTION']): Promise<void> {
  const startedAt = Date.now();
  await attempt({ action: 'close', challenge: challengeId }, BUDGET_MS, async ({ signal }) => {
    if (!(await whileLeased(challengeId, startedAt + WORK_MS, () => closeFurther(challengeId, signal), signal))) return;
    const state = (await loadChallenge(shelves, challengeId, signal))?.state;
    if (state && statusAt(state, Date.now()) === 'closing') return;
    const isClosed = state?.stage === 'closed';
    const due = (await closingsDue(shelves, isClosed ? Date.now() : startedAt - STALE_AFTER_MS, signal)).filter(
      ({ value }) => value === challengeId,
    );
    // Its rows are struck out only once the message is owed. One that falls due after the close is an old closing time.
    const isUnannounced = isClosed && due.some(({ key }) => Number.parseInt(key, 10) <= Date.parse(state.at));
    const webhooks = isUnannounced ? await owe(shelves, 'challenge.closed', challengeId, state.at, signal) : [];
    await Promise.all(due.map(({ key }) => shelves.closings.remove(ALL, key, signal)));
    await Promise.all(webhooks.map((webhookId) => startWorker('COURIER_FUNCTION', { webhookId }, signal)));
  });
}
