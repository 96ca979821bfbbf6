import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 120_000;

/** What a deployment saw: everything that would have gone wrong on AWS, whether or not a caller noticed, and what ran. */
export class Journal {
  readonly faults = [];
  /** Routes by their keys, and functions by their names. */
  readonly used = new Set();
  /** What was sent to a queue. */
  readonly messages = [];
  /** What the functions logged. */
  readonly lines = [];
  readonly #events = new EventEmitter();

  fault(text) {
    this.faults.push(text);
    this.#events.emit('fault');
  }

  /** Fails at the first fault, without waiting for a scenario that may now never end. */
  async run(scenario) {
    await Promise.race([scenario, once(this.#events, 'fault')]);
    this.check();
  }

  check() {
    if (this.faults.length > 0) throw new Error(this.faults.join('\n'));
  }

  /** Waits for something that happens in the background, and gives what `find` found. */
  async until(what, find, everyMs = 25) {
    for (const giveUpAt = Date.now() + PATIENCE_MS; Date.now() < giveUpAt; await sleep(everyMs)) {
      this.check();
      const found = await find();
      if (found) return found;
    }
    throw new Error(`Gave up waiting for ${what}.`);
  }
}
