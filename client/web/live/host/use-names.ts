import { useRef } from 'preact/hooks';
import type { EntrantReport } from '../../../../domain/challenge/schema.ts';
import type { ChallengeHandle } from '../../../sdk/challenge.ts';
import { type Polled, usePolled } from '../../challenge/use-polled.ts';
import { inOrderOfArrival } from './steps.ts';

const LOOK_MS = { least: 500, anEntrant: 8 } as const;

/** Who has entered. The report is a read of the whole room, so it is asked for only when the challenge shows a change. */
export function useNames(host: ChallengeHandle): Polled<readonly EntrantReport[]> {
  const known = useRef<{ version: number; names: readonly EntrantReport[] }>({ version: 0, names: [] });
  return usePolled(
    async () => {
      const { version, entrants } = host.challenge;
      if (version !== known.current.version || entrants !== known.current.names.length) {
        const report = await host.report();
        known.current = { version, names: inOrderOfArrival(known.current.names, report.entrants) };
      }
      return known.current.names;
    },
    (names) => LOOK_MS.least + names.length * LOOK_MS.anEntrant,
  );
}
