// Keeps a challenge's handle up to date, by its socket and by asking. A push holds the whole challenge, so one that is lost
// is made up for by any later push or reply.
import type { Challenge } from '../../domain/challenge/schema.ts';
import { Alarm } from './alarm.ts';
import type { Api } from './api.ts';
import { hasCode } from './errors.ts';
import { Subscription } from './subscription.ts';
import { TIMING } from './timing.ts';
import { type Connection, tell, throwUncaught, type Watcher, type WatcherOptions } from './watcher.ts';

/** A handle, as its watcher sees it. */
export interface Watched {
  readonly api: Api;
  /** The host asks more often, since who has finished is not pushed. */
  readonly isHost: boolean;
  /** Each is told when the handle's challenge or entrant has changed. */
  readonly listeners: Set<() => void>;
  challenge(): Challenge;
  take(challenge: Challenge): void;
  read(signal: AbortSignal): Promise<{ readonly socketUrl: string }>;
}

export class ChallengeWatch implements Watcher {
  readonly #watched: Watched;
  readonly #options: WatcherOptions;
  readonly #life = new AbortController();
  readonly #poll = new Alarm(this.#life.signal);
  readonly #patience = new Alarm(this.#life.signal);
  readonly #subscription: Subscription;
  #reading: AbortController | null = null;
  #changedAt = Date.now();
  #socket: 'connecting' | 'live' | 'polling' = 'connecting';
  #reported: Connection = 'connecting';
  #isOffline = false;

  constructor(watched: Watched, listener: (challenge: Challenge) => void, options: WatcherOptions) {
    const { signal } = this.#life;
    this.#watched = watched;
    this.#options = options;
    const changed = (): void => {
      this.#changedAt = Date.now();
      this.#schedulePoll();
      tell(listener, watched.challenge());
    };
    watched.listeners.add(changed);
    signal.addEventListener('abort', () => watched.listeners.delete(changed));
    this.#subscription = new Subscription(
      { challengeId: watched.challenge().id },
      {
        url: async () => watched.api.socketUrl ?? (await watched.read(signal)).socketUrl,
        subscribed: (version) => {
          this.#setSocket('live');
          if (this.#isOffline || version > watched.challenge().version) void this.#read();
        },
        pushed: (message) => message.type === 'challenge' && watched.take(message.challenge),
        lost: () => this.#setSocket('polling'),
      },
      signal,
    );
    this.#schedulePoll();
  }

  get connection(): Connection {
    if (this.#life.signal.aborted) return 'stopped';
    return this.#isOffline ? 'offline' : this.#socket;
  }

  catchUp(): Promise<void> {
    this.#subscription.probe();
    return this.#read();
  }

  stop(): void {
    this.#life.abort();
    this.#reading?.abort();
    this.#reading = null;
    for (const alarm of [this.#poll, this.#patience]) alarm.clear();
    this.#report();
  }

  /** A read that stalls is given up, since the next may do better. */
  async #read(): Promise<void> {
    if (this.#life.signal.aborted) return;
    const { version } = this.#watched.challenge();
    const reading = new AbortController();
    this.#reading?.abort();
    this.#reading = reading;
    this.#poll.clear();
    this.#patience.set(TIMING.room.reply, () => reading.abort());
    const error = await this.#watched.read(reading.signal).then(
      () => null,
      (failure: unknown) => failure,
    );
    if (this.#reading !== reading) return;
    this.#patience.clear();
    this.#isOffline = error !== null;
    if (hasCode(error, 'not-found', 'unauthorized')) {
      this.stop();
      tell(this.#options.onError ?? throwUncaught, error);
    }
    // The socket should have brought that.
    if (this.#watched.challenge().version > version) this.#subscription.probe();
    this.#schedulePoll();
    this.#report();
  }

  #schedulePoll(): void {
    const { api, isHost } = this.#watched;
    const { live, status } = this.#watched.challenge();
    const { room } = TIMING;
    const isOn = (live !== null || status === 'closing') && status !== 'closed';
    const isStill = !isOn || (live?.phase !== 'playing' && Date.now() - this.#changedAt > room.still);
    const isCounting = isHost && live?.phase !== 'between';
    const usual = isStill ? room.atRest : isCounting ? room.host : room[this.#socket === 'live' ? 'live' : 'polling'];
    const untilEnded = Date.parse(live?.endsAt ?? '') + room.afterEnd - Date.now() - api.http.clockOffset;
    const wait = usual * (0.8 + Math.random() * 0.4);
    this.#poll.set(
      live?.answer === null && untilEnded > 0 ? Math.min(wait, untilEnded) : wait,
      () => void this.#read(),
    );
  }

  #setSocket(state: 'live' | 'polling'): void {
    if (this.#socket !== state) {
      this.#socket = state;
      this.#schedulePoll();
    }
    this.#report();
  }

  #report(): void {
    if (this.#reported === this.connection) return;
    this.#reported = this.connection;
    if (this.#options.onConnection) tell(this.#options.onConnection, this.#reported);
  }
}
