import { useEffect, useState } from 'preact/hooks';
import { ownUrl } from '../browser.ts';

const EVERY_MS = 4_000;
const ANSWER_WITHIN_MS = 5_000;

/**
 * While `isWanted`, asks the server every few seconds whether it is there. A connection can die in silence, and
 * nothing else would say so for a minute or more. Null until it has asked.
 */
export function usePulse(isWanted: boolean, onAnswer?: () => void): boolean | null {
  const [answers, setAnswers] = useState<boolean | null>(null);
  const asks = isWanted || answers === false;
  useEffect(() => {
    if (!asks) return undefined;
    const left = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    const ask = async (): Promise<void> => {
      const heard =
        document.hidden ||
        (await fetch(`${ownUrl()}packs`, { signal: AbortSignal.timeout(ANSWER_WITHIN_MS) }).then(
          () => true,
          () => false,
        ));
      if (left.signal.aborted) return;
      setAnswers(heard);
      if (heard) onAnswer?.();
      timer = setTimeout(ask, heard ? EVERY_MS : EVERY_MS / 2);
    };
    timer = setTimeout(ask, EVERY_MS);
    return () => {
      left.abort();
      clearTimeout(timer);
    };
  }, [asks]);
  return answers;
}
