import { useEffect } from 'preact/hooks';

/** Keeps the screen on, where the browser can: that takes HTTPS. It lets go of a hidden tab, so this asks again. */
export function useAwake(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !('wakeLock' in navigator)) return undefined;
    const left = new AbortController();
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const ask = (): void => {
      if (!document.hidden) lock = navigator.wakeLock.request().catch(() => null);
    };
    ask();
    document.addEventListener('visibilitychange', ask, { signal: left.signal });
    return () => {
      left.abort();
      void lock?.then((held) => held?.release());
    };
  }, [isWanted]);
}
