// Stands where the one-minute schedule stands.

const EVERY_MS = 60_000;
/** When the leases of a server that was killed have run out. */
const AFTER_START_MS = 15_000;

/** It also runs at the start, and at each time that a function files something under, so that nothing waits for the minute. */
export class Schedule {
  readonly #run: () => void;
  readonly #timers = new Map<number, NodeJS.Timeout>();
  #minutes: NodeJS.Timeout | undefined;
  #isStopped = false;

  constructor(run: () => void) {
    this.#run = run;
  }

  start(): void {
    this.#minutes = setInterval(this.#run, EVERY_MS);
    this.#runAt(Date.now() + AFTER_START_MS);
    this.#run();
  }

  /** A key that begins with a time says when something is due. */
  noteKey(key: string): void {
    const dueAt = Number(/^(\d{15})-/.exec(key)?.[1]);
    if (dueAt > Date.now() && dueAt < Date.now() + 60 * EVERY_MS) this.#runAt(dueAt);
  }

  stop(): void {
    this.#isStopped = true;
    clearInterval(this.#minutes);
    for (const timer of this.#timers.values()) clearTimeout(timer);
  }

  #runAt(time: number): void {
    const tick = Math.ceil(time / 250) * 250 + 10;
    if (this.#isStopped || this.#timers.has(tick)) return;
    this.#timers.set(
      tick,
      setTimeout(() => {
        this.#timers.delete(tick);
        this.#run();
      }, tick - Date.now()),
    );
  }
}
