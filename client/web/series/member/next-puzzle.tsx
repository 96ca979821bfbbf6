import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../../../languages/t.ts';
import type { SeriesHandle } from '../../../sdk/index.ts';
import { serverNow } from './pacing.ts';
import { waitWords } from './words.ts';

const TICK_MS = 5_000;

/** Counts down by the server's clock, and asks it nothing. */
export function NextPuzzle({ handle }: { readonly handle: SeriesHandle }): VNode {
  const { status, nextAt } = handle.series;
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  if (nextAt === null)
    return (
      <p>
        {status === 'waiting'
          ? t('The next puzzle comes when the host adds more.')
          : t('There are no more to come. [[puzzles]]')}
      </p>
    );
  const left = Date.parse(nextAt) - serverNow(handle);
  return <p>{left > 0 ? waitWords(left) : t('The next puzzle is on its way.')}</p>;
}
