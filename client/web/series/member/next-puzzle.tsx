import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Series } from '../../../sdk/index.ts';
import { waitWords } from './words.ts';

const TICK_MS = 5_000;

/** Counts down by this device's clock, and asks the server nothing. */
export function NextPuzzle({ series: { status, nextAt } }: { readonly series: Series }): VNode {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  if (nextAt === null)
    return (
      <p>{status === 'waiting' ? 'The next puzzle comes when the host adds more.' : 'There are no more to come.'}</p>
    );
  const left = Date.parse(nextAt) - Date.now();
  return <p>{left > 0 ? `The next puzzle is in ${waitWords(left)}.` : 'The next puzzle is on its way.'}</p>;
}
