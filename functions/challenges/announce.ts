// Tells a challenge's sockets that its phase has changed. A push may be lost, so watchers also ask now and then.
import type { LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import { subscriptions } from '../adapters/dynamodb/own-stores.ts';
import { encode } from '../adapters/sockets.ts';
import { pushTo } from '../games/push.ts';
import type { Call } from '../invocation/call.ts';
import { viewOfLoaded } from './view.ts';

export async function announce(challenge: LoadedChallenge, call: Call): Promise<void> {
  const sockets = await subscriptions.socketsOf(challenge.id, Date.now(), call.signal);
  if (sockets.length === 0) return;
  const view = await viewOfLoaded(challenge, { role: 'anyone' }, Date.now(), call.signal);
  await pushTo(sockets, [encode({ type: 'challenge', challenge: view })], call);
}
