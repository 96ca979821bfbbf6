import { ALL, DEPLOYMENT } from '../adapters/dynamodb/rows.ts';
import type { Stores } from '../adapters/dynamodb/stores.ts';
import { jobId } from '../jobs/jobs.ts';
import type { Work } from '../jobs/try-job.ts';
import { newsOf } from './news.ts';
import { send } from './send.ts';

/** Nothing is sent to a webhook that has been removed, or of what has been deleted or has expired. */
export function deliverTo(stores: Stores, webhookId: string): Work {
  return async (job, signal) => {
    const webhooks = stores.rows('webhooks');
    const webhook = await webhooks.get(ALL, webhookId, signal);
    if (webhook?.disabledAt) return { error: 'the webhook is disabled', isFinal: true };
    const news = webhook && (await newsOf(stores, job, signal));
    const failure = webhook && news && (await send(webhook, { id: jobId(job), ...news }));
    if (failure?.isFinal)
      await webhooks.update(DEPLOYMENT, webhookId, (was) => ({ ...was, disabledAt: new Date().toISOString() }), signal);
    return failure ?? undefined;
  };
}
