import { useEffect } from 'preact/hooks';
import { ownUrl } from '../browser.ts';

const AFTER_SILENCE_MS = 2_000;
const AFTER_AN_ANSWER_MS = 4_000;
const ANSWER_WITHIN_MS = 5_000;

/** While the server `isLost`, asks every few seconds whether it is back. */
export function usePulse(isLost: boolean, onAnswer: () => void): void {
  useEffect(() => {
    if (!isLost) return undefined;
    const left = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    const ask = async (): Promise<void> => {
      const heard =
        !document.hidden &&
        (await fetch(`${ownUrl()}packs`, { signal: AbortSignal.timeout(ANSWER_WITHIN_MS) }).then(
          () => true,
          () => false,
        ));
      if (left.signal.aborted) return;
      if (heard) onAnswer();
      timer = setTimeout(ask, heard ? AFTER_AN_ANSWER_MS : AFTER_SILENCE_MS);
    };
    timer = setTimeout(ask, AFTER_AN_ANSWER_MS);
    return () => {
      left.abort();
      clearTimeout(timer);
    };
  }, [isLost]);
}
