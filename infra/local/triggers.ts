// Wires the functions to all that starts them: requests, sockets, the stream, the queues and the schedule.
import { setTimeout as sleep } from 'node:timers/promises';
import type { APIGatewayProxyEventV2, SQSBatchResponse, SQSRecord } from 'aws-lambda';
import { Arrivals } from './arrivals.ts';
import type { Database } from './database.ts';
import { EventSource } from './event-source.ts';
import { functionFor, type Invoke } from './lambdas.ts';
import { RunningGames } from './running-games.ts';
import { Schedule } from './schedule.ts';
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

function gameOf({ body }: SQSRecord): string {
  return JSON.parse(body).gameId;
}

/** With `isShared`, other runtimes use the same database. */
export function wireTriggers(database: Database, invoke: Invoke, isShared: boolean): Triggers {
  const arrivals = new Arrivals();
  const running = new RunningGames(database);
  const schedule = new Schedule(() => invoke(functionFor('schedule'), {}).catch(() => undefined));
  const reactor = new EventSource((event) => invoke(functionFor('stream'), event));
  const timers = new EventSource<SQSRecord>(async (event) => {
    await arrivals.soFar(event.Records.map(gameOf));
    return invoke(functionFor('timers'), event);
  });
  const results = new EventSource<SQSRecord>(async (event) => {
    const reply = await invoke<SQSBatchResponse>(functionFor('results'), event);
    const done = event.Records.filter(
      ({ messageId }) => !reply.batchItemFailures.some(({ itemIdentifier }) => itemIdentifier === messageId),
    );
    await Promise.all(done.map((record) => running.remove(gameOf(record))));
    return reply;
  });
  const sockets = new SocketGateway((event) => invoke(functionFor('socket'), event), isShared);
  const stream = new CommitStream(database, reactor, { running, onRecord: (key) => schedule.noteKey(key) });
  return {
    sockets,
    services: servicesOf(stream, { timers, results }, sockets, invoke),
    request(name, event) {
      const id = event.requestContext.http.method === 'POST' ? event.pathParameters?.id : undefined;
      if (id === undefined) return invoke(name, event);
      return name === 'timeout'
        ? arrivals.soFar([id]).then(() => invoke(name, event))
        : arrivals.track(id, invoke(name, event));
    },
    start(signal) {
      signal.addEventListener('abort', () => {
        for (const source of [reactor, timers, results, schedule]) source.stop();
      });
      schedule.start();
      return Promise.allSettled([
        stream.resume(signal),
        isShared && sleep(LATE_WRITE_MS, undefined, { signal }).then(() => stream.resume(signal)),
        isShared && stream.follow(() => sockets.watched(), signal),
      ]);
    },
  };
}
