import { Fairwheel, FairwheelError } from '../sdk/index.ts';
import { holderOf, workingKey } from './account/session.ts';
import { ownUrl } from './browser.ts';
import { keep, recall } from './kept/store.ts';

/** The backend that served this page, asked as whoever is signed in. */
export function backend(): Fairwheel {
  const key = workingKey();
  return key === null ? withoutAccount() : holderOf(key);
}

/** For a player, who may be at a teacher's computer: an account's key would make them a host, or be refused. */
export function withoutAccount(): Fairwheel {
  return new Fairwheel({ url: ownUrl(), createKey: recall<string>('create-key') ?? undefined });
}

export function keepCreateKey(key: string): void {
  keep('create-key', key);
}

export function codeOf(error: unknown): string | null {
  return error instanceof FairwheelError ? error.code : null;
}

/** What a server wants of a caller whom it has not let in. */
export type KeyWanted = 'account' | 'create-key';

/** Null for any other failure. */
export function keyWantedBy(error: unknown): KeyWanted | null {
  const reason = error instanceof FairwheelError ? error.reason : undefined;
  return reason === 'needs-account' ? 'account' : reason === 'needs-create-key' ? 'create-key' : null;
}
