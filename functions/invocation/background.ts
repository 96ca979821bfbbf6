import type { SQSBatchResponse, SQSEvent } from 'aws-lambda';
import { withinBudget } from './budget.ts';
import type { Call } from './call.ts';
import { type LogFields, logLine } from './log-line.ts';

/** Runs one piece of a reaction within its time, writes its log line, and says whether it succeeded. */
export async function attempt(log: LogFields, budgetMs: number, work: (call: Call) => Promise<void>): Promise<boolean> {
  const startedAt = Date.now();
  try {
    await withinBudget(budgetMs, (signal) => work({ signal, log }));
    logLine(log, startedAt);
    return true;
  } catch (error) {
    logLine(log, startedAt, error);
    return false;
  }
}

/** Makes a Lambda of what is done for each of a queue's messages. Those that fail come again. */
export function queueHandler<Message>(
  action: string,
  budgetMs: number,
  work: (message: Message, call: Call) => Promise<void>,
): (event: SQSEvent) => Promise<SQSBatchResponse> {
  return async ({ Records }) => {
    const failed = await Promise.all(
      Records.map(async ({ body, messageId }) => {
        const done = await attempt({ action, requestId: messageId }, budgetMs, (call) => work(JSON.parse(body), call));
        return done ? [] : [{ itemIdentifier: messageId }];
      }),
    );
    return { batchItemFailures: failed.flat() };
  };
}
