// What the first load knows of a host's lists: their labels, and what has been played. `lists/` has the rest.
import { onSessionChange, signedIn } from '../account/session.ts';
import { isKept, keep, keysUnder, recall } from './store.ts';

/**
 * - `account`: the account has it as this browser does.
 * - `unsent`: it, or an edit of it, waits to be sent.
 * - `conflict`: it was changed here and elsewhere, and its owner has yet to choose.
 * - `browser`: it was kept with no account, or the server refused it.
 * - `too-large`: no account can hold it.
 */
export type Where = 'account' | 'unsent' | 'conflict' | 'browser' | 'too-large';

export interface ListLabel {
  readonly id: string;
  readonly name: string;
  readonly size: number;
  readonly updatedAt?: string | undefined;
  readonly where: Where;
  /** What the server said, if it refused the list. */
  readonly why?: string | undefined;
  readonly shareId?: string | null | undefined;
}

/** A list that belongs to this browser. Released pages kept only its id, name and size. */
export interface BrowserLabel extends Omit<ListLabel, 'where'> {
  readonly isTooLarge?: boolean | undefined;
  /** Its owner has asked for it to go to this account. `sent` holds the digests of what may have arrived. */
  readonly moving?: { readonly to: string; readonly sent: readonly string[] } | undefined;
}

export interface AccountLabel extends ListLabel {
  /** Its deletion waits to be sent. */
  readonly isDeleted?: boolean;
  /** Set while this browser has its puzzles. `at` is when they were last used, in epoch milliseconds. */
  readonly cached?: { readonly length: number; readonly at: number } | undefined;
}

/** What has been played of a list. For an account's list, it is only what the account has yet to hear. */
export interface Plays {
  /** Answers as boards show them, the longest ago first. */
  readonly answers: readonly string[];
  /** Games that were dealt from it and may not have ended, with how many of their answers have been counted. */
  readonly open: Readonly<Record<string, number>>;
  /** The list was started afresh, when these had been played. */
  readonly forgotten?: readonly string[] | undefined;
}

export const NO_PLAYS: Plays = { answers: [], open: {} };
export const ACCOUNT_LISTS = 'account-lists.';

const listeners = new Set<() => void>();
onSessionChange(noteListsChanged);
addEventListener('storage', ({ key }) => (key?.includes('lists') ?? true) && noteListsChanged());

/** This browser's own lists, and then the account's, each with the last changed at the end. */
export function listLabels(): ListLabel[] {
  const accountId = signedIn()?.id;
  const own = browserLabels().map((label): ListLabel => {
    const isMoving = label.moving && label.moving.to === accountId;
    return { ...label, where: isMoving ? 'unsent' : label.isTooLarge ? 'too-large' : 'browser' };
  });
  return [...own, ...accountLabels().filter(({ id, isDeleted }) => !isDeleted && !isBrowserList(id))];
}

/** Hears this tab and the others. Returns what stops it. */
export function onListsChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function noteListsChanged(): void {
  for (const listener of [...listeners]) listener();
}

export function isBrowserList(id: string): boolean {
  return isKept(`list.${id}`);
}

/** A full store may have kept a label and lost its list. */
export function browserLabels(): BrowserLabel[] {
  return (recall<BrowserLabel[]>('lists') ?? []).filter(({ id }) => isBrowserList(id));
}

/** Each has a key of its own, so that tabs which change different lists cannot undo each other. */
export function accountLabels(): AccountLabel[] {
  return keysUnder(accountKey('label', ''))
    .flatMap((key) => recall<AccountLabel>(key) ?? [])
    .sort((one, other) => (one.updatedAt ?? '').localeCompare(other.updatedAt ?? ''));
}

/** It names the account, so that nobody else who signs in here can read, or send, what it holds. */
export function accountKey(part: 'label' | 'copy' | 'plays', id: string): string {
  return `${ACCOUNT_LISTS}${signedIn()?.id}.${part}.${id}`;
}

export function playsOf(id: string): Plays {
  return recall<Plays>(playsKey(id)) ?? NO_PLAYS;
}

/** A list that has gone, or whose owner has signed out, keeps none. */
export function keepPlays(id: string, plays: Plays): void {
  if (!isBrowserList(id) && !isKept(accountKey('label', id))) return;
  keep(playsKey(id), plays);
  noteListsChanged();
}

function playsKey(id: string): string {
  return isBrowserList(id) ? `plays.${id}` : accountKey('plays', id);
}
