// An account and its key. The operator's commands use these too, so each is given its rows.
import { sha256Hex } from '../../domain/model/hash.ts';
import { tidy } from '../../domain/text/plain.ts';
import { DEPLOYMENT, type StoredAccount } from '../adapters/dynamodb/rows.ts';
import type { Rows } from '../adapters/dynamodb/stores.ts';
import { accountKeyOf } from '../api/account-key.ts';
import type { Account } from '../api/account-replies.ts';
import { idFrom, randomHex } from '../log/fingerprint.ts';

export function viewOfAccount(id: string, { name, createdAt }: StoredAccount): Account {
  return { id, name, createdAt };
}

export function accountIdFrom(idempotencyKey: string): string {
  return idFrom(idempotencyKey, 'account').slice(0, 16);
}

/**
 * No key is stored, so each derives from a stored salt and from what only its request holds. A repeat of that request
 * is then given the same key, and neither the table nor the request is enough to work it out.
 */
export function keyFrom(id: string, salt: string, request: string): string {
  return accountKeyOf(id, idFrom(request, salt));
}

/** What an account stores of a new key. */
export function freshKey(id: string, request: string): Pick<StoredAccount, 'salt' | 'keyHash'> {
  const salt = randomHex(16);
  return { salt, keyHash: sha256Hex(keyFrom(id, salt, request)) };
}

/** Call it before a key is replaced or disabled. The row outlasts the account, so that no restore brings the key back. */
export async function noteStopped(rows: Rows, { keyHash }: StoredAccount, signal: AbortSignal): Promise<void> {
  if (keyHash) await rows('stoppedKeys').put(DEPLOYMENT, keyHash, new Date().toISOString(), signal);
}

/** Null if this idempotency key has made an account of another name, or one whose key has stopped since. */
export async function makeAccount(
  rows: Rows,
  name: string,
  idempotencyKey: string,
  signal: AbortSignal,
): Promise<{ account: Account; key: string } | null> {
  const id = accountIdFrom(idempotencyKey);
  const own = { name: tidy(name), createdAt: new Date().toISOString(), ...freshKey(id, idempotencyKey) };
  const stored = await rows('accounts').putOnce(DEPLOYMENT, id, own, signal);
  const key = keyFrom(id, stored.salt, idempotencyKey);
  const isOwn = stored.name === own.name && stored.keyHash === sha256Hex(key);
  return isOwn ? { account: viewOfAccount(id, stored), key } : null;
}
