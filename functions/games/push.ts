import { subscriptions } from '../adapters/dynamodb/own-stores.ts';
import type { Slot } from '../adapters/dynamodb/subscriptions.ts';
import { post } from '../adapters/sockets.ts';
import type { Call } from '../invocation/call.ts';

/** Sends each socket the messages in order, and forgets one that has gone. It never throws. */
export async function pushTo(sockets: readonly Slot[], messages: readonly Uint8Array[], call: Call): Promise<void> {
  await Promise.all(
    sockets.map(async (slot) => {
      for (const message of messages) {
        const posted = await post(slot.member, message, call);
        if (posted === 'sent') continue;
        // A row that cannot be removed now expires by itself.
        if (posted === 'gone') await subscriptions.free(slot, call.signal).catch(() => undefined);
        return;
      }
    }),
  );
}
