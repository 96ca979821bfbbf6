// Where this browser keeps its copies of an account's lists. They are a cache, except for what has not been sent.
import type { ListSummary } from '../../../functions/api/account-replies.ts';
import { type AccountLabel, accountKey, accountLabels, noteListsChanged, playsOf } from '../kept/lists.ts';
import { forget, keep, recall } from '../kept/store.ts';
import { type Copy, shownContent, whereIs } from './reconcile.ts';

/** In characters. A browser allows about 2.5 to 5 million, which games' tokens and unsent edits need more. */
const CACHE_LENGTH = 1_000_000;

export function copyOf(id: string): Copy {
  return recall<Copy>(accountKey('copy', id)) ?? {};
}

export function accountLabel(id: string): AccountLabel | null {
  return recall<AccountLabel>(accountKey('label', id));
}

/** Whether it will outlive this tab. */
export function keepCopy(id: string, copy: Copy, shareId = accountLabel(id)?.shareId): boolean {
  if (!copy.stored && !copy.edit) {
    forgetCopy(id);
    return true;
  }
  const length = JSON.stringify(copy).length;
  evict(id, CACHE_LENGTH - (copy.edit ? 0 : length));
  const content = shownContent(copy);
  const label: AccountLabel = {
    id,
    name: content?.name ?? accountLabel(id)?.name ?? '',
    size: content?.puzzles.length ?? 0,
    updatedAt: copy.edit?.at ?? copy.stored?.updatedAt,
    where: whereIs(copy),
    why: copy.edit?.refusal,
    shareId,
    isDeleted: content === null,
    cached: { length, at: Date.now() },
  };
  const write = (): boolean =>
    [keep(accountKey('copy', id), copy), keep(accountKey('label', id), label)].every(Boolean);
  const isSaved = withRoomMade(id, write);
  noteListsChanged();
  return isSaved;
}

/** If the store is too full for a list, tries again without the cache. Whether `write` succeeded. */
export function withRoomMade(id: string, write: () => boolean): boolean {
  if (write()) return true;
  evict(id, 0);
  return write();
}

export function forgetCopy(id: string): void {
  for (const part of ['label', 'copy', 'plays'] as const) forget(accountKey(part, id));
  noteListsChanged();
}

/** A list that has an edit goes on being labelled by that. */
export function keepSummary({ id, title, size, updatedAt, shareId }: ListSummary): void {
  const label = accountLabel(id);
  const isEdited = label !== null && label.where !== 'account';
  keepLabel(
    isEdited ? { ...label, shareId } : { ...label, id, name: title, size, updatedAt, shareId, where: 'account' },
  );
}

export function keepShareId(id: string, shareId: string | null): void {
  const label = accountLabel(id);
  if (label) keepLabel({ ...label, shareId });
}

export function hasUnsentPlays(id: string): boolean {
  const { answers, forgotten } = playsOf(id);
  return answers.length > 0 || forgotten !== undefined;
}

/** Drops the puzzles of the lists that were used longest ago, until the others' take no more than `room`. */
function evict(sparedId: string, room: number): void {
  const cache = accountLabels()
    .filter(({ id, where, cached }) => cached && id !== sparedId && where === 'account' && !hasUnsentPlays(id))
    .sort((one, other) => (other.cached?.at ?? 0) - (one.cached?.at ?? 0));
  let left = room;
  for (const label of cache) {
    left -= label.cached?.length ?? 0;
    // In a full store, another tab may have kept an edit and lost its label.
    if (left >= 0 || copyOf(label.id).edit) continue;
    forget(accountKey('copy', label.id));
    keepLabel({ ...label, cached: undefined });
  }
}

function keepLabel(label: AccountLabel): void {
  keep(accountKey('label', label.id), label);
  noteListsChanged();
}
