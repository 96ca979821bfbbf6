import { useEffect, useRef, useState } from 'preact/hooks';
import type { ChallengeHandle } from '../../sdk/challenge.ts';
import type { Connection, Watcher } from '../../sdk/watcher.ts';
import { usePulse } from '../parts/use-pulse.ts';

export interface Room extends Pick<ChallengeHandle, 'challenge' | 'entrant'> {
  /** It is `stopped` once the server no longer has the challenge. */
  readonly connection: Connection;
}

/** Follows a live challenge, and catches up when the device wakes or the server can be reached again. */
export function useRoom(handle: ChallengeHandle): Room {
  const [connection, onConnection] = useState<Connection>('connecting');
  const [, setChanges] = useState(0);
  const watching = useRef<Watcher | null>(null);
  const catchUp = (): void => void (document.hidden || watching.current?.catchUp());

  useEffect(() => {
    const changed = (): void => setChanges((count) => count + 1);
    const watcher = handle.watch(changed, { onConnection, onError: changed });
    watching.current = watcher;
    // A reply may have come between the first drawing and now.
    changed();
    const shown = new AbortController();
    document.addEventListener('visibilitychange', catchUp, { signal: shown.signal });
    for (const change of ['online', 'offline']) addEventListener(change, catchUp, { signal: shown.signal });
    return () => {
      shown.abort();
      watcher.stop();
    };
  }, [handle]);

  usePulse(connection === 'offline', catchUp);
  return { challenge: handle.challenge, entrant: handle.entrant, connection };
}
