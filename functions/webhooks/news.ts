// What a webhook is told. It is made from the tables at each try, so what has been erased since is never sent.
import { viewOfChallenge } from '../../domain/challenge/view.ts';
import type { Stores } from '../adapters/dynamodb/stores.ts';
import { notedOf } from '../games/users.ts';
import type { NewJob } from '../jobs/jobs.ts';
import { endingOf } from '../results/ending.ts';
import { withNoted } from '../results/project.ts';

export interface News {
  readonly type: string;
  readonly timestamp: string;
  readonly data: object;
}

/** Null if its subject has been deleted, or has expired. */
export async function newsOf(
  stores: Stores,
  { type, subject, version }: NewJob,
  signal: AbortSignal,
): Promise<News | null> {
  if (type === 'game.ended') {
    const game = await stores.gameLog.load(subject, signal);
    const [ending, noted] = game
      ? await Promise.all([endingOf(stores, game, signal), notedOf(stores, game, signal)])
      : [];
    return ending && noted ? { type, timestamp: ending.result.endedAt, data: withNoted(ending.result, noted) } : null;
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
    type,
    timestamp: state.at,
    data: { challengeId: subject, challenge, seal, metadata: state.about.metadata ?? null, ...amendment },
  };
}
