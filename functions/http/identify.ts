// What only the database can say of a caller: whose account their key is, and so whether they may create.
import { randomUUID } from 'node:crypto';
import { sha256Hex } from '../../domain/model/hash.ts';
import { Refusal, refuse } from '../../domain/refusal.ts';
import { rows } from '../adapters/dynamodb/own-stores.ts';
import { ALL, type StoredAccount } from '../adapters/dynamodb/rows.ts';
import { accountIdIn } from '../api/account-key.ts';
import { mustBeLetIn } from '../api/route.ts';
import type { Call } from '../invocation/call.ts';
import { optionalSetting } from '../settings.ts';
import { addressOf } from './address.ts';
import type { Caller } from './caller.ts';
import type { Serve, Served } from './handler.ts';
import type { Request } from './request.ts';
import { sameSecret } from './tokens.ts';

export interface CallingAccount {
  readonly id: string;
  readonly stored: StoredAccount;
  /** A digest of the route, the account's key and the `Idempotency-Key`. Null if the request has none. */
  readonly digest: string | null;
  /** The key has stopped, and this is a repeat of the request that stopped it. */
  readonly isRepeat: boolean;
}

export interface Identified<Input> extends Request<Input> {
  readonly account: CallingAccount | null;
  /** The keyed hash that the limits count by. Null for a caller whom they do not count. */
  readonly address: string | null;
}

/** Every route that names an `account` or a `creator` is served through this. */
export function identified<Input>(serve: (request: Identified<Input>, call: Call) => Served): Serve<Input> {
  return async (request, call) => {
    const { caller, event } = request;
    const [account, address] = await Promise.all([accountOf(request, call), addressOf(event, call.signal)]);
    call.log.caller = address;
    if (account instanceof Refusal) return account;
    const isCounted = !(caller.isOperator || caller.hasCreateKey || caller.isThisMachine);
    return refusalOf(caller, account) ?? serve({ ...request, account, address: isCounted ? address : null }, call);
  };
}

/** For a route that only an account may call. */
export function asAccount<Input>(
  serve: (request: Request<Input>, account: CallingAccount, call: Call) => Served,
): Serve<Input> {
  return identified(async (request, call) =>
    request.account ? serve(request, request.account, call) : refuse('needs-account-key'),
  );
}

/** What a new game's or challenge's id derives from. Two accounts that choose one `Idempotency-Key` never meet. */
export function ownKeyOf({ account, idempotencyKey }: Identified<unknown>): string {
  const key = idempotencyKey ?? randomUUID();
  return account ? `${account.id}\n${key}` : key;
}

export function mayAnybodyCreate(): boolean {
  return optionalSetting('IS_PUBLIC') !== undefined;
}

function refusalOf(caller: Caller, account: CallingAccount | null): Refusal | null {
  if (!mustBeLetIn(caller)) return null;
  if (account) return caller.who.includes('account') ? null : refuse('account-makes-no-account');
  if (caller.isOperator || caller.hasCreateKey) return null;
  if (optionalSetting('CREATE_KEY_HASH')) return refuse('needs-create-key');
  return caller.isThisMachine || mayAnybodyCreate() ? null : refuse('needs-account');
}

/** A key that is sent must be good wherever it could count. On a challenge's routes a token decides, if there is one. */
async function accountOf(
  { caller, event, idempotencyKey }: Request<unknown>,
  { signal, log }: Call,
): Promise<CallingAccount | Refusal | null> {
  const { who, token, accountKey: key } = caller;
  const counts = mustBeLetIn(caller) || (who.includes('account') && !(token !== null && who.includes('host')));
  if (key === null || !counts) return null;
  const id = accountIdIn(key);
  const stored = id && (await rows('accounts').get(ALL, id, signal));
  if (!id || !stored) return refuse('bad-account-key');
  const digest = idempotencyKey && sha256Hex([event.routeKey, key, idempotencyKey].join('\n'));
  const isRepeat = digest !== null && digest === stored.stoppedBy;
  if (!isRepeat && !sameSecret(sha256Hex(key), stored.keyHash ?? '')) return refuse('bad-account-key');
  log.account = id;
  return stored.disabledAt ? refuse('account-disabled') : { id, stored, digest, isRepeat };
}
