// The routes of the account itself, and of what it hosts.

import { refuse } from '../../domain/refusal.ts';
import { challengeLog, rows, stores } from '../adapters/dynamodb/own-stores.ts';
import { ALL, DEPLOYMENT } from '../adapters/dynamodb/rows.ts';
import { seriesLog } from '../adapters/dynamodb/series-stores.ts';
import type { ReplyOf } from '../api/replies.ts';
import { HOSTED_PER_PAGE } from '../api/routes/accounts.ts';
import { addHost, addHostedRows, hostedSeries } from '../challenges/hosts.ts';
import { spend } from '../http/allowances.ts';
import { isHostToken } from '../http/caller.ts';
import { json, type Served } from '../http/handler.ts';
import type { CallingAccount, Identified } from '../http/identify.ts';
import type { Request } from '../http/request.ts';
import type { Call } from '../invocation/call.ts';
import { randomHex } from '../log/fingerprint.ts';
import { accountIdFrom, freshKey, keyFrom, makeAccount, noteStopped } from './accounts.ts';

export async function createAccount(request: Identified<{ readonly name: string }>, { signal, log }: Call): Served {
  const { input, address } = request;
  const idempotencyKey = request.idempotencyKey ?? randomHex(16);
  const id = accountIdFrom(idempotencyKey);
  const refusal = address && (await spend({ caller: address, of: 'accounts' }, id, signal));
  if (refusal) return refusal;
  const made = await makeAccount(rows, input.name, idempotencyKey, signal);
  if (made === null) return refuse('key-reused');
  log.account = id;
  return json(made satisfies ReplyOf<'createAccount'>, 201, { location: '/account' });
}

/** Of two that race with one key, one wins, and the other finds that its key has stopped. */
export async function replaceKey(request: Request<object>, account: CallingAccount, { signal }: Call): Served {
  const { id, stored, digest, isRepeat } = account;
  const secret = `${request.caller.accountKey}\n${request.idempotencyKey ?? randomHex(16)}`;
  const stoppedBy = digest ?? randomHex(32);
  if (!isRepeat) {
    await noteStopped(rows, stored, signal);
    await rows('accounts').swap(DEPLOYMENT, id, stored, { ...stored, ...freshKey(id, secret), stoppedBy }, signal);
  }
  const now = await rows('accounts').get(ALL, id, signal);
  if (now?.stoppedBy !== stoppedBy) return refuse('bad-account-key');
  return json({ key: keyFrom(id, now.salt, secret) } satisfies ReplyOf<'replaceKey'>);
}

export async function listHosted(
  { input }: Request<{ readonly limit?: number | undefined; readonly after?: string | undefined }>,
  { id }: CallingAccount,
  { signal }: Call,
): Served {
  const { limit = HOSTED_PER_PAGE, after } = input;
  const found = await rows('hosted').take(id, signal, { after, descending: true }, limit + 1);
  const page = found.slice(0, limit);
  const next = found.length > limit ? (page.at(-1)?.key ?? null) : null;
  return json({ hosted: page.map(({ value }) => value), next } satisfies ReplyOf<'hosted'>);
}

export async function addHosted(
  { input }: Request<{ readonly id: string; readonly hostToken: string }>,
  account: CallingAccount,
  { signal, log }: Call,
): Served {
  const challenge = await challengeLog.load(input.id, signal);
  const series = challenge ? null : await seriesLog.load(input.id, signal);
  const owner = challenge ?? series;
  if (owner === null) return refuse('no-such-challenge');
  log[challenge ? 'challenge' : 'series'] = owner.id;
  // A 401 would say that the account's key is at fault.
  if (!isHostToken(input.hostToken, owner.state.about)) return refuse('not-its-host-token', { field: 'hostToken' });
  const hosted = series
    ? await addHostedRows(rows, series, hostedSeries(series), account.id, signal)
    : challenge && (await addHost(stores, challenge, account.id, signal));
  return hosted ? json({ hosted } satisfies ReplyOf<'addHosted'>) : refuse('no-such-challenge');
}
