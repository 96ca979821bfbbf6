import { useEffect, useState } from 'preact/hooks';
import { noteRefusal, workingKey } from './session.ts';
import { useSession } from './use-session.ts';

/**
 * Fetches something of the account's as the component appears, after a sign-in, and when the tab or the connection
 * comes back. Returns whether the last try failed.
 */
export function useFetched(fetchIt: () => Promise<unknown>): boolean {
  useSession();
  const key = workingKey();
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    if (key === null) return undefined;
    const left = new AbortController();
    const attempt = (): void =>
      void fetchIt().then(
        () => setFailed(false),
        (error) => {
          noteRefusal(error);
          setFailed(true);
        },
      );
    attempt();
    addEventListener('online', attempt, left);
    document.addEventListener('visibilitychange', () => document.hidden || attempt(), left);
    return () => left.abort();
  }, [key, fetchIt]);
  return hasFailed && key !== null;
}
