// Stands where the WebSocket API stands: $default and $disconnect, and posting to a connection or asking after it.
import { randomBytes, randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import type { SocketMessage } from '../../functions/api/socket.ts';
import { jsonReply, type Reply } from './servers.ts';

export const SOCKET_PATH = '/socket';

const FRAME_BYTES = 32 * 1024;
const MESSAGE_BYTES = 128 * 1024;
/** A client that has stopped reading is sent no more than this. */
const BUFFER_BYTES = 1024 * 1024;
const IDLE_MS = 10 * 60 * 1_000;
const LIFETIME_MS = 2 * 60 * 60 * 1_000;
/** What one socket may send: a burst, and then so many a second. On AWS the route's throttle does this. */
const MESSAGES = { burst: 40, aSecond: 10 } as const;
const CLOSE = { goingAway: 1001, binary: 1003, tooChatty: 1008 } as const;

const POSTED: Reply = { status: 200, headers: {}, body: '' };

interface Connection {
  readonly socket: WebSocket;
  readonly idle: NodeJS.Timeout;
  /** The games that it watches, and the version at which it began to. */
  readonly games: Map<string, number>;
}

export class SocketGateway {
  readonly #server = new WebSocketServer({ noServer: true, path: SOCKET_PATH, maxPayload: FRAME_BYTES });
  readonly #connections = new Map<string, Connection>();
  readonly #invoke: (event: object) => Promise<unknown>;
  readonly #isShared: boolean;
  /** Starts each of this runtime's connection ids. */
  readonly #prefix = randomBytes(6).toString('base64url');
  #isClosed = false;

  /** With `isShared`, other runtimes keep their subscriptions in the same table. */
  constructor(invoke: (event: object) => Promise<unknown>, isShared: boolean) {
    this.#invoke = invoke;
    this.#isShared = isShared;
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    this.#server.handleUpgrade(request, stream, head, (socket) => this.#accept(socket, request));
  }

  post(connectionId: string, data: Buffer): Reply {
    const connection = this.#connections.get(connectionId);
    if (data.length > MESSAGE_BYTES) return refusal(413, 'PayloadTooLargeException');
    // Another runtime's socket is not gone, and that runtime pushes to it.
    if (this.#isShared && !connectionId.startsWith(this.#prefix)) return POSTED;
    if (connection === undefined) return refusal(410, 'GoneException');
    if (connection.socket.bufferedAmount > BUFFER_BYTES) return refusal(429, 'LimitExceededException');
    connection.idle.refresh();
    connection.socket.send(data, { binary: false });
    if (this.#isShared) {
      const message: SocketMessage = JSON.parse(data.toString());
      if (message.type === 'subscribed' && 'gameId' in message) connection.games.set(message.gameId, message.version);
    }
    return POSTED;
  }

  describe(connectionId: string): Reply {
    const isAnothers = this.#isShared && !connectionId.startsWith(this.#prefix);
    return isAnothers || this.#connections.has(connectionId) ? jsonReply(200, {}) : refusal(410, 'GoneException');
  }

  /** The games that are watched here, each with the oldest version that a watcher began at. */
  watched(): Map<string, number> {
    const all = Array.from(this.#connections.values(), ({ games }) => [...games]).flat();
    return new Map(all.sort(([, a], [, b]) => b - a));
  }

  /** Their subscriptions are left for the reactor to find gone, as when $disconnect is missed on AWS. */
  close(): void {
    this.#isClosed = true;
    this.#server.close();
    for (const { socket } of this.#connections.values()) {
      socket.close(CLOSE.goingAway);
      socket.terminate();
    }
  }

  #accept(socket: WebSocket, { headers }: IncomingMessage): void {
    // API Gateway's ids end in "=", which the SDK escapes in the path.
    const connectionId = `${this.#prefix}${randomBytes(8).toString('base64url')}=`;
    const connectedAt = Date.now();
    const route = (routeKey: string, eventType: string, body?: string): void => {
      if (this.#isClosed) return;
      const requestId = randomUUID();
      const context = { routeKey, eventType, connectionId, connectedAt, requestId, requestTimeEpoch: Date.now() };
      const requestContext = { ...context, messageDirection: 'IN', domainName: headers.host, stage: 'local' };
      this.#invoke({ requestContext, body, isBase64Encoded: false }).catch(() =>
        socket.send(JSON.stringify({ message: 'Internal server error', connectionId, requestId })),
      );
    };
    const idle = setTimeout(() => socket.close(CLOSE.goingAway), IDLE_MS);
    const lifetime = setTimeout(() => socket.close(CLOSE.goingAway), LIFETIME_MS);
    this.#connections.set(connectionId, { socket, idle, games: new Map() });
    let allowance = { left: Number(MESSAGES.burst), at: connectedAt };
    socket.on('message', (data, isBinary) => {
      idle.refresh();
      const now = Date.now();
      const left = Math.min(MESSAGES.burst, allowance.left + ((now - allowance.at) / 1_000) * MESSAGES.aSecond);
      allowance = { left: left < 1 ? left : left - 1, at: now };
      if (isBinary) socket.close(CLOSE.binary);
      else if (left < 1) socket.close(CLOSE.tooChatty, 'Too many messages');
      else route('$default', 'MESSAGE', data.toString());
    });
    // ws has already closed the socket, with the code that fits the error.
    socket.on('error', () => undefined);
    socket.on('close', () => {
      clearTimeout(idle);
      clearTimeout(lifetime);
      this.#connections.delete(connectionId);
      route('$disconnect', 'DISCONNECT');
    });
  }
}

function refusal(status: number, type: string): Reply {
  return jsonReply(status, { message: null }, { 'x-amzn-errortype': type });
}
