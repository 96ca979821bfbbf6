import { challengeEditionOf } from '../../domain/challenge/editions.ts';
import type { Person } from '../../domain/challenge/person.ts';
import { sha256Hex } from '../../domain/model/hash.ts';
import type { ChallengeHandle, Entered } from './challenge.ts';
import { hasCode } from './errors.ts';

/**
 * Inviting the same list again gives the same links, on any device: the backend knows a ref again, and without one the
 * idempotency key follows from the name.
 * In rules version 2 a stranger could use that key, so there it also follows from a secret of the host's: the account's
 * key, or else the host's token.
 */
export async function inviteOnce(
  host: ChallengeHandle,
  { name, ref }: Person,
  accountKey: string | null | undefined,
): Promise<Entered> {
  if (ref !== undefined) return host.enter({ name, ref });
  const under = (secret: string | undefined): Promise<Entered> =>
    host.enter({ name, idempotencyKey: sha256Hex(`${secret}:${name}`) });
  if (challengeEditionOf(host.challenge).knowsInvitations) return under('invitation');
  if (!accountKey) return under(host.token);
  return under(`${accountKey}:${host.id}`).catch((error) =>
    hasCode(error, 'name-taken') && host.token ? under(host.token) : Promise.reject(error),
  );
}
