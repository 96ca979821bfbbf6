import type { LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import { rows } from '../adapters/dynamodb/own-stores.ts';
import { BUS, owed, oweToWebhooks, record } from '../jobs/jobs.ts';
import { queueJobs } from '../jobs/queue.ts';
import { optionalSetting } from '../settings.ts';

interface Word {
  readonly type: 'challenge.closed' | 'challenge.amended';
  readonly at: string;
  /** That of the fact which amends it. */
  readonly version?: number;
}

/** Owes the webhooks and the event bus word of a challenge's close, or of a change after it. */
export async function sendWord(
  challenge: LoadedChallenge,
  { type, at, version }: Word,
  signal: AbortSignal,
): Promise<void> {
  const { id: subject, expires, state } = challenge;
  if (state.about.isUnlisted) return;
  const deliveries = await oweToWebhooks(rows, type, challenge, { at, isOld: false, version }, signal);
  if (optionalSetting('HAS_EVENT_BUS')) {
    const toBus = owed({ id: BUS, expires }, { type, subject, ...(version && { version }) }, Date.parse(at));
    await record(rows, toBus, signal);
    deliveries.push(toBus);
  }
  await queueJobs(deliveries, signal, Date.now());
}
