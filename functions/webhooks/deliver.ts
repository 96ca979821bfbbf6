import { viewOfChallenge } from '../../domain/challenge/log.ts';
import type { Row } from '../adapters/dynamodb/shelf.ts';
import type { Delivery, Webhook } from '../adapters/dynamodb/shelves.ts';
import type { ReadSide } from '../adapters/dynamodb/stores.ts';
import { loadChallenge } from '../challenges/load.ts';
import { operatorEnding } from '../results/project.ts';
import { dueRow, messageId, RETRY_SECONDS } from './deliveries.ts';
import { type Message, send } from './send.ts';

export interface Tried {
  /** Null if it was delivered, or there was nothing left to deliver. */
  readonly error: string | null;
  readonly isGivenUp: boolean;
}

/** One try at what is owed. The next is written before this one is struck out, so a crash repeats it and never loses it. */
export async function deliver(
  side: ReadSide,
  webhookId: string,
  webhook: Webhook | null,
  { key, value }: Row<Delivery>,
  signal: AbortSignal,
): Promise<Tried> {
  const { owed, givenUp } = side.shelves;
  const message = webhook && (await messageFor(side, value, signal));
  const error = webhook && message && (await send(webhook, message));
  const wait = RETRY_SECONDS[value.tries];
  if (error !== null) {
    const failed = { ...value, tries: value.tries + 1, lastError: error };
    if (wait === undefined) await givenUp.put(webhookId, { key: messageId(value), value: failed }, signal);
    else await owed.put(webhookId, dueRow(failed, Date.now() + wait * 1_000), signal);
  }
  await owed.remove(webhookId, key, signal);
  return { error, isGivenUp: error !== null && wait === undefined };
}

/** Null when its game or challenge has been deleted, or has expired. */
async function messageFor(side: ReadSide, delivery: Delivery, signal: AbortSignal): Promise<Message | null> {
  const { type, subject } = delivery;
  const id = messageId(delivery);
  if (type === 'game.ended') {
    const game = await side.gameLog.load(subject, signal);
    const ending = game && (await operatorEnding(side, game, signal));
    return ending && { id, type, timestamp: ending.result.endedAt, data: ending.result };
  }
  const loaded = await loadChallenge(side.shelves, subject, signal);
  if (!loaded?.state.sealed) return null;
  const { state, seal, about } = loaded;
  const challenge = viewOfChallenge(state, about.code, loaded.state.sealed.entries, Date.now());
  return {
    id,
    type,
    timestamp: state.at,
    data: { challengeId: subject, challenge, seal, metadata: about.metadata ?? null },
  };
}
