import { stores } from '../adapters/dynamodb/own-stores.ts';
import { BUS } from '../jobs/jobs.ts';
import { JOB_BUDGET_MS, type JobMessage, queueHandler, runJob } from '../jobs/queue.ts';
import { deliverToBus } from '../webhooks/bus.ts';
import { deliverTo } from '../webhooks/deliver.ts';

export const handler = queueHandler<JobMessage>('deliver', JOB_BUDGET_MS, (message, call) => {
  call.log.webhook = message.list;
  return runJob(message, message.list === BUS ? deliverToBus : deliverTo(stores, message.list), call);
});
