import { useRef, useState } from 'preact/hooks';
import type { FairwheelError, GameHandle } from '../../sdk/index.ts';
import type { Update } from '../../sdk/ledger.ts';
import { useWatcher } from '../parts/use-watcher.ts';

export interface Watching {
  /** The game may have moved on. */
  readonly isOffline: boolean;
  /** Why watching has stopped for good. */
  readonly fault: FairwheelError | null;
  catchUp(): void;
}

/** Gives `listener` each of the game's commits. While somebody may be about to act, it soon knows of a dead connection. */
export function useWatch(handle: GameHandle, listener: (update: Update) => void): Watching {
  const [fault, onError] = useState<FairwheelError | null>(null);
  const newest = useRef(listener);
  newest.current = listener;
  const { connection, catchUp } = useWatcher(handle, (onConnection) => {
    const isVigilant = (): boolean => !document.hidden && handle.game.status !== 'ended';
    return handle.watch((update) => newest.current(update), { onConnection, onError, isVigilant });
  });
  return { isOffline: connection === 'offline', fault, catchUp };
}
