import { viewOfChallenge } from '../../domain/challenge/view.ts';
import { ALL, DEPLOYMENT, type Job } from '../adapters/dynamodb/rows.ts';
import type { Stores } from '../adapters/dynamodb/stores.ts';
import { notedOf } from '../games/users.ts';
import { jobId } from '../jobs/jobs.ts';
import type { Work } from '../jobs/try-job.ts';
import { endingOf } from '../results/ending.ts';
import { withNoted } from '../results/project.ts';
import { type Message, send } from './send.ts';

/** Nothing is sent to a webhook that has been removed, or of what has been deleted or has expired. */
export function deliverTo(stores: Stores, webhookId: string): Work {
  return async (job, signal) => {
    const webhooks = stores.rows('webhooks');
    const webhook = await webhooks.get(ALL, webhookId, signal);
    if (webhook?.disabledAt) return { error: 'the webhook is disabled', isFinal: true };
    const news = webhook && (await newsOf(stores, job, signal));
    const failure = webhook && news && (await send(webhook, { id: jobId(job), type: job.type, ...news }));
    if (failure?.isFinal)
      await webhooks.update(DEPLOYMENT, webhookId, (was) => ({ ...was, disabledAt: new Date().toISOString() }), signal);
    return failure ?? undefined;
  };
}

async function newsOf(
  stores: Stores,
  { type, subject, version }: Job,
  signal: AbortSignal,
): Promise<Pick<Message, 'timestamp' | 'data'> | null> {
  if (type === 'game.ended') {
    const game = await stores.gameLog.load(subject, signal);
    const [ending, noted] = game
      ? await Promise.all([endingOf(stores, game, signal), notedOf(stores, game, signal)])
      : [];
    return ending && noted ? { timestamp: ending.result.endedAt, data: withNoted(ending.result, noted) } : null;
  }
  const newest = await stores.challengeLog.load(subject, signal);
  const sealed = newest?.state.sealed;
  // The challenge as that fact left it, whatever has been amended since.
  const then = sealed && (await stores.challengeLog.rewind(newest, version ?? sealed.version, signal));
  if (!then) return null;
  const { state, seal, commit } = then;
  const finished = await stores.finishers.count(then, signal);
  const challenge = viewOfChallenge(state, state.about, { entered: sealed.entries, finished }, Date.now());
  const amendment = type === 'challenge.amended' && { amendment: commit.event };
  return {
    timestamp: state.at,
    data: { challengeId: subject, challenge, seal, metadata: state.about.metadata ?? null, ...amendment },
  };
}
