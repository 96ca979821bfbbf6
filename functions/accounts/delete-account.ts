// Deleting an account stops its key, and then removes its rows. A job removes whatever the request had no time for,
// or a request beside it wrote meanwhile.
import pMap from 'p-map';
import { ALL, DEPLOYMENT, type RowValues, type StoredAccount } from '../adapters/dynamodb/rows.ts';
import type { Rows } from '../adapters/dynamodb/stores.ts';
import { owedAheadOf, record } from '../jobs/jobs.ts';
import type { Outcome } from '../jobs/try-job.ts';

const AT_ONCE = 10;
/** A request has four seconds, and a job goes on later. */
const WORK_MS = 2_000;

/** `stoppedBy` is the digest of the request, if a repeat of it should be answered. */
export async function deleteAccount(
  rows: Rows,
  id: string,
  stoppedBy: string | null,
  signal: AbortSignal,
): Promise<void> {
  const at = new Date().toISOString();
  await record(rows, owedAheadOf({ at }, DEPLOYMENT, { type: 'delete-account', subject: id }), signal);
  const deleted = ({ createdAt, salt }: StoredAccount): StoredAccount => ({
    name: '',
    createdAt,
    salt,
    keyHash: null,
    ...(stoppedBy !== null && { stoppedBy }),
  });
  await rows('accounts').update(DEPLOYMENT, id, deleted, signal);
  await removeRows(rows, id, signal);
}

/** The job. The account's own row goes last. */
export async function finishDeleting(rows: Rows, id: string, signal: AbortSignal): Promise<Outcome> {
  if ((await rows('accounts').get(ALL, id, signal))?.keyHash !== null) return undefined;
  if (!(await removeRows(rows, id, signal))) return { goOnAt: Date.now() };
  await rows('accounts').remove(ALL, id, signal);
  return undefined;
}

/** False if time ran out first. A row goes after what it leads to. */
async function removeRows(rows: Rows, id: string, signal: AbortSignal): Promise<boolean> {
  const until = Date.now() + WORK_MS;
  async function removeAll<Kind extends keyof RowValues>(
    kind: Kind,
    first?: (value: RowValues[Kind]) => Promise<unknown> | null,
  ): Promise<boolean> {
    while (Date.now() < until) {
      const some = await rows(kind).take(id, signal, {}, AT_ONCE);
      if (some.length === 0) return true;
      await pMap(some, async ({ key, value }) => {
        await first?.(value);
        await rows(kind).remove(id, key, signal);
      });
    }
    return false;
  }
  return (
    (await removeAll('lists', ({ shareId }) => (shareId ? rows('shares').remove(shareId, 'list', signal) : null))) &&
    (await removeAll('listContents')) &&
    (await removeAll('deletedLists')) &&
    (await removeAll('hosted', (each) => rows('hosts').remove(each.id, id, signal)))
  );
}
