import { useEffect, useState } from 'preact/hooks';
import type { Live } from '../../../../domain/challenge/schema.ts';
import { backoff } from '../../../sdk/backoff.ts';
import { hasCode } from '../../../sdk/errors.ts';
import type { Game, GameHandle } from '../../../sdk/index.ts';
import { TIMING } from '../../../sdk/timing.ts';
import { explain } from '../../explain.ts';
import { keepProgress } from '../../kept/games.ts';
import { awaitsDeal } from './moment.ts';

/** The entry as its own replies leave it. Nobody else moves in it, so it needs no socket. */
export function useOwnGame(handle: GameHandle): Game {
  const [, redraw] = useState({});
  useEffect(() => {
    keepProgress(handle);
    return handle.onReply(() => {
      keepProgress(handle);
      redraw({});
    });
  }, [handle]);
  return handle.game;
}

/** Asks for the open puzzle until the entry has it, or it ends. Returns why the last try failed. */
export function useDeal(handle: GameHandle, live: Live): string | null {
  const [failure, setFailure] = useState<string | null>(null);
  const isWanted = awaitsDeal(live, handle.game);
  useEffect(() => {
    if (!isWanted) return undefined;
    const left = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    const ask = (failures: number): void =>
      void handle.next().catch((error) => {
        if (left.signal.aborted) return;
        // Another tab was dealt it, or it has just ended, and the screen is about to show either.
        setFailure(hasCode(error, 'not-allowed-now') ? null : explain(error));
        timer = setTimeout(ask, backoff(failures + 2, TIMING.retry), failures + 1);
      });
    ask(0);
    return () => {
      left.abort();
      clearTimeout(timer);
      setFailure(null);
    };
  }, [isWanted, live.number]);
  return failure;
}
