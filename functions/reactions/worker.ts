// Does every job but timers and deliveries. Of a game that has ended, the reactor sends only the id.
import { finishDeleting } from '../accounts/delete-account.ts';
import { rows } from '../adapters/dynamodb/own-stores.ts';
import type { Job } from '../adapters/dynamodb/rows.ts';
import { carryOutJob } from '../challenges/carry-out.ts';
import { closeChallenge } from '../challenges/close.ts';
import { JOB_BUDGET_MS, type JobMessage, queueHandler, runJob } from '../jobs/queue.ts';
import type { Work } from '../jobs/try-job.ts';
import { finishingJob, followUp } from '../results/follow-up.ts';
import { listAnswers } from '../results/project.ts';

interface Duty {
  readonly work: Work;
  /** What the log line calls the job's subject. */
  readonly subject: 'game' | 'challenge' | 'account';
}

const FOLLOWING_UP: Duty = { work: followUp, subject: 'game' };
const DUTIES: Readonly<Partial<Record<Job['type'], Duty>>> = {
  close: {
    work: (job, signal) => closeChallenge(job, (game) => listAnswers(rows, game, signal), signal),
    subject: 'challenge',
  },
  'carry-out': { work: carryOutJob, subject: 'challenge' },
  'delete-account': { work: ({ subject }, signal) => finishDeleting(rows, subject, signal), subject: 'account' },
};

export const handler = queueHandler<JobMessage | { readonly gameId: string }>(
  'finish',
  JOB_BUDGET_MS,
  async (message, call) => {
    if ('gameId' in message) {
      call.log.game = message.gameId;
      const job = await finishingJob(message.gameId, call.signal);
      return job ? runJob(job, followUp, call) : followUp({ type: 'wake', subject: message.gameId }, call.signal);
    }
    const { type } = message.value;
    const { work, subject } = DUTIES[type] ?? FOLLOWING_UP;
    Object.assign(call.log, { action: type, [subject]: message.value.subject });
    return runJob(message, work, call);
  },
);
