// Who is asking. A route names who may call it. The deployment's keys are checked as a request arrives, an account's
// in identify.ts, and a token once its game or challenge has been read. Only the keys' hashes reach a function.

import { claimOf, entryOfToken } from '../../domain/model/claims.ts';
import type { Actor } from '../../domain/model/commit.ts';
import { sha256Hex } from '../../domain/model/hash.ts';
import { Refusal, refuse } from '../../domain/refusal.ts';
import { memberOfToken } from '../../domain/series/tokens.ts';
import type { About, LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import { rows } from '../adapters/dynamodb/own-stores.ts';
import type { Entrant, StoredMember } from '../adapters/dynamodb/rows.ts';
import type { LoadedSeries } from '../adapters/dynamodb/series-log.ts';
import { isMeantAsAccountKey } from '../api/account-key.ts';
import { isForOperator } from '../api/operator-fields.ts';
import type { Route } from '../api/route.ts';
import { optionalSetting } from '../settings.ts';
import type { HttpEvent } from './event.ts';
import { sameSecret, tokenFor } from './tokens.ts';

export interface Caller {
  /** Who may call the route. */
  readonly who: Route['who'];
  readonly isOperator: boolean;
  /** They sent the deployment's own create key. */
  readonly hasCreateKey: boolean;
  /** The gateway says that the request came from the machine that it runs on. */
  readonly isThisMachine: boolean;
  /** As it was sent, and not yet checked. */
  readonly accountKey: string | null;
  readonly token: string | null;
}

/** A seat's `ticket` is the occupancy that its token was made for. */
export interface InGame {
  readonly by: Actor;
  readonly ticket?: string;
}

interface AsMember {
  readonly role: 'member';
  readonly memberId: string;
  readonly member: StoredMember;
}

export type InSeries = { readonly role: 'anyone' } | { readonly role: 'host' } | AsMember;

/** A member's `entrantId` is their own id, and they have no `entrant` until they enter. */
export type InChallenge =
  | { readonly role: 'anyone' | 'host' }
  | { readonly role: 'entrant'; readonly entrantId: string; readonly entrant: Entrant }
  | (AsMember & { readonly entrantId: string; readonly entrant: Entrant | null });

function isAmong(key: string | undefined, hashes = ''): boolean {
  return key !== undefined && hashes.split(' ').some((hash) => sameSecret(sha256Hex(key), hash));
}

/** Where a route takes the operator key, a wrong one is refused even if it was not needed. */
export function callerOf({ who }: Route, { headers, requestContext }: HttpEvent, input: object): Caller | Refusal {
  const operatorKey = who.includes('operator') ? headers['x-operator-key'] : undefined;
  const isOperator = isAmong(operatorKey, optionalSetting('OPERATOR_KEY_HASH'));
  const needsOperator = operatorKey !== undefined || isForOperator(input) || who.every((role) => role === 'operator');
  if (needsOperator && !isOperator) return refuse('needs-operator-key');
  const key = headers['x-create-key'];
  const hasCreateKey = isAmong(key, optionalSetting('CREATE_KEY_HASH'));
  return {
    who,
    isOperator,
    hasCreateKey,
    isThisMachine: requestContext.authorizer?.lambda?.isThisMachine === true,
    accountKey: key && !hasCreateKey && isMeantAsAccountKey(key) ? key : null,
    token: /^Bearer +(\S+) *$/i.exec(headers.authorization ?? '')?.[1] ?? null,
  };
}

/** Whether they may send a command, and whether their seat is still theirs, is for the game to say. */
export function inGame({ who, token }: Caller, tokenKey: string): InGame | Refusal {
  if (who.includes('anyone')) return { by: { role: 'anyone' } };
  const claim = claimOf(token);
  if (claim === null || !sameSecret(token ?? '', tokenFor(tokenKey, claim))) return refuse('needs-game-token');
  return claim.role === 'player'
    ? { by: { role: 'player', seat: claim.seat }, ticket: claim.ticket }
    : { by: { role: 'host' } };
}

/** A series' host is the host of each of its challenges. */
export function isHostToken(token: string, { hostTokenHash, series }: About): boolean {
  return [hostTokenHash, series?.hostTokenHash ?? ''].some((hash) => sameSecret(sha256Hex(token), hash));
}

async function hosts(
  accountId: string | undefined,
  ids: readonly (string | undefined)[],
  signal: AbortSignal,
): Promise<boolean> {
  for (const id of ids) if (id && accountId && (await rows('hosts').get(id, accountId, signal))) return true;
  return false;
}

async function asMember(token: string, seriesId: string, signal: AbortSignal): Promise<AsMember | Refusal> {
  const memberId = memberOfToken(token)?.memberId;
  const member = memberId && (await rows('members').get(seriesId, memberId, signal));
  if (!memberId || !member || !sameSecret(sha256Hex(token), member.tokenHash)) return refuse('needs-series-token');
  return member.isRemoved ? refuse('member-gone') : { role: 'member', memberId, member };
}

export async function inSeries(
  { who, token, isOperator }: Caller,
  accountId: string | undefined,
  { id, state }: LoadedSeries,
  signal: AbortSignal,
): Promise<InSeries | Refusal> {
  const isHost = token === null ? await hosts(accountId, [id], signal) : isHostToken(token, state.about);
  if (isHost) return { role: 'host' };
  const visitor = token === null ? ({ role: 'anyone' } as const) : await asMember(token, id, signal);
  const isLetIn = who.includes('anyone') || (isOperator && who.includes('operator'));
  if (visitor instanceof Refusal || isLetIn || who.includes(visitor.role)) return visitor;
  return who.includes('member') ? refuse('needs-series-token') : (onlyHost(visitor, accountId) ?? visitor);
}

/** A token that is sent must be good, even where none is needed. It is held to a stored hash, so no secret is read. */
export async function inChallenge(
  { who, token, isOperator }: Caller,
  accountId: string | undefined,
  challenge: LoadedChallenge,
  signal: AbortSignal,
): Promise<InChallenge | Refusal> {
  const { id, state } = challenge;
  const { seriesId } = state.terms;
  const admitted = (caller: InChallenge): InChallenge | Refusal =>
    who.includes('anyone') || isOperator ? caller : (onlyHost(caller, accountId) ?? caller);
  if (token === null) return admitted({ role: (await hosts(accountId, [seriesId, id], signal)) ? 'host' : 'anyone' });
  if (isHostToken(token, state.about)) return { role: 'host' };
  if (seriesId && memberOfToken(token)) {
    const member = await asMember(token, seriesId, signal);
    if (member instanceof Refusal) return member;
    return admitted({
      ...member,
      entrantId: member.memberId,
      entrant: await rows('roster').get(id, member.memberId, signal),
    });
  }
  const entrantId = entryOfToken(token)?.entrantId;
  const entrant = entrantId && (await rows('roster').get(id, entrantId, signal));
  return entrantId && entrant && sameSecret(sha256Hex(token), entrant.tokenHash)
    ? admitted({ role: 'entrant', entrantId, entrant })
    : refuse('needs-challenge-token');
}

export function onlyHost({ role }: InChallenge | InSeries, accountId: string | undefined): Refusal | null {
  if (role === 'host') return null;
  return refuse(role === 'anyone' && accountId === undefined ? 'needs-host-token' : 'only-challenge-host');
}
