import { useEffect, useRef, useState } from 'preact/hooks';
import { explain } from '../explain.ts';

export interface Polled<Value> {
  readonly value: Value | null;
  readonly failure: string | null;
  /** Asks again now. */
  again(): void;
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
        (error) => explain(error),
      );
      if (left.signal.aborted) return;
      setState((was) => (typeof outcome === 'string' ? { ...was, failure: outcome } : { ...outcome, failure: null }));
      const wait = typeof outcome === 'string' ? 5_000 : newest.current.everyMs(outcome.value);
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
