// Reads accounts for a backup, from tables that may be in use. Each list is whole, as it was at some moment.
import { pMapIterable } from 'p-map';
import { storedJson } from '../../functions/adapters/dynamodb/item.ts';
import { rowKey } from '../../functions/adapters/dynamodb/kinds.ts';
import { ALL, type ListHead, type StoredAccount } from '../../functions/adapters/dynamodb/rows.ts';
import { isAccountId } from '../../functions/api/account-key.ts';
import { listIdOf, type SavedAccount, type SavedList, type Withdrawal } from './backup.ts';
import { recordAt, type Source } from './source.ts';
import { CONCURRENCY, itemsOf, storesOf, UNHURRIED } from './tables.ts';

type Read = AsyncGenerator<SavedAccount | SavedList | Withdrawal>;

export async function* readAccounts(source: Source): Read {
  if (source.lacksRecords) return;
  for await (const { key } of storesOf(source).rows('accounts').list(ALL, UNHURRIED))
    yield* readAccountWithLists(source, key);
}

/** A delete stops the key before it removes anything, so an account that still has one at the end has lost no list to it. */
export async function* readAccountWithLists(source: Source, id: string): Read {
  const account = await readAccount(source, id);
  if (account === null) return;
  yield account;
  let count = 1;
  const heads = await storesOf(source).rows('lists').take(id, UNHURRIED);
  for await (const list of pMapIterable(heads, ({ key }) => readList(source, id, key), { concurrency: CONCURRENCY })) {
    if (list === null) continue;
    count++;
    yield list;
  }
  if ((await rowOf(source, id)) === undefined) yield { type: 'withdrawal', count };
}

/** Null if it is not there, or has been deleted. */
export async function readAccount(source: Source, id: string): Promise<SavedAccount | null> {
  const row = await rowOf(source, id);
  return row ? { type: 'account', id, row, hosted: await itemsOf(source, 'hosted', id) } : null;
}

async function rowOf(source: Source, id: string): Promise<SavedAccount['row'] | undefined> {
  const row = isAccountId(id) ? await recordAt(source, rowKey('accounts', ALL, id)) : undefined;
  return row && storedJson<StoredAccount>(row, 'json').keyHash !== null ? row : undefined;
}

/** Null if it is not there, or its content has been lost. A head that names the same content twice was not just replaced. */
export async function readList(source: Source, accountId: string, listId: string): Promise<SavedList | null> {
  for (let missing: string | undefined; ; ) {
    const head = await recordAt(source, rowKey('lists', accountId, listId));
    const key = head && storedJson<ListHead>(head, 'json').content;
    if (head === undefined || key === undefined || key === missing) return null;
    const content = await recordAt(source, rowKey('listContents', accountId, key));
    if (content) return { type: 'list', id: listIdOf(accountId, listId), accountId, head, content };
    missing = key;
  }
}
