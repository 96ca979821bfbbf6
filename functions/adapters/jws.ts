import { canonicalJson } from '../../domain/model/hash.ts';
import type { SignedKind } from '../../domain/model/signed.ts';

/** A JWS less its signature. It follows from its arguments alone, so a store need keep only the signature. */
export function signingInput(typ: SignedKind, kid: string, claim: object): string {
  return `${encoded({ alg: 'EdDSA', kid, typ })}.${encoded(claim)}`;
}

function encoded(part: object): string {
  return Buffer.from(canonicalJson(part)).toString('base64url');
}
