import { onTestFinished, vi } from 'vitest';

export function later(seconds) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + seconds * 1_000, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
}
