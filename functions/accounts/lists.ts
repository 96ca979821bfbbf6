// An account's lists. A list is a small head, which is all that a listing reads, and its content. A change writes new
// content under a new key, and then takes effect with one conditional write of the head.
import { type Refusal, refuse } from '../../domain/refusal.ts';
import { type Owner, timeKey } from '../adapters/dynamodb/item.ts';
import { rows } from '../adapters/dynamodb/own-stores.ts';
import type { ListContent, ListHead } from '../adapters/dynamodb/rows.ts';
import type { List, ListSummary } from '../api/account-replies.ts';
import { ACCOUNT_LIMITS } from '../api/limits.ts';
import type { ListRequest } from '../api/routes/accounts.ts';
import type { Precheck, Request } from '../http/request.ts';
import { fingerprintOf, randomHex } from '../log/fingerprint.ts';
import { contentKey } from './content-key.ts';

/** Content this old that no head names never will be: the request that wrote it has ended. */
const ABANDONED_MS = 60_000;

export function isListId(id: string): boolean {
  return /^[\w-]{1,64}$/.test(id);
}

export function ownerOf(accountId: string): Owner {
  return { id: accountId, expires: undefined };
}

export async function headOf(accountId: string, id: string, signal: AbortSignal): Promise<ListHead | null> {
  return isListId(id) ? rows('lists').get(accountId, id, signal) : null;
}

function contentOf({ title, puzzles, language, alphabet, played = [], leftOut }: ListRequest): ListContent {
  return { title, puzzles, ...(alphabet ? { alphabet } : { language: language ?? 'en' }), played, leftOut };
}

function listOf(id: string, { version, updatedAt, shareId }: ListHead, content: ListContent): List {
  return { id, ...content, version, updatedAt, shareId };
}

/** A list past the limit is refused before its puzzles are looked at. What a reply adds to it is not measured. */
export const fitsAList: Precheck = (body) => {
  const own = Object.entries(body).filter(([name]) => !/^(expectedVersion|id|version|updatedAt|shareId)$/.test(name));
  const { listBytes } = ACCOUNT_LIMITS;
  const bytes = Buffer.byteLength(JSON.stringify(Object.fromEntries(own)));
  return bytes > listBytes ? refuse('list-too-large', { kilobytes: listBytes / 1_024 }) : null;
};

export async function summariesOf(accountId: string, signal: AbortSignal): Promise<ListSummary[]> {
  return (await rows('lists').take(accountId, signal))
    .map(({ key: id, value: { content: _, fingerprint: __, ...summary } }) => ({ id, ...summary }))
    .sort((one, other) => other.updatedAt.localeCompare(one.updatedAt));
}

export async function readList(accountId: string, id: string, signal: AbortSignal): Promise<List | null> {
  for (let missing: string | undefined; ; ) {
    const head = await headOf(accountId, id, signal);
    if (head === null) return null;
    if (head.content === missing) throw new Error("A list's head names content that is not there.");
    const content = await rows('listContents').get(accountId, head.content, signal);
    if (content) return listOf(id, head, content);
    // It was replaced between the two reads.
    missing = head.content;
  }
}

export async function putList(
  accountId: string,
  request: Request<ListRequest>,
  signal: AbortSignal,
): Promise<List | Refusal> {
  const { id, input, idempotencyKey, receivedAt } = request;
  const [owner, content] = [ownerOf(accountId), contentOf(input)];
  const refusal = faultIn(id, input);
  if (refusal) return refusal;
  const own = {
    title: content.title,
    size: content.puzzles.length,
    version: (input.expectedVersion || ((await rows('deletedLists').get(accountId, id, signal)) ?? 0)) + 1,
    updatedAt: new Date(receivedAt).toISOString(),
    content: contentKey(id, receivedAt),
    fingerprint: fingerprintOf(idempotencyKey ?? randomHex(16), input),
  };
  let [was, isWritten] = [await headOf(accountId, id, signal), false];
  if (was === null && input.expectedVersion === 0 && (await countLists(accountId, signal)) >= ACCOUNT_LIMITS.lists)
    return FULL;
  while ((was?.version ?? 0) === input.expectedVersion) {
    if (!isWritten) await rows('listContents').put(owner, own.content, content, signal);
    isWritten = true;
    const head = { ...own, shareId: was?.shareId ?? null };
    if (await rows('lists').swap(owner, id, was, head, signal)) {
      // New lists that race each other for the last place all look again, so the limit holds with no lock.
      const isOver = was === null && (await countLists(accountId, signal)) > ACCOUNT_LIMITS.lists;
      if (isOver && (await rows('lists').remove(accountId, id, signal, head))) {
        await removeContent(accountId, id, head, receivedAt, signal);
        return FULL;
      }
      await removeContent(accountId, id, was, receivedAt, signal);
      return listOf(id, head, content);
    }
    was = await headOf(accountId, id, signal);
  }
  if (isWritten && was?.content !== own.content) await rows('listContents').remove(accountId, own.content, signal);
  if (was?.fingerprint.key !== own.fingerprint.key) return stale(was, input.expectedVersion);
  return was.fingerprint.request === own.fingerprint.request ? listOf(id, was, content) : refuse('key-reused');
}

export async function deleteList(
  accountId: string,
  { id, input: { expectedVersion }, receivedAt }: Request<{ readonly expectedVersion?: number | undefined }>,
  signal: AbortSignal,
): Promise<Refusal | null> {
  if (!isListId(id)) return refuse('no-such-list');
  let head: ListHead | null = null;
  for (let found = await headOf(accountId, id, signal); found; found = await headOf(accountId, id, signal)) {
    head = found;
    if (head.version !== (expectedVersion ?? head.version)) return stale(head, expectedVersion ?? 0);
    // Otherwise a device that still holds this list could take a later one of its id for the same.
    await rows('deletedLists').put(ownerOf(accountId), id, head.version, signal);
    if (await rows('lists').remove(accountId, id, signal, head)) break;
  }
  if (head?.shareId) await rows('shares').remove(head.shareId, 'list', signal);
  await removeContent(accountId, id, head, receivedAt, signal);
  return head ? null : refuse('no-such-list');
}

const FULL = refuse('too-many-lists', { most: ACCOUNT_LIMITS.lists });

function stale(head: ListHead | null, expected: number): Refusal {
  return head ? refuse('list-changed', { version: head.version, expected }) : refuse('list-gone', { expected });
}

function faultIn(id: string, { language, alphabet, puzzles, played = [] }: ListRequest): Refusal | null {
  if (!isListId(id)) return refuse('bad-list-id');
  if (language && alphabet) return refuse('fields-clash', { field: 'alphabet', other: 'language' });
  const at = played.findIndex((index) => index >= puzzles.length);
  return at === -1 ? null : refuse('not-a-puzzle-index', { field: `played[${at}]`, count: puzzles.length });
}

async function countLists(accountId: string, signal: AbortSignal): Promise<number> {
  return (await rows('lists').take(accountId, signal)).length;
}

/** The content of a head that has just been replaced or removed, and any that a request which died left behind. */
async function removeContent(
  accountId: string,
  id: string,
  was: ListHead | null,
  now: number,
  signal: AbortSignal,
): Promise<void> {
  const contents = rows('listContents');
  if (was) await contents.remove(accountId, was.content, signal);
  const abandoned = { from: `${id}/`, to: `${id}/${timeKey(now - ABANDONED_MS)}` };
  for await (const { key } of contents.list(accountId, signal, abandoned))
    await contents.remove(accountId, key, signal);
}
