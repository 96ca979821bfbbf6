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

export interface Latest {
  readonly reading: ListReading | null;
  /** No newer one is on its way. */
  readonly isCurrent: boolean;
}

export function useReading(incoming: Incoming | null): Latest {
  const [answered, setAnswered] = useState<{ readonly incoming: Incoming; readonly reading: ListReading } | null>(null);
  const isNewSource = incoming?.source !== answered?.incoming.source;
  const isTyping = isNewSource && typeof incoming?.source === 'string';
  useEffect(() => {
    if (incoming === null) return setAnswered(null);
    const left = new AbortController();
    const timer = setTimeout(
      async () => {
        const reading = await readList(incoming.source, incoming.options, left.signal).catch((error) =>
          unreadable(messageOf(error)),
        );
        if (!left.signal.aborted) setAnswered({ incoming, reading });
      },
      isTyping ? TYPING_PAUSE_MS : 0,
    );
    return () => {
      clearTimeout(timer);
      left.abort();
    };
  }, [incoming]);
  return {
    // Text keeps its last reading while it is typed, but one file's reading says nothing of the next.
    reading: isNewSource && !isTyping ? null : (answered?.reading ?? null),
    isCurrent: incoming === null || answered?.incoming === incoming,
  };
}
