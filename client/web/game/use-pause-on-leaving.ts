import { useEffect, useRef } from 'preact/hooks';
import type { GameHandle } from '../../sdk/handle.ts';
import { ownUrl } from '../browser.ts';

/** A Show at one screen turns its toss-ups' tiles by itself, so it is paused when that screen is left. */
export function usePauseOnLeaving(handle: GameHandle, isOnlyScreen: boolean): void {
  const wanted = useRef(isOnlyScreen);
  wanted.current = isOnlyScreen;
  useEffect(() => {
    const pause = (): void => {
      const { mode, status } = handle.game;
      if (!wanted.current || mode !== 'show' || status !== 'playing') return;
      // Only `keepalive` outlives a tab that is closing.
      const request = { method: 'POST', keepalive: true, headers: { authorization: `Bearer ${handle.token}` } };
      fetch(`${ownUrl()}games/${handle.id}/host/pause`, request).catch(() => undefined);
    };
    addEventListener('pagehide', pause);
    return () => {
      removeEventListener('pagehide', pause);
      pause();
    };
  }, [handle]);
}
