import { useEffect, useRef } from 'preact/hooks';
import type { Live } from '../../../../domain/challenge/schema.ts';
import { play } from '../../game/sound.ts';
import { turningOf } from './round.tsx';
import type { Step } from './steps.ts';

const LAST_SECONDS = 5;

interface Heard {
  readonly step: Step;
  readonly live: Live;
  readonly entrants: number;
  readonly seconds: number;
}

/** Each sound marks a change, so a screen that has just been loaded makes none. */
export function useSounds(isOn: boolean, now: Heard): void {
  const last = useRef(now);
  useEffect(() => {
    const was = last.current;
    const { step, live, entrants, seconds } = now;
    last.current = now;
    if (!isOn) return;
    const isTicking = step === 'countdown' || (step === 'playing' && seconds <= LAST_SECONDS);
    if (isTicking && seconds !== was.seconds) play({ name: 'land' });
    if (step === was.step) {
      if (entrants > was.entrants || live.finished > was.live.finished) play({ name: 'join' });
    } else if (step === 'answer') {
      const { tiles, stepMs } = turningOf(live);
      play({ name: 'tiles', count: tiles.length, stepMs });
    } else if (step === 'playing') play({ name: 'buzz' });
    else if (step === 'podium') play({ name: 'win' });
  });
}
