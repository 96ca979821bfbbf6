// A share is a row that leads to a list. It counts only while that list's head names it, and its account is in use.
import { rows } from '../adapters/dynamodb/own-stores.ts';
import { ALL } from '../adapters/dynamodb/rows.ts';
import type { SharedList } from '../api/account-replies.ts';
import { isId } from '../http/request.ts';
import { randomHex } from '../log/fingerprint.ts';
import { headOf, isListId, ownerOf, readList } from './lists.ts';

/** The list's `shareId`, which is the one that it had if it was shared already. Null if there is no such list. */
export async function share(accountId: string, listId: string, signal: AbortSignal): Promise<string | null> {
  const head = await headOf(accountId, listId, signal);
  if (head === null || head.shareId !== null) return head?.shareId ?? null;
  const own = randomHex(16);
  await rows('shares').put({ id: own, expires: undefined }, 'list', { accountId, listId }, signal);
  const was = await rows('lists').update(
    ownerOf(accountId),
    listId,
    (now) => (now.shareId ? now : { ...now, shareId: own }),
    signal,
  );
  const shareId = was && (was.shareId ?? own);
  if (shareId !== own) await rows('shares').remove(own, 'list', signal);
  return shareId;
}

/** False if there is no such list. */
export async function withdraw(accountId: string, listId: string, signal: AbortSignal): Promise<boolean> {
  if (!isListId(listId)) return false;
  const was = await rows('lists').update(ownerOf(accountId), listId, (now) => ({ ...now, shareId: null }), signal);
  if (was?.shareId) await rows('shares').remove(was.shareId, 'list', signal);
  return was !== null;
}

export async function readShared(shareId: string, signal: AbortSignal): Promise<SharedList | null> {
  const shared = isId(shareId) && (await rows('shares').get(shareId, 'list', signal));
  if (!shared) return null;
  const [account, list] = await Promise.all([
    rows('accounts').get(ALL, shared.accountId, signal),
    readList(shared.accountId, shared.listId, signal),
  ]);
  if (!account?.keyHash || account.disabledAt || list?.shareId !== shareId) return null;
  const { title, puzzles, language, alphabet, version } = list;
  return { title, puzzles, language, alphabet, version };
}
