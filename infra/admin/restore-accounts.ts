// Puts back accounts and their lists, and never any access that the live tables know to have been taken away.
import { isDeepStrictEqual } from 'node:util';
import { contentKey } from '../../functions/accounts/content-key.ts';
import { type Item, storedJson, textOf } from '../../functions/adapters/dynamodb/item.ts';
import { rowKey } from '../../functions/adapters/dynamodb/kinds.ts';
import { ALL, type ListHead, type RowValues, type StoredAccount } from '../../functions/adapters/dynamodb/rows.ts';
import { ACCOUNT_LIMITS } from '../../functions/api/limits.ts';
import type { Restored, SavedAccount, SavedList } from './backup.ts';
import { putMissing } from './put-missing.ts';
import { restoreHosted } from './restore-hosts.ts';
import { type AdminTables, storesOf, UNHURRIED } from './tables.ts';

/** A backup's account, beside what the live tables know of it. */
export interface Compared {
  readonly saved: SavedAccount;
  readonly theirs: StoredAccount;
  readonly ours: StoredAccount | null;
  /** When the live backend replaced or disabled the key that the backup has. */
  readonly stoppedAt: string | null;
}

export async function compareAccount(live: AdminTables, saved: SavedAccount): Promise<Compared> {
  const { rows } = storesOf(live);
  const theirs = storedJson<StoredAccount>(saved.row, 'json');
  const ours = await rows('accounts').get(ALL, saved.id, UNHURRIED);
  const stoppedAt = theirs.keyHash === null ? null : await rows('stoppedKeys').get(ALL, theirs.keyHash, UNHURRIED);
  return { saved, theirs, ours, stoppedAt };
}

/** Call it after its lists. Its own row goes last, so its key opens nothing until all that it has is there. */
export async function restoreAccount(live: AdminTables, compared: Compared): Promise<Restored> {
  const { saved, theirs, ours, stoppedAt } = compared;
  const named = { type: 'account', id: saved.id, name: theirs.name } as const;
  if (ours?.keyHash === null) return { ...named, items: 0, obstacle: 'deleting' };
  const items = await restoreHosted(live, saved);
  if (ours) {
    const isSame = ours.keyHash === theirs.keyHash && theirs.disabledAt === undefined;
    return { ...named, items, ...(!isSame && !stoppedAt && !ours.disabledAt && { obstacle: 'lets-in' }) };
  }
  const disabledAt = theirs.disabledAt ?? stoppedAt ?? undefined;
  const row = rowOf('accounts', ALL, saved.id, { ...theirs, disabledAt });
  return { ...named, items: items + (await putMissing(live, 'records', [row])), key: disabledAt ? 'stopped' : 'works' };
}

/** `account` is the backup's, if that is being restored too. */
export async function restoreList(live: AdminTables, saved: SavedList, account: Compared | null): Promise<Restored> {
  const { rows } = storesOf(live);
  const { id, accountId } = saved;
  const [listId, theirs] = [textOf(saved.head, 'sk'), storedJson<ListHead>(saved.head, 'json')];
  const left = { type: 'list', id, name: theirs.title, items: 0 } as const;
  const owner = await rows('accounts').get(ALL, accountId, UNHURRIED);
  if (owner?.keyHash === null) return { ...left, obstacle: 'deleting' };
  if (owner === null && account?.ours !== null) return { ...left, obstacle: 'ownerless' };

  const ours = await rows('lists').get(accountId, listId, UNHURRIED);
  const deletedAt = (await rows('deletedLists').get(accountId, listId, UNHURRIED)) ?? 0;
  if (ours && !isDeepStrictEqual(ours.fingerprint, theirs.fingerprint)) {
    const hasGoneOn = ours.version > theirs.version && deletedAt < theirs.version;
    return hasGoneOn ? left : { ...left, obstacle: 'differs' };
  }
  if (!ours && (await rows('lists').take(accountId, UNHURRIED)).length >= ACCOUNT_LIMITS.lists)
    return { ...left, obstacle: 'full' };
  // Deleting a list withdrew its share, and whoever had a key that has stopped may have made one.
  const shareId = owner === null && !account?.stoppedAt ? theirs.shareId : null;
  // A device may hold any version up to the one that was deleted.
  const version = deletedAt > theirs.version ? deletedAt + 1 : theirs.version;
  const head = ours ?? { ...theirs, version, shareId, content: contentKey(listId, Date.now()) };
  const needed = [
    { ...saved.content, ...rowKey('listContents', accountId, head.content) },
    ...(head.shareId ? [rowOf('shares', head.shareId, 'list', { accountId, listId })] : []),
  ];
  const items = await putMissing(live, 'records', needed);
  if (ours) return { ...left, items };
  if (await putMissing(live, 'records', [rowOf('lists', accountId, listId, head)]))
    return { ...left, items: items + 1 };
  // Its owner has just made a list with this id; or else the write was sent twice, and failed against itself.
  if ((await rows('lists').get(accountId, listId, UNHURRIED))?.content === head.content)
    return { ...left, items: items + 1 };
  await rows('listContents').remove(accountId, head.content, UNHURRIED);
  return restoreList(live, saved, account);
}

function rowOf<Kind extends keyof RowValues>(kind: Kind, ownerId: string, key: string, value: RowValues[Kind]): Item {
  return { ...rowKey(kind, ownerId, key), json: { S: JSON.stringify(value) } };
}
