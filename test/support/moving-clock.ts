import { onTestFinished, vi } from 'vitest';
import { shortLivedServer } from './scratch.ts';

/** A server on a clock that the test moves. `at` moves it, and has two sweepers run at once. */
export async function serverAt(now, options) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(now), shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  const intervals = vi.spyOn(globalThis, 'setInterval');
  const server = await shortLivedServer(options);
  const sweeps = intervals.mock.calls.filter(([, ms]) => ms === 60_000).map(([sweep]) => sweep);
  intervals.mockRestore();
  const at = (time) => {
    vi.setSystemTime(new Date(time));
    return Promise.all([...sweeps, ...sweeps].map((sweep) => sweep()));
  };
  return { server, at };
}
