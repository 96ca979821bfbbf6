// Lets people in, and shuts them out. A function reads the account at every request, so a change takes effect at once.
import pMap from 'p-map';
import { nameKey } from '../../domain/text/plain.ts';
import { freshKey, keyFrom, makeAccount, noteStopped, viewOfAccount } from '../../functions/accounts/accounts.ts';
import { ALL, DEPLOYMENT, type StoredAccount } from '../../functions/adapters/dynamodb/rows.ts';
import { isAccountId } from '../../functions/api/account-key.ts';
import type { Account, Hosted } from '../../functions/api/account-replies.ts';
import { randomHex } from '../../functions/log/fingerprint.ts';
import { type AdminTables, CONCURRENCY, storesOf, UNHURRIED } from './tables.ts';

export interface AccountStatus extends Account {
  /** `deleting` is one whose key has stopped, and whose rows are still to go. */
  readonly status: 'active' | 'disabled' | 'deleting';
}

export interface AccountSummary extends AccountStatus {
  readonly lists: readonly { readonly id: string; readonly title: string }[];
  /** Newest first. */
  readonly hosted: readonly Hosted[];
}

export interface KeyedAccount {
  readonly account: AccountStatus;
  readonly key: string;
}

export function statusOf(id: string, stored: StoredAccount): AccountStatus {
  const status = stored.keyHash === null ? 'deleting' : stored.disabledAt ? 'disabled' : 'active';
  return { ...viewOfAccount(id, stored), status };
}

export async function addAccount(tables: AdminTables, name: string): Promise<KeyedAccount> {
  const made = await makeAccount(storesOf(tables).rows, name, randomHex(32), UNHURRIED);
  return made ? { account: { ...made.account, status: 'active' }, key: made.key } : addAccount(tables, name);
}

/** Oldest first. `name` is part of a name, in any case. */
export async function listAccounts(tables: AdminTables, name = ''): Promise<AccountSummary[]> {
  const accounts = (await storesOf(tables).rows('accounts').take(ALL, UNHURRIED))
    .map(({ key, value }) => statusOf(key, value))
    .filter((account) => nameKey(account.name).includes(nameKey(name)))
    .sort((one, other) => one.createdAt.localeCompare(other.createdAt));
  return pMap(accounts, async (account) => ({ ...account, ...(await belongingsOf(tables, account.id)) }), {
    concurrency: CONCURRENCY,
  });
}

export async function belongingsOf(tables: AdminTables, id: string): Promise<Pick<AccountSummary, 'lists' | 'hosted'>> {
  const { rows } = storesOf(tables);
  const [lists, hosted] = await Promise.all([
    rows('lists').take(id, UNHURRIED),
    rows('hosted').take(id, UNHURRIED, { descending: true }),
  ]);
  return {
    lists: lists.map(({ key, value }) => ({ id: key, title: value.title })),
    hosted: hosted.map(({ value }) => value),
  };
}

/** Without `stoppedBy`, no repeat of an earlier request is answered, so whoever sent one cannot learn the new key. */
export async function resetAccount(tables: AdminTables, id: string): Promise<KeyedAccount> {
  const secret = randomHex(32);
  const fresh = freshKey(id, secret);
  const account = await change(tables, id, ({ stoppedBy: _, disabledAt: __, ...kept }) => ({ ...kept, ...fresh }));
  return { account, key: keyFrom(id, fresh.salt, secret) };
}

export function disableAccount(tables: AdminTables, id: string): Promise<AccountStatus> {
  const now = new Date().toISOString();
  return change(tables, id, (was) => ({ ...was, disabledAt: was.disabledAt ?? now }));
}

/** Each change stops the key that the account has. */
async function change(
  tables: AdminTables,
  id: string,
  changed: (was: StoredAccount) => StoredAccount,
): Promise<AccountStatus> {
  const { rows } = storesOf(tables);
  for (;;) {
    const was = isAccountId(id) ? await rows('accounts').get(ALL, id, UNHURRIED) : null;
    if (was === null) throw new Error(`There is no account ${id}. "admin accounts list" gives each one's id.`);
    if (was.keyHash === null) throw new Error(`The account ${id} has been deleted.`);
    await noteStopped(rows, was, UNHURRIED);
    const now = changed(was);
    if (await rows('accounts').swap(DEPLOYMENT, id, was, now, UNHURRIED)) return statusOf(id, now);
  }
}
