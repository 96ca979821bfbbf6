import { useEffect, useState } from 'preact/hooks';
import type { GameHandle } from '../../sdk/index.ts';

type Clocked = Pick<GameHandle, 'clockOffset'>;

export function serverNow(handle: Clocked): number {
  return Date.now() + handle.clockOffset;
}

/** Whole seconds until a time on the server's clock, and 0 once it has passed. */
export function useSecondsUntil(time: string | null, handle: Clocked): number {
  const [, setTick] = useState(0);
  const ms = time === null ? 0 : Math.max(0, Date.parse(time) - serverNow(handle));
  useEffect(() => {
    if (ms === 0) return undefined;
    const left = Date.parse(time ?? '') - serverNow(handle);
    const isDue = Math.ceil(left / 1_000) < Math.ceil(ms / 1_000);
    const timer = setTimeout(() => setTick((tick) => tick + 1), isDue ? 0 : left % 1_000 || 1_000);
    return () => clearTimeout(timer);
  });
  return Math.ceil(ms / 1_000);
}
