import { useState } from 'preact/hooks';
import type { ChallengeHandle } from '../../sdk/challenge.ts';
import type { Connection } from '../../sdk/watcher.ts';
import { useWatcher } from '../parts/use-watcher.ts';

export interface Room extends Pick<ChallengeHandle, 'challenge' | 'entrant'> {
  /** It is `stopped` once the server no longer has the challenge. */
  readonly connection: Connection;
}

export function useRoom(handle: ChallengeHandle): Room {
  const [, setChanges] = useState(0);
  const { connection } = useWatcher(handle, (onConnection) => {
    const changed = (): void => setChanges((count) => count + 1);
    // A reply may have come between the first drawing and now.
    changed();
    return handle.watch(changed, { onConnection, onError: changed });
  });
  return { challenge: handle.challenge, entrant: handle.entrant, connection };
}
