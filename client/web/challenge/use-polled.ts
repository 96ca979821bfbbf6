import { useEffect, useRef, useState } from 'preact/hooks';
import type { Challenge } from '../../../domain/challenge/schema.ts';
import { hasCode } from '../../sdk/errors.ts';
import { noteRefusal } from '../account/session.ts';
import { explain } from '../explain.ts';

export interface Polled<Value> {
  readonly value: Value | null;
  readonly failure: string | null;
  /** Asks again now. */
  again(): void;
}

const RETRY_MS = 5_000;

/** A limit says when it lifts, and asking sooner only adds to the load that it guards against. */
function msAfter(error: unknown): number {
  return hasCode(error, 'rate-limited') ? Math.max(RETRY_MS, (error.retryAfter ?? 0) * 1_000) : RETRY_MS;
}

const NEWS_MS = { upcoming: 20_000, open: 20_000, closing: 5_000, closed: 60_000, soonest: 1_000 } as const;

/** How long an entrant's screen waits to ask after its challenge. A whole class asks, and all share one throttle. */
export function msUntilNews({ status, opensAt, closesAt }: Challenge, now: number): number {
  if (status === 'closing' || status === 'closed') return NEWS_MS[status];
  const untilChange = Date.parse(status === 'open' ? closesAt : opensAt) - now;
  // Spread out, so that the class does not ask in the same instant. A clock that runs ahead must not ask without rest.
  const wait = untilChange > 0 ? untilChange + NEWS_MS.soonest * (1 + Math.random() * 2) : RETRY_MS;
  return Math.min(NEWS_MS[status], wait);
}

/** Asks again and again while the tab is in view. `everyMs` is given the newest value, and null stops it. */
export function usePolled<Value>(load: () => Promise<Value>, everyMs: (value: Value) => number | null): Polled<Value> {
  const [state, setState] = useState<Omit<Polled<Value>, 'again'>>({ value: null, failure: null });
  const [round, setRound] = useState(0);
  const newest = useRef({ load, everyMs });
  newest.current = { load, everyMs };
  useEffect(() => {
    const left = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    const poll = async (): Promise<void> => {
      const outcome = await newest.current.load().then(
        (value) => ({ value }),
        (error: unknown) => ({ error }),
      );
      if (left.signal.aborted) return;
      if ('error' in outcome) noteRefusal(outcome.error);
      setState((was) =>
        'error' in outcome ? { ...was, failure: explain(outcome.error) } : { ...outcome, failure: null },
      );
      const wait = 'error' in outcome ? msAfter(outcome.error) : newest.current.everyMs(outcome.value);
      if (wait !== null) timer = setTimeout(() => document.hidden || poll(), wait);
    };
    void poll();
    document.addEventListener('visibilitychange', () => document.hidden || setRound(round + 1), {
      signal: left.signal,
    });
    return () => {
      left.abort();
      clearTimeout(timer);
    };
  }, [round]);
  return { ...state, again: () => setRound((last) => last + 1) };
}
