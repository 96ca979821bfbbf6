import { useEffect, useRef } from 'preact/hooks';
import type { Challenge } from '../../../../domain/challenge/schema.ts';
import type { SeriesHandle } from '../../../sdk/series.ts';
import { type Polled, usePolled } from '../../challenge/use-polled.ts';
import type { Reported } from './missed.ts';

/** The reports of the closed challenges. Each is fetched once for a version, and one at a time, to spare the throttle. */
export function useReports(host: SeriesHandle, challenges: readonly Challenge[]): Polled<Reported[]> {
  const fetched = useRef(new Map<string, Promise<Reported>>());
  const closed = challenges.filter(({ status }) => status === 'closed');
  const keyOf = ({ id, version }: Challenge): string => `${id} ${version}`;
  const fetchOne = async (challenge: Challenge): Promise<Reported> => {
    try {
      return { challenge, report: await (await host.challenge(challenge.id)).report() };
    } catch (error) {
      fetched.current.delete(keyOf(challenge));
      throw error;
    }
  };
  const polled = usePolled(
    async () => {
      const reports: Reported[] = [];
      for (const challenge of closed) {
        const coming = fetched.current.get(keyOf(challenge)) ?? fetchOne(challenge);
        fetched.current.set(keyOf(challenge), coming);
        reports.push(await coming);
      }
      return reports;
    },
    () => null,
  );
  useEffect(polled.again, [closed.map(keyOf).join()]);
  return polled;
}
