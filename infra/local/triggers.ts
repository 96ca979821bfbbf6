// Wires the functions to all that starts them: requests, sockets, the stream, the queues and the schedule.
import { setTimeout as sleep } from 'node:timers/promises';
import type { APIGatewayProxyEventV2, SQSBatchResponse, SQSRecord } from 'aws-lambda';
import type { Timer } from '../../domain/game/timers.ts';
import { Arrivals } from './arrivals.ts';
import type { Database } from './database.ts';
import type { EventBus } from './event-file.ts';
import { EventSource } from './event-source.ts';
import { Feed } from './feed.ts';
import { functionFor, type Invoke } from './lambdas.ts';
import { RunningGames } from './running-games.ts';
import { type Services, servicesOf } from './services.ts';
import { SocketGateway } from './socket-gateway.ts';
import { CommitStream } from './stream.ts';

export interface Triggers {
  readonly services: Services;
  readonly sockets: SocketGateway;
  request<Result>(name: string, event: APIGatewayProxyEventV2): Promise<Result>;
  /** Begins what runs by itself, until `signal` stops it. */
  start(signal: AbortSignal): Promise<unknown>;
}

/** Another process's database may still apply a write that this runtime sent before it was killed. */
const LATE_WRITE_MS = 10_000;

/** The game of a timer, or of the reactor's word that one has ended. A job's message has none. */
function gameOf({ body }: SQSRecord): string[] {
  const { gameId }: Partial<Timer> = JSON.parse(body);
  return gameId === undefined ? [] : [gameId];
}

/** With `isShared`, other runtimes use the same database. */
export function wireTriggers(database: Database, invoke: Invoke, isShared: boolean, bus?: EventBus): Triggers {
  const arrivals = new Arrivals();
  const running = new RunningGames(database);
  const sweep = (): Promise<unknown> => invoke(functionFor('schedule'), {}).catch(() => undefined);
  const reactor = new EventSource((event) => invoke(functionFor('stream'), event));
  const timers = new EventSource<SQSRecord>(async (event) => {
    await arrivals.soFar(event.Records.flatMap(gameOf));
    return invoke(functionFor('timers'), event);
  });
  // A group of messages has a lane to itself, so that none waits behind another's backlog.
  const jobs = new EventSource<SQSRecord>(async (event) => {
    const reply = await invoke<SQSBatchResponse>(functionFor('jobs'), event);
    const failed = new Set(reply.batchItemFailures.map(({ itemIdentifier }) => itemIdentifier));
    const ended = event.Records.filter(({ messageId }) => !failed.has(messageId)).flatMap(gameOf);
    await Promise.all(ended.map((gameId) => running.remove(gameId)));
    return reply;
  }, String);
  const deliveries = new EventSource<SQSRecord>((event) => invoke(functionFor('deliveries'), event), String);
  const sockets = new SocketGateway((event) => invoke(functionFor('socket'), event), isShared);
  const feed = bus && new Feed(database, (event) => invoke(functionFor('feed'), event), isShared ? LATE_WRITE_MS : 0);
  const stream = new CommitStream(database, reactor, running, feed);
  return {
    sockets,
    services: servicesOf(stream, { timers, jobs, deliveries }, sockets, bus),
    request(name, event) {
      const id = event.requestContext.http.method === 'POST' ? event.pathParameters?.id : undefined;
      if (id === undefined) return invoke(name, event);
      return name === 'timeout'
        ? arrivals.soFar([id]).then(() => invoke(name, event))
        : arrivals.track(id, invoke(name, event));
    },
    start(signal) {
      const eachMinute = setInterval(sweep, 60_000);
      signal.addEventListener('abort', () => {
        clearInterval(eachMinute);
        for (const source of [reactor, timers, jobs, deliveries, feed]) source?.stop();
      });
      return Promise.allSettled([
        sweep(),
        stream.resume(signal),
        feed?.resume(signal),
        isShared && sleep(LATE_WRITE_MS, undefined, { signal }).then(() => stream.resume(signal)),
        isShared && stream.follow(() => sockets.watched(), signal),
      ]);
    },
  };
}
