import { useEffect, useState } from 'preact/hooks';
import type { ListOptions } from '../../../puzzles/reader/options.ts';
import { type ListReading, unreadable } from '../../../puzzles/reader/reading.ts';
import { messageOf } from '../../words/message-of.ts';
import { readList } from './workers.ts';

const TYPING_PAUSE_MS = 200;

/** Pasted text or a dropped file, which has not been taken into the table yet. */
export interface Incoming {
  readonly source: Uint8Array | string;
  readonly options: ListOptions;
}

/** The newest reading. It `isCurrent` unless a newer one is on its way. */
export function useReading(incoming: Incoming | null): {
  readonly reading: ListReading | null;
  readonly isCurrent: boolean;
} {
  const [answered, setAnswered] = useState<{ readonly incoming: Incoming; readonly reading: ListReading } | null>(null);
  useEffect(() => {
    if (incoming === null) return setAnswered(null);
    const left = new AbortController();
    const timer = setTimeout(async () => {
      const reading = await readList(incoming.source, incoming.options, left.signal).catch((error) =>
        unreadable(messageOf(error)),
      );
      if (!left.signal.aborted) setAnswered({ incoming, reading });
    }, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      left.abort();
    };
  }, [incoming]);
  return {
    reading: incoming && (answered?.reading ?? null),
    isCurrent: incoming === null || answered?.incoming === incoming,
  };
}
