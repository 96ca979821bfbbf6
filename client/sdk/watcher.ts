// What watching a game and watching a challenge have in common.
import type { FairwheelError } from './errors.ts';

/** `polling` is slower than `live` and loses nothing. `offline` keeps trying. */
export type Connection = 'connecting' | 'live' | 'polling' | 'offline' | 'stopped';

export interface WatcherOptions {
  readonly onConnection?: (connection: Connection) => void;
  /**
   * Called when watching has stopped for good: what it watched is gone (`not-found`), a game's log cannot be trusted
   * (`bad-commit`), or a challenge no longer takes the token (`unauthorized`). Without it the error is thrown, uncaught.
   */
  readonly onError?: (error: FairwheelError) => void;
}

/** It keeps a Node process alive until it is stopped. */
export interface Watcher {
  readonly connection: Connection;
  /** Asks now for anything missed, as a phone should on waking. Resolves after the try, and never rejects. */
  catchUp(): Promise<void>;
  stop(): void;
}

/** A caller's bug is reported as any event listener's is, and neither stops the watcher nor fails a move. */
export function tell<Value>(listener: (value: Value) => void, value: Value): void {
  try {
    listener(value);
  } catch (error) {
    throwUncaught(error);
  }
}

export function throwUncaught(error: unknown): void {
  queueMicrotask(() => {
    throw error;
  });
}
