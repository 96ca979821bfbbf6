// Who is signed in on this browser. Every tab reads the one stored value, so they cannot disagree.
import { t } from '../../../languages/t.ts';
import { hasCode } from '../../sdk/errors.ts';
import { type Account, Fairwheel } from '../../sdk/index.ts';
import { randomHex } from '../../sdk/random.ts';
import { ownUrl } from '../browser.ts';
import { forget, keep, onKeptElsewhere, recall } from '../kept/store.ts';

const STOPS = ['bad-account-key', 'account-disabled'] as const;
type Stop = (typeof STOPS)[number];

export interface Session {
  readonly id: string;
  readonly name: string;
  readonly key: string;
  /** Its owner has the key somewhere other than this browser. */
  readonly isSaved: boolean;
  /** Why the server refuses the key. The session stays, so that what is unsent waits for the next key. */
  readonly stopped?: Stop | undefined;
  /** The idempotency key of a replacement whose reply has not come. Only it can fetch the new key. */
  readonly replacing?: string | undefined;
}

const listeners = new Set<() => void>();
onKeptElsewhere('account', tell);

export function signedIn(): Session | null {
  return recall<Session>('account');
}

/** The account's key, unless it is known to have stopped. */
export function workingKey(): string | null {
  const session = signedIn();
  return session && !session.stopped ? session.key : null;
}

/** Hears this tab and the others. Returns what stops it. */
export function onSessionChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Throws while another account is signed in, because this browser's copies are that one's. */
export function beginSession({ id, name }: Account, key: string, isSaved: boolean): void {
  const was = signedIn();
  if (was && was.id !== id)
    throw new Error(t('{name} is signed in on this browser. Sign out first.', { name: was.name }));
  keep('account', { id, name, key, isSaved } satisfies Session);
  tell();
}

export function endSession(): void {
  forget('account');
  tell();
}

export function noteKeySaved(key: string): void {
  amend(key, { isSaved: true });
}

/** A client for one key, whoever is signed in. */
export function holderOf(key: string): Fairwheel {
  return new Fairwheel({ url: ownUrl(), createKey: key });
}

/** Begins a replacement, or finishes the one whose reply was lost. */
export async function replaceKey(): Promise<void> {
  const session = signedIn();
  if (session === null) return;
  const { key: old, replacing = randomHex() } = session;
  amend(old, { replacing, isSaved: false });
  try {
    const key = await holderOf(old).account.replaceKey({ idempotencyKey: replacing });
    amend(old, { key, replacing: undefined, stopped: undefined });
  } catch (error) {
    const stopped = stopIn(error);
    if (stopped) amend(old, { stopped, replacing: undefined });
    throw error;
  }
}

/** Give it any failure of a request that carried the account's key. */
export function noteRefusal(error: unknown): void {
  if (stopIn(error)) checkKey().catch(() => {});
}

/** If the account's key is refused, does the work once more: with the key that has replaced it, or with none. */
export async function despiteStoppedKey<Value>(work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (!stopIn(error)) throw error;
    await checkKey();
    return work();
  }
}

/** A refusal may be of a key that has been replaced since it was sent, so the present one is tried before it is blamed. */
async function checkKey(): Promise<void> {
  const session = signedIn();
  if (session === null || session.stopped) return;
  try {
    await (session.replacing ? replaceKey() : holderOf(session.key).account.get());
  } catch (error) {
    const stopped = stopIn(error);
    if (!stopped) throw error;
    amend(session.key, { stopped });
  }
}

function stopIn(error: unknown): Stop | undefined {
  return STOPS.find((reason) => hasCode(error, 'unauthorized') && error.reason === reason);
}

/** What was learnt about one key says nothing of the next, or of the next person. */
function amend(key: string, changes: Partial<Session>): void {
  const session = signedIn();
  if (session?.key !== key) return;
  keep('account', { ...session, ...changes });
  tell();
}

function tell(): void {
  for (const listener of [...listeners]) listener();
}
