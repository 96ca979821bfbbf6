// Keeps one socket subscribed to one game or challenge for as long as it can.
import type { SocketMessage, SocketRequest, Topic } from '../../functions/api/socket.ts';
import { Alarm } from './alarm.ts';
import { backoff } from './backoff.ts';
import { parseObject } from './http.ts';
import { TIMING } from './timing.ts';

export interface Subscriber {
  url(): Promise<string>;
  /** Every change after this version should be pushed. */
  subscribed(version: number): void;
  pushed(message: Extract<SocketMessage, { type: 'commit' | 'challenge' }>): void;
  /** Any message has shown that the socket is alive. */
  heard?(): void;
  lost(): void;
}

export class Subscription {
  readonly #topic: Topic;
  readonly #subscriber: Subscriber;
  readonly #signal: AbortSignal;
  readonly #reconnect: Alarm;
  readonly #ping: Alarm;
  readonly #silence: Alarm;
  #socket: WebSocket | null = null;
  #failures = 0;

  constructor(topic: Topic, subscriber: Subscriber, signal: AbortSignal) {
    this.#topic = topic;
    this.#subscriber = subscriber;
    this.#signal = signal;
    this.#reconnect = new Alarm(signal);
    this.#ping = new Alarm(signal);
    this.#silence = new Alarm(signal);
    signal.addEventListener('abort', () => this.#close());
    void this.#connect();
  }

  /** Finds out now whether the socket is alive, or stops waiting to open another. */
  probe(): void {
    if (this.#reconnect.isSet) void this.#connect();
    else if (this.#socket !== null && !this.#silence.isSet) this.#ask({ action: 'ping' });
  }

  async #connect(): Promise<void> {
    this.#reconnect.clear();
    try {
      const url = await this.#subscriber.url();
      const Socket = globalThis.WebSocket ?? (await importInNode('ws')).default;
      if (this.#signal.aborted) return;
      const socket = new Socket(url);
      this.#socket = socket;
      this.#silence.set(TIMING.socketReply, () => this.#lose());
      const whileCurrent =
        <Event>(act: (event: Event) => void) =>
        (event: Event): void => {
          if (this.#socket === socket) act(event);
        };
      socket.onopen = whileCurrent(() => this.#ask({ action: 'subscribe', ...this.#topic }));
      socket.onmessage = whileCurrent(({ data }) => this.#receive(parseObject<SocketMessage>(String(data))));
      socket.onerror = whileCurrent(() => this.#lose());
      socket.onclose = whileCurrent(() => this.#lose());
    } catch {
      this.#lose();
    }
  }

  #ask(request: SocketRequest): void {
    this.#silence.set(TIMING.socketReply, () => this.#lose());
    this.#socket?.send(JSON.stringify(request));
  }

  /** Anything else is the gateway's own, or a newer server's, and is ignored. */
  #receive(message: SocketMessage | null): void {
    if (message?.type === 'error') this.#lose();
    else this.#subscriber.heard?.();
    if (message?.type === 'commit' || message?.type === 'challenge') this.#subscriber.pushed(message);
    if (message?.type !== 'subscribed' && message?.type !== 'pong') return;
    this.#silence.clear();
    this.#ping.set(TIMING.ping, () => this.probe());
    if (message.type === 'pong') return;
    this.#failures = 0;
    this.#subscriber.subscribed(message.version);
  }

  #lose(): void {
    this.#close();
    this.#reconnect.set(backoff(this.#failures++, TIMING.reconnect), () => void this.#connect());
    if (!this.#signal.aborted) this.#subscriber.lost();
  }

  #close(): void {
    const socket: (WebSocket & { terminate?(): void }) | null = this.#socket;
    this.#socket = null;
    for (const alarm of [this.#reconnect, this.#ping, this.#silence]) alarm.clear();
    // `ws` would keep the process alive for 30 seconds, waiting for a dead peer's goodbye.
    if (socket?.terminate) socket.terminate();
    else socket?.close();
  }
}

/** Node 20 has no WebSocket of its own. The name is an argument so that no bundler follows it. */
function importInNode(name: string): Promise<{ default: typeof WebSocket }> {
  return import(/* webpackIgnore: true */ /* @vite-ignore */ name);
}
