import { useEffect, useRef, useState } from 'preact/hooks';
import { unreadable } from '../../../puzzles/reader/reading.ts';
import type { ListReply, ListRequest } from './reader.ts';

/** The build puts the worker's hashed name here. */
declare const LIST_READER_URL: string;

const TYPING_PAUSE_MS = 200;

const NO_READER: ListReply = {
  reading: unreadable('The list reader could not be loaded. Check your connection, then change the list to try again.'),
  editable: null,
};

/** The newest reply, and the request that it answers. */
export function useReading(request: ListRequest): (ListReply & { readonly request: ListRequest }) | null {
  const [answered, setAnswered] = useState<(ListReply & { request: ListRequest }) | null>(null);
  const idle = useRef<Worker | null>(null);
  useEffect(() => () => idle.current?.terminate(), []);

  useEffect(() => {
    let busy: Worker | null = null;
    const timer = setTimeout(() => {
      busy = idle.current ?? new Worker(LIST_READER_URL, { type: 'module' });
      idle.current = null;
      busy.onerror = () => setAnswered({ ...NO_READER, request });
      busy.onmessage = ({ data }: MessageEvent<ListReply>) => {
        [idle.current, busy] = [busy, null];
        setAnswered({ ...data, request });
      };
      busy.postMessage(request);
    }, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      busy?.terminate();
    };
  }, [request]);

  return answered;
}
