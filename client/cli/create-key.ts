// The key in FAIRWHEEL_CREATE_KEY, which is an account's or the backend's own, and what to say when it does not serve.
import { isMeantAsAccountKey } from '../../functions/api/account-key.ts';
import { Fairwheel } from '../sdk/client.ts';
import { FairwheelError } from '../sdk/errors.ts';
import type { BackendFlags } from './backend.ts';
import { CliError } from './errors.ts';

function createKey(): string | undefined {
  const key = process.env.FAIRWHEEL_CREATE_KEY?.trim() || undefined;
  // No header could carry it, and the error of trying would quote it.
  if (key !== undefined && /[^ -~]/.test(key))
    throw new CliError('FAIRWHEEL_CREATE_KEY holds a character that no key has. Copy the key again.', 2);
  return key;
}

export function accountKey(): string | undefined {
  const key = createKey();
  return key !== undefined && isMeantAsAccountKey(key) ? key : undefined;
}

/**
 * A client that may create. An account's key that is exported for a stack must not stop a game in a local folder, so
 * there one that the folder does not know is passed over.
 */
export async function creatorAt(url: string, flags: BackendFlags): Promise<Fairwheel> {
  const client = new Fairwheel({ url, createKey: createKey() });
  if (flags.url !== undefined || accountKey() === undefined) return client;
  try {
    await client.account.get();
    return client;
  } catch (error) {
    if (!(error instanceof FairwheelError && error.reason === 'bad-account-key')) throw error;
    console.error('No account in this data folder has the key in FAIRWHEEL_CREATE_KEY, so it is not used.');
    return new Fairwheel({ url });
  }
}

const MAKES_ONE = 'Whoever runs it makes one with "fairwheel admin accounts add NAME".';

/** The server's own words for these speak of headers. Null for any other error. */
export function adviceOnKey(error: unknown): string | null {
  const notTaken = process.env.FAIRWHEEL_CREATE_KEY?.trim() ? ', and does not know the one that you gave' : '';
  switch (error instanceof FairwheelError ? error.reason : undefined) {
    case 'needs-account':
      return `This backend needs a key to create${notTaken}. Set FAIRWHEEL_CREATE_KEY to an account's key. ${MAKES_ONE}`;
    case 'needs-create-key':
      return `This backend needs a key to create${notTaken}. Set FAIRWHEEL_CREATE_KEY to its create key, or an account's. ${MAKES_ONE}`;
    case 'bad-account-key':
      return 'No account on this backend has the key in FAIRWHEEL_CREATE_KEY. It may be mistyped, or have been replaced. Whoever runs the backend gives a new one with "fairwheel admin accounts reset ID".';
    case 'account-disabled':
      return 'The account whose key is in FAIRWHEEL_CREATE_KEY has been disabled. Ask whoever runs this backend.';
    default:
      return null;
  }
}
