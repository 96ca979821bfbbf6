import { randomUUID } from 'node:crypto';
import { ALL } from '../adapters/dynamodb/shelves.ts';
import { shelves } from '../adapters/dynamodb/stores.ts';
import { secondsFrom } from '../adapters/dynamodb/table.ts';

/** Longer than one step of any worker. After a crash, this is how long its work waits. */
const LEASE_SECONDS = 14;

/**
 * Runs steps until one says that nothing is left, while no other invocation does so for the same subject. It only
 * saves work: two at once must still be safe. False if the lease was another's, or the time ran out.
 */
export async function whileLeased(
  subject: string,
  until: number,
  step: () => Promise<boolean>,
  signal: AbortSignal,
): Promise<boolean> {
  const own = randomUUID();
  const renew = (): Promise<boolean> =>
    shelves.leases.swap(
      ALL,
      null,
      { key: subject, value: own, expires: secondsFrom(Date.now(), LEASE_SECONDS) },
      signal,
    );
  try {
    while (Date.now() < until && (await renew())) if (!(await step())) return true;
    return false;
  } finally {
    await shelves.leases.remove(ALL, subject, signal, own);
  }
}
