// The ways into an account: a name for a new one, or the key of one that exists.
import { accountIdIn } from '../../../functions/api/account-key.ts';
import type { Account } from '../../sdk/index.ts';
import { randomHex } from '../../sdk/random.ts';
import { codeOf, withoutAccount } from '../backend.ts';
import { forget, keep, recall } from '../kept/store.ts';
import { offerToPasswordManager } from './password-manager.ts';
import { beginSession, holderOf } from './session.ts';

/** Finds the key in a sign-in link, or in whatever was copied along with it. */
export function accountKeyIn(text: string): string | null {
  return /fwk_\w*/.exec(text)?.[0] ?? null;
}

export async function ownerOf(key: string | null): Promise<Account> {
  if (key === null) throw new Error('That is not an account\'s key. A key begins with "fwk_".');
  if (accountIdIn(key) === null) throw new Error('That key is cut short or mistyped. Copy the whole of it.');
  return holderOf(key).account.get();
}

/** Whoever can give a key has it somewhere else, so it counts as saved. */
export async function signIn(text: string): Promise<void> {
  const key = accountKeyIn(text);
  const account = await ownerOf(key);
  if (key !== null) beginSession(account, key, true);
}

/** The request's key is kept first. If the reply is lost, giving the name again finds the same account. */
export async function makeAccount(name: string): Promise<void> {
  const tried = recall<{ readonly name: string; readonly idempotencyKey: string }>('making-account');
  const request = tried?.name === name ? tried : { name, idempotencyKey: randomHex() };
  keep('making-account', request);
  const { account, key } = await withoutAccount()
    .createAccount(request)
    .catch((error) => {
      if (codeOf(error) === 'key-reused') forget('making-account');
      throw error;
    });
  beginSession(account, key, false);
  forget('making-account');
  offerToPasswordManager({ ...account, key });
}
