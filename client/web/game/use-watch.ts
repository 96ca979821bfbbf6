import { useEffect, useRef, useState } from 'preact/hooks';
import type { Connection, FairwheelError, GameHandle } from '../../sdk/index.ts';
import type { Update } from '../../sdk/ledger.ts';
import type { Watcher } from '../../sdk/watcher.ts';
import { usePulse } from '../parts/use-pulse.ts';

export interface Watching {
  /** The game may have moved on. */
  readonly isOffline: boolean;
  /** Why watching has stopped for good. */
  readonly fault: FairwheelError | null;
  catchUp(): void;
}

/** Gives `listener` each of the game's commits. While somebody may be about to act, it soon knows of a dead connection. */
export function useWatch(handle: GameHandle, listener: (update: Update) => void): Watching {
  const [connection, onConnection] = useState<Connection>('connecting');
  const [fault, onError] = useState<FairwheelError | null>(null);
  const newest = useRef(listener);
  newest.current = listener;
  const watching = useRef<Watcher | null>(null);
  const catchUp = (): void => void (document.hidden || watching.current?.catchUp());

  useEffect(() => {
    const isVigilant = (): boolean => !document.hidden && handle.game.status !== 'ended';
    const watcher = handle.watch((update) => newest.current(update), { onConnection, onError, isVigilant });
    watching.current = watcher;
    const shown = new AbortController();
    document.addEventListener('visibilitychange', catchUp, { signal: shown.signal });
    for (const change of ['online', 'offline']) addEventListener(change, catchUp, { signal: shown.signal });
    return () => {
      shown.abort();
      watcher.stop();
    };
  }, [handle]);

  const isOffline = connection === 'offline';
  usePulse(isOffline, catchUp);
  return { isOffline, fault, catchUp };
}
