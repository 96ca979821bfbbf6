import { hasCode } from '../../sdk/errors.ts';
import { randomHex } from '../../sdk/random.ts';
import { withoutAccount } from '../backend.ts';
import { forget, keep, recall } from '../kept/store.ts';
import { offerToPasswordManager } from './password-manager.ts';
import { beginSession } from './session.ts';

/** The request's key is kept first. If the reply is lost, giving the name again finds the same account. */
export async function makeAccount(name: string): Promise<void> {
  const tried = recall<{ readonly name: string; readonly idempotencyKey: string }>('making-account');
  const request = tried?.name === name ? tried : { name, idempotencyKey: randomHex() };
  keep('making-account', request);
  const { account, key } = await withoutAccount()
    .createAccount(request)
    .catch((error) => {
      if (hasCode(error, 'key-reused')) forget('making-account');
      throw error;
    });
  beginSession(account, key, false);
  forget('making-account');
  offerToPasswordManager({ ...account, key });
}
