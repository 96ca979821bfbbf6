// A host's lists as the screens use them, whether an account or this browser holds them.
import { t } from '../../../languages/t.ts';
import { randomHex } from '../../sdk/random.ts';
import { signedIn } from '../account/session.ts';
import { accountKey, isBrowserList, keepPlays, type ListLabel, listLabels, NO_PLAYS, playsOf } from '../kept/lists.ts';
import { isUnsaved } from '../kept/store.ts';
import { browserLabel, browserList, forgetBrowserList, keepBrowserList } from './browser-lists.ts';
import { accountLabel, copyOf, keepCopy } from './cache.ts';
import { type Content, digestOf, NOTHING, titleOf } from './content.ts';
import { leaveInBrowser } from './move.ts';
import { allPlayed } from './played.ts';
import { edited, isInConflict, overruling, shownContent, storedContent, whereIs } from './reconcile.ts';
import { forgetSittings } from './sittings.ts';
import { offerToAccount, refreshList, sendList } from './sync.ts';

/** How long a person is kept waiting for a server, when this browser's copy would do. */
const PATIENCE_MS = 4_000;

/** Two versions of one list. Null is a deletion. */
export interface Conflict {
  readonly mine: Content | null;
  readonly theirs: Content | null;
}

export type Choice = 'mine' | 'theirs' | 'both';

export function newListId(): string {
  return randomHex().slice(0, 10);
}

export function labelOf(id: string): ListLabel | undefined {
  return listLabels().find((label) => label.id === id);
}

/** As this browser has it now. */
export function heldList(id: string): Content | null {
  return browserList(id) ?? shownContent(copyOf(id));
}

/** The newest version, or this browser's if the server cannot be reached. Null if there is no such list. */
export async function newestList(id: string): Promise<Content | null> {
  if (signedIn() && !isBrowserList(id)) await (heldList(id) ? atBest(refreshList(id)) : refreshList(id));
  return heldList(id);
}

/** Ends when the list has been sent, or must wait. Its label says which. */
export function trySending(id: string): Promise<void> {
  return signedIn() ? atBest(sendList(id)) : Promise.resolve();
}

/**
 * Keeps a list in this browser at once, or with null deletes it. `from` is the digest of what the editing began with.
 * If this browser has come to hold something else, nothing is kept, and the conflict is returned.
 */
export function keepList(id: string, content: Content | null, from: string = NOTHING): Conflict | null {
  const theirs = heldList(id);
  const isEvicted = theirs === null && labelOf(id) !== undefined;
  if (!isEvicted && ![from, digestOf(content)].includes(digestOf(theirs))) return { mine: content, theirs };
  const named = content && { ...content, name: freeName(id, content.name) };
  if (signedIn() && !isBrowserList(id)) {
    const copy = edited(copyOf(id), named, isEvicted ? from : digestOf(theirs), new Date().toISOString());
    if (named && copy.stored === null && whereIs(copy) === 'too-large') leaveInBrowser(id, named, { isTooLarge: true });
    else keepCopy(id, copy);
  } else if (named === null) forgetBrowserList(id);
  else {
    const { isTooLarge, moving } = browserLabel(id) ?? {};
    keepBrowserList(id, named);
    if (isTooLarge || moving) offerToAccount(id);
  }
  return null;
}

/** Whether closing this tab would lose the list. */
export function isAtRisk(id: string): boolean {
  if (isBrowserList(id)) return isUnsaved(`list.${id}`) || isUnsaved('lists');
  const isEdited = accountLabel(id) !== null && accountLabel(id)?.where !== 'account';
  return isEdited && (isUnsaved(accountKey('copy', id)) || isUnsaved(accountKey('label', id)));
}

/** Between an edit that this browser has kept and what the account holds. */
export function conflictOf(id: string): Conflict | null {
  const copy = copyOf(id);
  return copy.edit && isInConflict(copy) ? { mine: copy.edit.content, theirs: storedContent(copy) } : null;
}

/** Settles `conflictOf(id)`, and returns the id of the list that its owner goes on with. */
export function settleConflict(id: string, choice: Choice): string {
  const [copy, conflict] = [copyOf(id), conflictOf(id)];
  if (conflict === null) return id;
  if (choice === 'mine' && conflict.theirs) {
    keepCopy(id, overruling(copy));
    return id;
  }
  const played = playedOf(id);
  keepCopy(id, { stored: copy.stored });
  return choice !== 'theirs' && conflict.mine ? keepApart(conflict.mine, played, choice === 'both') : id;
}

/** Keeps a version of a list as a new one, with what has been played. A deleted list comes back this way too. */
export function keepApart(content: Content, played: readonly string[], isCopy: boolean): string {
  const newId = newListId();
  keepList(newId, isCopy ? { ...content, name: copyName(content.name) } : content);
  keepPlays(newId, { ...NO_PLAYS, answers: played });
  return newId;
}

/** Answers as boards show them, the longest ago first. */
export function playedOf(id: string): readonly string[] {
  return allPlayed(isBrowserList(id) ? null : (copyOf(id).stored ?? null), playsOf(id));
}

export function startAfresh(id: string): void {
  forgetSittings(id);
  keepPlays(id, isBrowserList(id) ? NO_PLAYS : { ...NO_PLAYS, forgotten: playsOf(id).forgotten ?? playedOf(id) });
  trySending(id);
}

/** The name, with a number after it if another list has it. A list that already has the name keeps it. */
function freeName(id: string, wanted: string): string {
  const name = titleOf(wanted);
  if (labelOf(id)?.name === name) return name;
  const taken = listLabels().flatMap((label) => (label.id === id ? [] : label.name));
  let free = name;
  for (let n = 2; taken.includes(free); n++) free = `${name} ${n}`;
  return free;
}

/** Waits for work that may fail or be slow, and goes on either way. */
function atBest(work: Promise<void>): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MS);
    work.then(resolve, () => resolve());
  });
}

export function copyName(name: string): string {
  return t('{name} (copy) [[the name of a list]]', { name });
}
