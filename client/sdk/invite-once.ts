import { sha256Hex } from '../../domain/model/hash.ts';
import type { ChallengeHandle, Entered } from './challenge.ts';
import { hasCode } from './errors.ts';

/**
 * A name's idempotency key follows from a secret of the host's, so inviting the same list again gives the same links.
 * The account's key comes first, since each of its devices has it. The host's token finds those invited without it.
 */
export async function inviteOnce(
  host: ChallengeHandle,
  name: string,
  accountKey: string | null | undefined,
): Promise<Entered> {
  const under = (secret: string | undefined): Promise<Entered> =>
    host.enter({ name, idempotencyKey: sha256Hex(`${secret}:${name}`) });
  if (!accountKey) return under(host.token);
  return under(`${accountKey}:${host.id}`).catch((error) =>
    hasCode(error, 'name-taken') && host.token ? under(host.token) : Promise.reject(error),
  );
}
