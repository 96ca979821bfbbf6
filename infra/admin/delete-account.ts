import { deleteAccount, finishDeleting } from '../../functions/accounts/delete-account.ts';
import { ALL, DEPLOYMENT } from '../../functions/adapters/dynamodb/rows.ts';
import { isAccountId } from '../../functions/api/account-key.ts';
import { type AccountSummary, belongingsOf, statusOf } from './accounts.ts';
import { type AdminTables, letRequestsEnd, removeRowsOf, storesOf, UNHURRIED } from './tables.ts';

/** Stands for the row of an account whose restore was cut off, since that row is written last. */
const HALF_RESTORED = { name: '', createdAt: '', salt: '', keyHash: null };

/** Null if the tables hold nothing of it. */
export async function findAccount(tables: AdminTables, id: string): Promise<AccountSummary | null> {
  if (!isAccountId(id)) return null;
  const { rows } = storesOf(tables);
  const [stored, belongings, contents] = await Promise.all([
    rows('accounts').get(ALL, id, UNHURRIED),
    belongingsOf(tables, id),
    rows('listContents').take(id, UNHURRIED, {}, 1),
  ]);
  const isThere = stored !== null || belongings.hosted.length + contents.length > 0;
  return isThere ? { ...statusOf(id, stored ?? HALF_RESTORED), ...belongings } : null;
}

/** Does what the account's own request would, and then that request's job, since a folder may have no server to run it. */
export async function removeAccount(tables: AdminTables, id: string): Promise<void> {
  const { rows } = storesOf(tables);
  await rows('accounts').putOnce(DEPLOYMENT, id, HALF_RESTORED, UNHURRIED);
  await deleteAccount(rows, id, null, UNHURRIED);
  await letRequestsEnd(tables);
  await removeRowsOf(tables, 'caller', id);
  for (let isDone = false; !isDone; ) isDone = (await finishDeleting(rows, id, UNHURRIED)) === undefined;
  for (const jobs of [rows('jobs'), rows('deadJobs')])
    for await (const { key, value } of jobs.list(ALL, UNHURRIED))
      if (value.type === 'delete-account' && value.subject === id) await jobs.remove(ALL, key, UNHURRIED);
}
