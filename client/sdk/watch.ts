// Turns pushes, polls and the handle's own replies into one stream of commits, each once and in order.
import { timeoutDueAt } from '../../domain/model/time.ts';
import { Alarm } from './alarm.ts';
import { Backlog } from './backlog.ts';
import { backoff } from './backoff.ts';
import { type Session, send } from './commands.ts';
import { FairwheelError, hasCode } from './errors.ts';
import type { Update } from './ledger.ts';
import { type Subscriber, Subscription } from './subscription.ts';
import { TIMING } from './timing.ts';
import { type Connection, tell, throwUncaught, type Watcher, type WatcherOptions } from './watcher.ts';

export interface WatchOptions extends WatcherOptions {
  /** Begin after this version: 0 gives the whole game. The default is that of the handle's `game`. */
  readonly after?: number;
  /**
   * While this says yes, a connection that dies in silence is noticed in about ten seconds, where it would take over
   * a minute. That costs a ping whenever the game has been quiet for six.
   */
  readonly isVigilant?: () => boolean;
}

/** It goes on after a game's end, so that `RematchStarted` arrives. */
export class Watch implements Watcher {
  readonly #session: Session;
  readonly #listener: (update: Update) => void;
  readonly #options: WatchOptions;
  readonly #life = new AbortController();
  readonly #poll = new Alarm(this.#life.signal);
  readonly #gap = new Alarm(this.#life.signal);
  readonly #overdue = new Alarm(this.#life.signal);
  readonly #quiet = new Alarm(this.#life.signal);
  readonly #unanswered = new Alarm(this.#life.signal);
  readonly #backlog: Backlog;
  readonly #subscription: Subscription;
  /** Commits that came before their turn, by version. */
  readonly #early = new Map<number, Update>();
  #delivered: number;
  #deliveredAt = Date.now();
  #socket: 'connecting' | 'live' | 'polling' = 'connecting';
  #reported: Connection = 'connecting';
  #failedReads = 0;
  #isReadOverdue = false;
  #reading: Promise<void> = Promise.resolve();
  #isReadQueued = false;

  constructor(session: Session, listener: (update: Update) => void, options: WatchOptions) {
    const { api, ledger } = session;
    const { signal } = this.#life;
    this.#session = session;
    this.#listener = listener;
    this.#options = options;
    this.#delivered = options.after ?? ledger.game.version;
    this.#backlog = new Backlog(session, signal, () => this.#expectReply());

    const heard = (update: Update | null): void => (update ? this.#offer(update) : this.#expect(ledger.game.version));
    ledger.listeners.add(heard);
    signal.addEventListener('abort', () => ledger.listeners.delete(heard));
    const gameId = ledger.game.id;
    const subscriber: Subscriber = {
      url: async () => api.socketUrl ?? (await api.game(gameId, undefined, signal)).socketUrl,
      subscribed: (version) => {
        this.#failedReads = 0;
        this.#setSocket('live');
        if (version > this.#delivered) void this.#read();
      },
      pushed: (message) => message.type === 'commit' && this.#offer(message),
      heard: () => this.#keepVigil(),
      lost: () => this.#setSocket('polling'),
    };
    this.#subscription = new Subscription({ gameId }, subscriber, signal);

    if (this.#delivered < ledger.game.version) void this.#read();
    this.#schedulePoll();
    this.#scheduleTimeout(0);
  }

  get connection(): Connection {
    if (this.#life.signal.aborted) return 'stopped';
    return this.#failedReads > 0 || this.#isReadOverdue ? 'offline' : this.#socket;
  }

  catchUp(): Promise<void> {
    this.#subscription.probe();
    return this.#read();
  }

  stop(): void {
    this.#life.abort();
    for (const alarm of [this.#poll, this.#gap, this.#overdue, this.#quiet, this.#unanswered]) alarm.clear();
    this.#report();
  }

  #offer(update: Update): void {
    const { ledger } = this.#session;
    try {
      ledger.record(update.commit, update.receipt);
    } catch (error) {
      this.#fail(error);
      return;
    }
    if (update.commit.version <= this.#delivered) return;
    this.#early.set(update.commit.version, { commit: update.commit, game: update.game, receipt: update.receipt });
    for (let next = this.#takeNext(); next !== undefined; next = this.#takeNext()) {
      this.#deliveredAt = Date.now();
      this.#backlog.keepUp(next.commit);
      ledger.advance(next.game);
      this.#schedulePoll();
      this.#scheduleTimeout(0);
      tell(this.#listener, next);
    }
    this.#expect(update.commit.version);
  }

  #takeNext(): Update | undefined {
    const next = this.#life.signal.aborted ? undefined : this.#early.get(this.#delivered + 1);
    if (next !== undefined) this.#early.delete(++this.#delivered);
    return next;
  }

  /** This version exists. Unless it is delivered in a moment, the history is asked. */
  #expect(version: number): void {
    if (version <= this.#delivered || this.#gap.isSet) return;
    this.#gap.set(TIMING.gap, () => {
      if (this.#session.ledger.pinned > this.#delivered) void this.#read();
    });
  }

  /** One read runs at a time, and one more may wait, since the running one may have been answered too early. */
  #read(): Promise<void> {
    if (this.#isReadQueued) return this.#reading;
    this.#isReadQueued = true;
    this.#reading = this.#reading.then(async () => {
      this.#isReadQueued = false;
      this.#expectReply();
      try {
        for await (const update of this.#backlog.after(this.#delivered)) this.#offer(update);
        this.#failedReads = 0;
      } catch (error) {
        if (hasCode(error, 'bad-commit', 'not-found')) this.#fail(error);
        this.#failedReads++;
      }
      this.#unanswered.clear();
      this.#isReadOverdue = false;
      this.#report();
      this.#schedulePoll();
    });
    return this.#reading;
  }

  /** Each request of a read has the whole wait, so that a slow link is not taken for a dead one. */
  #expectReply(): void {
    if (!this.#options.isVigilant?.()) return;
    this.#unanswered.set(TIMING.vigil.reply, () => {
      this.#isReadOverdue = true;
      this.#report();
    });
  }

  /** Pushes are the heartbeat of a game that moves, so only a quiet one is pinged. Without a socket, the polls are. */
  #keepVigil(): void {
    const { isVigilant } = this.#options;
    const { quiet, pong, still } = TIMING.vigil;
    if (isVigilant === undefined) return;
    this.#quiet.set(quiet, () => {
      if (this.#socket !== 'live' || Date.now() - this.#deliveredAt > still) return;
      if (isVigilant()) {
        this.#subscription.probe();
        this.#quiet.set(pong, () => void this.#read());
      } else this.#keepVigil();
    });
  }

