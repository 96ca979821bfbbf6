// Serves the WebSocket API's routes. $connect is one only so that it can be throttled: a socket cannot be posted to yet.

import type { APIGatewayProxyWebsocketEventV2 } from 'aws-lambda';
import * as v from 'valibot';
import { challengeLog, gameLog, subscriptions } from '../adapters/dynamodb/own-stores.ts';
import { encode, isGone, post } from '../adapters/sockets.ts';
import { SOCKET_LIMITS, type SocketMessage, type SocketRequest, type Topic } from '../api/socket.ts';
import { isId } from '../http/request.ts';
import { attempt } from '../invocation/attempt.ts';
import { REQUEST_BUDGET_MS } from '../invocation/budget.ts';
import type { Call, LogFields } from '../invocation/call.ts';
import { logLine } from '../invocation/log-line.ts';

const REPLY_BUDGET_MS = 2_500;
const ASKED_AFTER = 8;

const request: v.GenericSchema<string, SocketRequest> = v.pipe(
  v.string(),
  v.maxLength(1_024),
  v.parseJson(),
  v.union([
    v.object({ action: v.literal('subscribe'), gameId: v.string() }),
    v.object({ action: v.literal('subscribe'), challengeId: v.string() }),
    v.object({ action: v.literal('ping') }),
  ]),
);

export async function handler({
  requestContext,
  body,
}: APIGatewayProxyWebsocketEventV2): Promise<{ statusCode: number }> {
  const { connectionId, eventType, requestId } = requestContext;
  if (eventType === 'DISCONNECT') {
    await attempt({ action: 'disconnect', requestId }, REQUEST_BUDGET_MS, async ({ signal }) => {
      const games = await subscriptions.gamesOf(connectionId, Date.now(), signal);
      await Promise.all(games.map(({ member }) => subscriptions.remove(member, connectionId, signal)));
    });
  } else if (eventType === 'MESSAGE') {
    let reply: SocketMessage = {
      type: 'error',
      code: 'unavailable',
      detail: 'The database is not answering. Try again.',
    };
    await attempt({ action: 'socket', requestId }, REQUEST_BUDGET_MS, async (call) => {
      reply = await replyTo(body, connectionId, call);
      if (reply.type === 'error') call.log.code = reply.code;
    });
    await answer(connectionId, reply, { action: 'answer', requestId });
  }
  return { statusCode: 200 };
}

/** Has a time limit of its own, so that a client still hears of a database that used up the request's. */
async function answer(connectionId: string, reply: SocketMessage, log: LogFields): Promise<void> {
  const startedAt = Date.now();
  const posted = await post(connectionId, encode(reply), { signal: AbortSignal.timeout(REPLY_BUDGET_MS), log });
  if (posted === 'failed') logLine(log, startedAt);
}

async function replyTo(body: string | undefined, connectionId: string, call: Call): Promise<SocketMessage> {
  const { success, output } = v.safeParse(request, body);
  if (!success) {
    return {
      type: 'error',
      code: 'invalid-request',
      detail: 'Send {"action":"subscribe","gameId":"…"}, the same with a "challengeId", or {"action":"ping"}.',
    };
  }
  call.log.action = output.action;
  return output.action === 'ping' ? { type: 'pong' } : subscribe(output, connectionId, call);
}

async function subscribe(topic: Topic, connectionId: string, { signal, log }: Call): Promise<SocketMessage> {
  const { socketsPerGame, socketsPerChallenge, gamesPerSocket } = SOCKET_LIMITS;
  const [kind, id, store, room, instead] =
    'gameId' in topic
      ? (['game', topic.gameId, gameLog, socketsPerGame, 'the history'] as const)
      : (['challenge', topic.challengeId, challengeLog, socketsPerChallenge, 'the challenge'] as const);
  const notFound = { type: 'error', code: 'not-found', detail: `There is no ${kind} with this id.` } as const;
  if (!isId(id) || (await store.load(id, signal)) === null) return notFound;
  log[kind] = id;
  if (!(await addEvicting(id, room, connectionId, signal))) {
    const detail = `A ${kind} takes ${room} sockets, and a socket ${gamesPerSocket} subscriptions. Poll ${instead} instead.`;
    return { type: 'error', code: 'too-many-subscriptions', detail };
  }
  // Read again now that the subscription is stored, so that every change after this version is pushed.
  const loaded = await store.load(id, signal);
  const named = kind === 'game' ? { gameId: id } : { challengeId: id };
  return loaded === null ? notFound : { type: 'subscribed', ...named, version: loaded.state.version };
}

/** A disconnect can be missed, and a restart misses them all. So a full game first asks after its oldest watchers. */
async function addEvicting(gameId: string, room: number, connectionId: string, signal: AbortSignal): Promise<boolean> {
  for (;;) {
    const outcome = await subscriptions.add(gameId, connectionId, Date.now(), signal, room);
    if (outcome !== 'game-full') return outcome === 'added';
    const oldest = (await subscriptions.socketsOf(gameId, Date.now(), signal)).sort(
      (one, other) => one.expires - other.expires,
    );
    const gone = await Promise.all(
      oldest.slice(0, ASKED_AFTER).map(async (slot) => ((await isGone(slot.member, signal)) ? [slot] : [])),
    );
    if (gone.flat().length === 0 && oldest.length >= room) return false;
    await Promise.all(gone.flat().map((slot) => subscriptions.free(slot, signal)));
  }
}
