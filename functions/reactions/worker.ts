// Does every job but timers and deliveries. Of a game that has ended, the reactor sends only the id.

import { finishDeleting } from '../accounts/delete-account.ts';
import { rows } from '../adapters/dynamodb/own-stores.ts';
import type { Job } from '../adapters/dynamodb/rows.ts';
import { carryOutJob } from '../challenges/carry-out.ts';
import { closeChallenge } from '../challenges/close.ts';
import { endPuzzle } from '../challenges/pace.ts';
import { JOB_BUDGET_MS, type JobMessage, queueHandler, runJob } from '../jobs/queue.ts';
import type { Work } from '../jobs/try-job.ts';
import { finishingJob, followUp } from '../results/follow-up.ts';
import { listAnswers } from '../results/project.ts';
import { addUpSeries } from '../series/add-up.ts';
import { announceAndCount, countChallenge } from '../series/count.ts';
import { followMembers } from '../series/follow-members.ts';
import { turnOver } from '../series/turn-over.ts';

interface Duty {
  readonly work: Work;
  /** What the log line calls the job's subject. */
  readonly subject: 'game' | 'challenge' | 'series' | 'account';
}

const FOLLOWING_UP: Duty = { work: followUp, subject: 'game' };
const DUTIES: Readonly<Partial<Record<Job['type'], Duty>>> = {
  close: {
    work: (job, signal) =>
      closeChallenge(
        job,
        {
          onOpened: (game) => listAnswers(rows, game, signal),
          onClosed: (challenge, announce) => announceAndCount(challenge, announce, signal),
        },
        signal,
      ),
    subject: 'challenge',
  },
  'end-puzzle': { work: endPuzzle, subject: 'challenge' },
  'carry-out': {
    work: (job, signal) => carryOutJob(job, (challenge) => countChallenge(challenge, true, signal), signal),
    subject: 'challenge',
  },
  'turn-over': { work: turnOver, subject: 'series' },
  'add-up': { work: addUpSeries, subject: 'series' },
  'follow-members': { work: followMembers, subject: 'series' },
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
