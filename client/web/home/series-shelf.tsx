import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { withoutAccount } from '../backend.ts';
import { isRunningOut, leftWords } from '../series/host/days-left.ts';
import { Shelf, type ShelfProps } from './shelf.tsx';

/** Each costs a request, so only the newest are asked after. */
const MOST_WATCHED = 12;

/** A host seldom opens a daily puzzle that runs by itself, so its row warns before it runs out. */
export function SeriesShelf({ rows, ...rest }: Omit<ShelfProps, 'noun'>): VNode {
  const [warnings, setWarnings] = useState<Readonly<Record<string, string>>>({});
  const watched = rows.slice(0, MOST_WATCHED).map(({ id }) => id);
  useEffect(() => {
    for (const id of watched)
      withoutAccount()
        .series(id)
        .then(({ series }) => isRunningOut(series) && setWarnings((all) => ({ ...all, [id]: leftWords(series) })))
        // The row still leads to the series, whose screen says what is wrong.
        .catch(() => {});
  }, [watched.join()]);
  const warned = rows.map((row) => {
    const note = warnings[row.id];
    return note ? { ...row, note, isDoubtful: true } : row;
  });
  return <Shelf noun="series" rows={warned} {...rest} />;
}
