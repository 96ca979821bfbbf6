import { accountIdIn } from '../../../functions/api/account-key.ts';
import { t } from '../../../languages/t.ts';
import { hasCode } from '../../sdk/errors.ts';
import type { Account } from '../../sdk/index.ts';
import { beginSession, holderOf } from './session.ts';

/** Finds the key in a sign-in link, or in whatever was copied along with it. */
export function accountKeyIn(text: string): string | null {
  return /fwk_\w*/.exec(text)?.[0] ?? null;
}

export async function ownerOf(key: string): Promise<Account> {
  if (accountIdIn(key) === null) throw new Error(t('That key is cut short or mistyped. Copy the whole of it.'));
  try {
    return await holderOf(key).account.get();
  } catch (error) {
    if (!hasCode(error, 'unauthorized') || error.reason !== 'bad-account-key') throw error;
    throw new Error(
      t('No account has that key. If it was replaced, use the new one, or ask whoever runs this server.'),
    );
  }
}

export async function signIn(text: string): Promise<void> {
  const key = accountKeyIn(text);
  if (key === null) throw new Error(t('That is not an account\'s key. A key begins with "fwk_".'));
  signInAs(await ownerOf(key), key);
}

/** Whoever can give a key has it somewhere else, so it counts as saved. */
export function signInAs(owner: Account, key: string): void {
  beginSession(owner, key, true);
}
