// The event bus is sent every commit, and all that a webhook is. What it fails to take is owed to it as a delivery.
import { endingVersion } from '../../domain/results/result.ts';
import { receiptFor } from '../adapters/dynamodb/game-log.ts';
import { gameLog, rows, stores } from '../adapters/dynamodb/own-stores.ts';
import { type BusEvent, putEvents } from '../adapters/event-bus.ts';
import { notedOf } from '../games/users.ts';
import { withinBudget } from '../invocation/budget.ts';
import { type Call, Unavailable } from '../invocation/call.ts';
import { BUS, owed, record } from '../jobs/jobs.ts';
import { queueJobs } from '../jobs/queue.ts';
import type { Work } from '../jobs/try-job.ts';
import { type News, newsOf } from './news.ts';

/** The publisher waits no longer than this for the bus, so that it has time to write down what is owed. */
export const PUBLISH_MS = 6_000;
/** A restore writes a log newest first, and until it is whole it looks like one that was deleted. It is given this long. */
const RESTORE_MS = 120_000;

interface CommitEvent extends BusEvent {
  /** That of the commit which it tells of, or which caused it. */
  readonly version: number;
}

/** Sends a game's new commits. Neither a failing bus nor a damaged log holds up the stream: only failing to owe does. */
export async function publish(gameId: string, versions: readonly number[], { signal, log }: Call): Promise<void> {
  log.version = Math.max(...versions);
  const { unsent, waitMs } = await withinBudget(PUBLISH_MS, async (own) => {
    const events = await eventsOf(gameId, versions, own);
    if (events === null) return { unsent: versions, waitMs: RESTORE_MS };
    const failed = await putEvents(events, own);
    const [code] = failed.values();
    if (code !== undefined) log.thrown = new Unavailable(code);
    return { unsent: Array.from(failed.keys(), ({ version }) => version), waitMs: 0 };
  }).catch((error: unknown) => {
    log.thrown = error;
    return { unsent: versions, waitMs: 0 };
  });
  const deliveries = Array.from(new Set(unsent), (version) =>
    owed({ id: BUS, expires: undefined }, { type: 'commit', subject: gameId, version }, Date.now() + waitMs),
  );
  await Promise.all(deliveries.map((delivery) => record(rows, delivery, signal)));
  await queueJobs(deliveries, signal);
}

export const deliverToBus: Work = async (job, signal) => {
  const events =
    job.type === 'commit'
      ? await eventsOf(job.subject, [job.version ?? 0], signal)
      : asEvents(await newsOf(stores, job, signal));
  const [error] = (await putEvents(events ?? [], signal)).values();
  return error === undefined ? undefined : { error };
};

/**
 * Null if there is no such game. A game's result goes with the commit that ends it, so that it is sent whoever lists
 * that result first.
 */
async function eventsOf(
  gameId: string,
  versions: readonly number[],
  signal: AbortSignal,
): Promise<CommitEvent[] | null> {
  const game = await gameLog.load(gameId, signal);
  if (game === null) return null;
  if ((await notedOf(stores, game, signal)).isUnlisted) return [];
  const between = await gameLog.between(game, Math.min(...versions), Math.max(...versions), signal);
  const events: CommitEvent[] = between
    .filter(({ commit }) => versions.includes(commit.version))
    .map((stored) => {
      const { commit } = stored;
      const { version, at } = commit;
      const types = commit.events.map(({ type }) => type);
      const detail = { gameId, version, types, commit, receipt: receiptFor(stored, game.state.root) };
      return { type: 'commit', at, detail, version };
    });
  const ending = endingVersion(game.state);
  if (ending === null || !versions.includes(ending)) return events;
  const result = asEvents(await newsOf(stores, { type: 'game.ended', subject: gameId }, signal));
  return [...events, ...result.map((event) => ({ ...event, version: ending }))];
}

function asEvents(news: News | null): BusEvent[] {
  return news ? [{ type: news.type, at: news.timestamp, detail: news }] : [];
}
