// A member's token and code. Both derive from the series' key, so only their hashes are stored.
import { createHmac } from 'node:crypto';
import { sha256Hex } from '../../domain/model/hash.ts';
import { MEMBER_CODE_LENGTH, type Membership, memberClaim } from '../../domain/series/tokens.ts';
import { codeFrom } from '../adapters/dynamodb/join-codes.ts';
import { seriesSecrets } from '../adapters/dynamodb/series-stores.ts';
import { signed } from '../http/tokens.ts';
import { secretFrom } from '../log/fingerprint.ts';

export interface Access {
  readonly token: string;
  readonly code: string;
}

export async function keyOf({ id }: { readonly id: string }, signal: AbortSignal): Promise<string> {
  const secrets = await seriesSecrets.find(id, signal);
  if (secrets === null) throw new Error("The series' secrets are missing.");
  return secrets.key;
}

/** `linkedAt` is the version of the fact that last gave the member a new link. */
export function accessOf(key: string, membership: Membership, linkedAt = 0): Access {
  const token = signed(secretFrom(key, `member:${linkedAt}`), memberClaim(membership));
  return { token, code: codeOfToken(token) };
}

export function codeOfToken(token: string): string {
  const code = codeFrom(createHmac('sha256', token).update('code').digest(), MEMBER_CODE_LENGTH);
  return code.replace(/(.{4})(?!$)/g, '$1-');
}

/** What a code's row is filed under. */
export function hashOfCode(code: string): string {
  return sha256Hex(`member-code:${code.replaceAll('-', '')}`).slice(0, 32);
}
