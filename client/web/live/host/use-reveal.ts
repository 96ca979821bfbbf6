import { useEffect } from 'preact/hooks';
import type { Live } from '../../../../domain/challenge/schema.ts';
import type { ChallengeHandle } from '../../../sdk/challenge.ts';
import { ABSENT_AFTER_MS, isAnybodyOn, type Step } from './steps.ts';

/** A last-second solve that is on its way gets this long, and it covers an error in this screen's idea of the time. */
const AFTER_TIME_MS = 700;
/** The report is a read of the whole room, so it waits for a lull. A newcomer's phone takes the puzzle meanwhile. */
const LULL_MS = 3_000;
const RETRY_MS = 2_000;

/** Ends the open puzzle when its time is up, or when somebody has finished and nobody is left to wait for. */
export function useReveal(host: ChallengeHandle, step: Step, { number, finished, startsAt }: Live): void {
  const { entrants } = host.challenge;
  useEffect(() => {
    if (step !== 'ending' && !(step === 'playing' && finished > 0)) return undefined;
    const isSure = step === 'ending' || finished >= entrants;
    const left = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    const end = async (): Promise<void> => {
      if (!isSure && isAnybodyOn(number, (await host.report()).entrants)) return;
      if (!left.signal.aborted) await host.reveal(number);
    };
    const tryIn = (ms: number): void => {
      timer = setTimeout(() => end().catch(() => left.signal.aborted || tryIn(RETRY_MS)), ms);
    };
    const untilAbsent = Date.parse(startsAt ?? '') + ABSENT_AFTER_MS - Date.now() - host.clockOffset;
    tryIn(step === 'ending' ? AFTER_TIME_MS : isSure ? 0 : Math.max(LULL_MS, untilAbsent));
    return () => {
      left.abort();
      clearTimeout(timer);
    };
  }, [step, number, finished, entrants]);
}
