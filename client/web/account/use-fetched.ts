import { useEffect, useState } from 'preact/hooks';
import { noteRefusal, workingKey } from './session.ts';
import { useSession } from './use-session.ts';

export interface Fetching {
  /** Whether the last try that has ended failed. */
  readonly hasFailed: boolean;
  readonly isBusy: boolean;
  retry(): void;
}

/**
 * Fetches something of the account's as the component appears, after a sign-in, and when the tab or the connection
 * comes back.
 */
export function useFetched(fetchIt: () => Promise<unknown>): Fetching {
  useSession();
  const key = workingKey();
  const [{ hasFailed, isBusy }, setState] = useState({ hasFailed: false, isBusy: false });
  const attempt = (): void => {
    setState((now) => ({ ...now, isBusy: true }));
    fetchIt().then(
      () => setState({ hasFailed: false, isBusy: false }),
      (error) => {
        noteRefusal(error);
        setState({ hasFailed: true, isBusy: false });
      },
    );
  };
  useEffect(() => {
    if (key === null) return undefined;
    const left = new AbortController();
    attempt();
    addEventListener('online', attempt, left);
    document.addEventListener('visibilitychange', () => document.hidden || attempt(), left);
    return () => left.abort();
  }, [key, fetchIt]);
  return { hasFailed: hasFailed && key !== null, isBusy, retry: attempt };
}
