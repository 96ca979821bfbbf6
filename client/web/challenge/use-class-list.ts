import { useEffect, useState } from 'preact/hooks';
import type { ClassOptions, ClassReading } from '../../../puzzles/reader/class/reading.ts';
import { unreadable } from '../../../puzzles/reader/reading.ts';
import { messageOf } from '../../words/message-of.ts';
import { readClassList } from '../lists/workers.ts';

const TYPING_PAUSE_MS = 200;

export interface GivenList {
  readonly source: Uint8Array | string;
  readonly options: ClassOptions;
}

/** The newest reading. It `isCurrent` unless a newer one is on its way. */
export function useClassList(given: GivenList | null): {
  readonly reading: ClassReading | null;
  readonly isCurrent: boolean;
} {
  const [answered, setAnswered] = useState<{ readonly given: GivenList; readonly reading: ClassReading } | null>(null);
  useEffect(() => {
    if (given === null) return setAnswered(null);
    const left = new AbortController();
    const timer = setTimeout(async () => {
      const reading = await readClassList(given.source, given.options, left.signal).catch((error) =>
        unreadable(messageOf(error)),
      );
      if (!left.signal.aborted) setAnswered({ given, reading });
    }, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      left.abort();
    };
  }, [given]);
  return { reading: given && (answered?.reading ?? null), isCurrent: answered?.given === given };
}
