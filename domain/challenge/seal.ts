// What closing a challenge signs.
import { sha256Hex } from '../model/hash.ts';
import type { ChallengeState } from './log.ts';
import type { SealedEntry } from './schema.ts';

/** `version` and `hash` are those of the last fact of the challenge's log. */
export interface SealClaim {
  readonly challengeId: string;
  readonly version: number;
  readonly hash: string;
  readonly entries: number;
  readonly digest: string;
}

export const EMPTY_DIGEST = sha256Hex('');

/** Takes the entries in the order of their entrants' ids, those of removed entrants too. */
export function digestWith(digest: string, { entrantId, gameId, receipt, nameHash }: SealedEntry): string {
  const name = nameHash === undefined ? '' : `:${nameHash ?? ''}`;
  return sha256Hex(`${digest}:${entrantId}:${gameId}:${receipt.version}:${receipt.hash}${name}`);
}

/** Without its salt, nobody can try names against it. */
export function nameHashOf({ name, salt }: { readonly name: string; readonly salt: string }): string {
  return sha256Hex(`${salt}:${name}`);
}

export function sealClaim({ id, version, hash, sealed }: ChallengeState): SealClaim {
  if (sealed === null) throw new Error('A challenge that has not closed has no seal.');
  return { challengeId: id, version, hash, entries: sealed.entries, digest: sealed.digest };
}
