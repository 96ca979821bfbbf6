// The series that this browser is signed in to. Several members of one series may share it.
import { href } from '../address.ts';
import { forget, keep, recall } from './store.ts';

export interface KeptMembership {
  readonly seriesId: string;
  readonly memberId: string;
  readonly token: string;
  readonly name: string;
  /** The first group of their code, once their screen has been opened. */
  readonly codeStart?: string;
  /** The series' title. */
  readonly title: string;
}

/** The newest first. */
export function keptMemberships(): KeptMembership[] {
  return recall<KeptMembership[]>('memberships') ?? [];
}

/** Holds a member's token or code for the screen that tries it, so that it is in no address. Returns that screen's. */
export function offerMemberSecret(secret: string): string {
  keep('member-secret', secret);
  // The time makes it a new address, and so a new try, for somebody who is on that screen already.
  return href('series', 'sign-in', Date.now());
}

export function offeredMemberSecret(): string | null {
  return recall<string>('member-secret');
}

export function forgetMemberSecret(): void {
  forget('member-secret');
}
