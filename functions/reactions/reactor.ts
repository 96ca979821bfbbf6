// Reacts to new commits: schedules what must happen next, then pushes to watchers.

import { timersFor } from '../../domain/game/timers.ts';
import { viewOf } from '../../domain/game/view.ts';
import type { Frame } from '../../domain/model/commit.ts';
import { applyCommit } from '../../domain/model/evolve.ts';
import { endingVersion } from '../../domain/results/result.ts';
import { type LoadedGame, type LoggedCommit, receiptFor } from '../adapters/dynamodb/game-log.ts';
import { gameLog, subscriptions } from '../adapters/dynamodb/own-stores.ts';
import { enqueue } from '../adapters/queues.ts';
import { encode } from '../adapters/sockets.ts';
import { pushTo } from '../games/push.ts';
import { streamHandler } from '../games/stream.ts';
import { setTimers } from '../games/timers.ts';
import type { Call } from '../invocation/call.ts';

export const handler = streamHandler('react', 10_000, react);

async function react(gameId: string, versions: readonly number[], { signal, log }: Call): Promise<void> {
  const [game, sockets] = await Promise.all([
    gameLog.load(gameId, signal),
    subscriptions.socketsOf(gameId, Date.now(), signal),
  ]);
  if (game === null) return;
  log.version = Math.max(...versions);
  const hasEnded = versions.includes(endingVersion(game.state) ?? 0);
  await Promise.all([
    setTimers(timersFor(game.state), signal),
    hasEnded && enqueue('jobs', [{ body: { gameId }, dueAt: 0, group: 'finish' }], signal),
  ]);
  if (sockets.length > 0) await pushTo(sockets, await commitMessages(game, versions, signal), { signal, log });
}

/** Each of these versions' commits with the game that it left, oldest first. */
async function commitMessages(
  game: LoadedGame,
  versions: readonly number[],
  signal: AbortSignal,
): Promise<Uint8Array[]> {
  const oldest = Math.min(...versions);
  const first = await gameLog.rewind(game, oldest, signal);
  if (first === null) return [];
  const frames: (LoggedCommit & Frame)[] = [first];
  let { state } = first;
  for (const stored of await gameLog.between(game, oldest + 1, Math.max(...versions), signal)) {
    state = applyCommit(state, stored.commit);
    if (versions.includes(state.version)) frames.push({ ...stored, state });
  }
  return frames.map((frame) =>
    encode({ type: 'commit', commit: frame.commit, game: viewOf(frame.state), receipt: receiptFor(frame, state.root) }),
  );
}