  /** A lost message shows as a gap only when another follows it, so even a live watcher polls now and then. */
  #schedulePoll(): void {
    const { game, pinned } = this.#session.ledger;
    const atRest = game.status === 'ended' || game.paused === 'resting';
    const isSure = this.connection === 'live' && pinned <= this.#delivered;
    const [shortest, longest] = TIMING.poll[isSure ? 'live' : 'polling'][atRest ? 'atRest' : 'active'];
    const wait = Math.max(shortest * 2 ** this.#failedReads, (Date.now() - this.#deliveredAt) / 10);
    this.#poll.set(Math.min(longest, wait) * (0.8 + Math.random() * 0.4), async () => {
      const before = this.#delivered;
      await this.#read();
      if (this.#socket === 'live' && this.#delivered > before) this.#subscription.probe();
    });
  }

  /** Stands in for a server's timer that is overdue. The first watcher's commit calls off all the others. */
  #scheduleTimeout(tries: number): void {
    const { api, ledger } = this.#session;
    const { game } = ledger;
    const dueAt = timeoutDueAt(game);
    if (dueAt === null) {
      this.#overdue.clear();
      return;
    }
    const { wait, spread } = TIMING.overdue;
    const untilDue = Math.max(dueAt - Date.now() - api.http.clockOffset, 0);
    const again = tries === 0 ? 0 : backoff(tries, TIMING.reconnect);
    this.#overdue.set(untilDue + wait + Math.random() * spread + again, async () => {
      try {
        await send(this.#session, 'other', 'timeout', {}, { signal: this.#life.signal });
      } catch (error) {
        if (hasCode(error, 'bad-commit')) this.#fail(error);
        await this.#read();
        if (!this.#overdue.isSet) this.#scheduleTimeout(tries + 1);
      }
    });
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

  #fail(cause: unknown): void {
    if (this.#life.signal.aborted) return;
    this.stop();
    const error =
      cause instanceof FairwheelError
        ? cause
        : new FairwheelError('bad-commit', 'The server sent something that is not a commit.', { cause });
    tell(this.#options.onError ?? throwUncaught, error);
  }
}
