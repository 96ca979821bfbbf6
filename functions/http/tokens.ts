// Tokens are derived from a game's or a challenge's key, never stored.
import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import { type Claim, claimText } from '../../domain/model/claims.ts';
import type { Occupant } from '../../domain/model/events.ts';

export function tokenFor(key: string, claim: Claim): string {
  return signed(key, claimText(claim));
}

export function signed(key: string, text: string): string {
  return `${text}.${createHmac('sha256', key).update(`token:${text}`).digest('base64url').slice(0, 32)}`;
}

export function seatToken(key: string, { seat, ticket }: Pick<Occupant, 'seat' | 'ticket'>): string {
  return tokenFor(key, { role: 'player', seat, ticket });
}

export function sameSecret(one: string, other: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(one), digest(other));
}
