// What this browser remembers. Where storage is blocked or full, a value rides on the tab's history entry instead,
// which outlives a refresh though not the tab.

const PREFIX = 'fairwheel.1.';

/** The prefix of all that a tab keeps in its session storage. */
const TAB_PREFIX = 'fairwheel.';

/**
 * When the store was last wiped. A wipe cannot reach another tab's session storage, or an older history entry, so
 * each of those notes the wipe that it followed, and is dropped if there has been another.
 */
const WIPED = 'wiped';

/**
 * No tab can read another's session storage, so one that holds drafts leaves a mark in local storage while it is open.
 * A mark also speaks for a tab that the browser has frozen. That of a tab which crashed goes with the next wipe.
 */
const DRAFT_MARKS = `${PREFIX}has-drafts.`;
const OWN_MARK = DRAFT_MARKS + Math.random();

/** Marks what a frame holds for the one person whose link its parent gave it. */
const LENT = 'lent';

/** What that mark becomes in the history. Back restores a frame as it was left, whatever link its parent gives it now. */
const LAPSED = 'lapsed';
let isReloading = false;

const unsaved = new Map<string, string>(history.state instanceof Map ? history.state : []);
let followedWipe = unsaved.get(WIPED) ?? '';
unsaved.delete(WIPED);
followWipe();
markDrafts();
addEventListener('pageshow', () => markDrafts());
addEventListener('pagehide', () => markDrafts(false));

/** Only this page writes under its prefix, so a value is trusted to have the shape that it was given. */
export function recall<Value>(key: string): Value | null {
  try {
    return JSON.parse(unsaved.get(key) ?? reach().getItem(PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}

/** Whether the value will outlive this tab. */
export function keep(key: string, value: unknown): boolean {
  const json = JSON.stringify(value);
  try {
    reach().setItem(PREFIX + key, json);
    if (unsaved.delete(key)) pinToHistory();
    return true;
  } catch {
    unsaved.set(key, json);
    pinToHistory();
    return false;
  }
}

export function forget(key: string): void {
  if (unsaved.delete(key)) pinToHistory();
  try {
    reach().removeItem(PREFIX + key);
  } catch {
    // Storage that cannot be reached holds nothing.
  }
}

export function isKept(key: string): boolean {
  try {
    return unsaved.has(key) || PREFIX + key in reach();
  } catch {
    return false;
  }
}

export function keysUnder(prefix: string): string[] {
  const stored = keysIn('localStorage', PREFIX).map((key) => key.slice(PREFIX.length));
  return [...new Set([...unsaved.keys(), ...stored])].filter((key) => key.startsWith(prefix));
}

/** Whether closing the tab would lose it. What a parent lent comes back with its link. */
export function isUnsaved(key: string): boolean {
  return unsaved.has(key) && !isLent();
}

/**
 * Starts afresh for the person whose token a frame's parent has given it. From then the browser's storage is neither
 * read nor written, so the next person to sign in to the parent's site finds nothing of this one.
 */
export function lend(): void {
  unsaved.clear();
  unsaved.set(LENT, 'true');
}

export function isLent(): boolean {
  return unsaved.has(LENT);
}

/** Whether the browser has brought back a lent frame, perhaps for somebody else, and so without what it held. */
export function hasLapsed(): boolean {
  return unsaved.get(LENT) === LAPSED;
}

/** Loads the page again, with all that it holds. */
export function reload(): void {
  isReloading = true;
  pinToHistory();
  location.reload();
}

/** Tells of a change that another tab makes to one value. */
export function onKeptElsewhere(key: string, listener: () => void): void {
  // The key is null when the browser clears everything.
  addEventListener('storage', (event) => (event.key === null || event.key === PREFIX + key) && listener());
}

/** Forgets every value that is not spared, and all that any tab holds for itself. */
export function wipe(isSpared: (key: string) => boolean): void {
  for (const key of keysUnder('')) if (!isSpared(key)) forget(key);
  try {
    reach().setItem(PREFIX + WIPED, String(Date.now()));
  } catch {
    // Where nothing can be stored, no other tab shares anything with this one.
  }
  followedWipe = lastWipe();
  clearTab();
  pinToHistory();
}

/** Tells of a wipe by another tab, once this one has dropped what it held. Returns what stops it. */
export function onWipedElsewhere(listener: () => void): () => void {
  const stop = new AbortController();
  // A page that Back brings out of the browser's cache heard nothing while it was there.
  for (const type of ['storage', 'pageshow']) addEventListener(type, () => followWipe() && listener(), stop);
  return () => stop.abort();
}

/** Whether this tab holds something for itself, such as a list that is being edited. */
export function hasDrafts(): boolean {
  return keysIn('sessionStorage', TAB_PREFIX).some((key) => key !== TAB_PREFIX + WIPED);
}

export function hasDraftsElsewhere(): boolean {
  return keysIn('localStorage', DRAFT_MARKS).some((key) => key !== OWN_MARK);
}

/** Lets the other tabs know whether this one holds drafts. */
export function markDrafts(isHolding = hasDrafts()): void {
  try {
    if (isHolding) reach().setItem(OWN_MARK, 'true');
    else reach().removeItem(OWN_MARK);
  } catch {
    // Where nothing can be stored, there is no way to tell them.
  }
}

/** Whether there was a wipe to follow. */
function followWipe(): boolean {
  const wiped = lastWipe();
  if (wiped === '') return false;
  if (read('sessionStorage', TAB_PREFIX + WIPED) !== wiped) clearTab();
  if (wiped === followedWipe) return false;
  followedWipe = wiped;
  unsaved.clear();
  pinToHistory();
  return true;
}

function lastWipe(): string {
  return read('localStorage', PREFIX + WIPED) ?? '';
}

function clearTab(): void {
  try {
    for (const key of keysIn('sessionStorage', TAB_PREFIX)) reach('sessionStorage').removeItem(key);
    reach('sessionStorage').setItem(TAB_PREFIX + WIPED, lastWipe());
    markDrafts();
  } catch {
    // Storage that cannot be reached holds nothing.
  }
}

/** Named and not given, because a browser that blocks a storage throws when it is so much as mentioned. */
type StorageName = 'localStorage' | 'sessionStorage';

function reach(storage: StorageName = 'localStorage'): Storage {
  if (isLent()) throw new Error('A lent frame uses no storage.');
  return window[storage];
}

function read(storage: StorageName, key: string): string | null {
  try {
    return reach(storage).getItem(key);
  } catch {
    return null;
  }
}

function keysIn(storage: StorageName, prefix: string): string[] {
  try {
    return Object.keys(reach(storage)).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** Each history entry needs its own copy, so this follows every change of address too. */
export function pinToHistory(): void {
  const pinned = new Map(isLent() && !isReloading ? [[LENT, LAPSED]] : unsaved);
  try {
    if (pinned.size > 0 || history.state !== null) history.replaceState(pinned.set(WIPED, followedWipe), '');
  } catch {
    // Browsers limit the size and the rate of these. The values are still in memory.
  }
}
