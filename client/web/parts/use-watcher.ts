import { useEffect, useRef, useState } from 'preact/hooks';
import type { Connection, Watcher } from '../../sdk/watcher.ts';
import { usePulse } from './use-pulse.ts';

export interface Followed {
  readonly connection: Connection;
  catchUp(): void;
}

/** Keeps a watcher on a handle, and has it catch up when the device wakes or the server can be reached again. */
export function useWatcher(
  handle: object,
  watch: (onConnection: (connection: Connection) => void) => Watcher,
): Followed {
  const [connection, onConnection] = useState<Connection>('connecting');
  const watching = useRef<Watcher | null>(null);
  const catchUp = (): void => void (document.hidden || watching.current?.catchUp());

  useEffect(() => {
    const watcher = watch(onConnection);
    watching.current = watcher;
    const shown = new AbortController();
    document.addEventListener('visibilitychange', catchUp, { signal: shown.signal });
    for (const change of ['online', 'offline']) addEventListener(change, catchUp, { signal: shown.signal });
    return () => {
      shown.abort();
      watcher.stop();
    };
  }, [handle]);

  usePulse(connection === 'offline', catchUp);
  return { connection, catchUp };
}
