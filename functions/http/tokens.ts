// Tokens are derived from a game's token key, never stored. Their form must keep working for stored games.
import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import type { Actor } from '../../domain/model/commit.ts';
import type { Occupant } from '../../domain/model/events.ts';

/** Who a request is from. A seat's `ticket` is the occupancy that its token was made for. */
export interface Caller {
  readonly by: Actor;
  readonly ticket?: string;
}

function sign(tokenKey: string, claim: string): string {
  return `${claim}.${createHmac('sha256', tokenKey).update(`token:${claim}`).digest('base64url').slice(0, 32)}`;
}

export function hostToken(tokenKey: string): string {
  return sign(tokenKey, 'host');
}

export function challengeToken(key: string): string {
  return sign(key, 'challenge');
}

export function seatToken(tokenKey: string, { seat, ticket }: Pick<Occupant, 'seat' | 'ticket'>): string {
  return sign(tokenKey, `seat${seat}${ticket}`);
}

/** Null unless this game's key made the token. Whether its seat is still theirs is for the game's state to say. */
export function callerOf(token: string | null, tokenKey: string): Caller | null {
  const [, claim, seat, ticket] = /^(host|seat(\d)([\da-f]*))\./.exec(token ?? '') ?? [];
  if (token === null || claim === undefined || !sameSecret(token, sign(tokenKey, claim))) return null;
  return seat === undefined ? { by: { role: 'host' } } : { by: { role: 'player', seat: Number(seat) }, ticket };
}

export function sameSecret(one: string, other: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(one), digest(other));
}
