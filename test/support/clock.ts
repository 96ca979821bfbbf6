import { vi } from 'vitest';

/** Waits for a time that the game has named, such as a deadline, to be in the past. */
export function untilPast(time: string | number): Promise<unknown> {
  return vi.waitUntil(() => Date.now() > new Date(time).getTime(), { timeout: 60_000, interval: 10 });
}
