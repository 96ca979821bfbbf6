import { useEffect, useRef } from 'preact/hooks';
import type { GameHandle } from '../../sdk/index.ts';

/**
 * Pauses the game when `isNeeded` becomes true. The function that it returns undoes that pause, and no other.
 * A failure needs no words of its own: the screen shows whether the game is paused, and offers Resume.
 */
export function useBriefPause(handle: GameHandle, isNeeded: boolean): () => void {
  const pausing = useRef<Promise<unknown> | null>(null);
  useEffect(() => {
    if (!isNeeded) return;
    pausing.current = handle.pause();
    pausing.current.catch(() => undefined);
  }, [handle, isNeeded]);
  return () => {
    pausing.current?.then(() => handle.resume()).catch(() => undefined);
    pausing.current = null;
  };
}
