// What a deployment signs, as compact JWS (RFC 7515) with Ed25519. Nothing here holds a private key or checks a signature.
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { base64urlnopad } from '@scure/base';
import { canonicalJson } from './hash.ts';
import type { GameState } from './state.ts';

export type SignedKind = 'fairwheel-receipt' | 'fairwheel-standings' | 'fairwheel-series';

/** A public key, as a JWK. */
export interface PublicKey {
  readonly kty: 'OKP';
  readonly crv: 'Ed25519';
  readonly x: string;
  readonly kid: string;
  readonly alg: 'EdDSA';
  readonly use: 'sig';
}

/** What a receipt's signature vouches for. `root` is the hash of the game's first commit. */
export interface ReceiptClaim {
  readonly gameId: string;
  readonly hash: string;
  readonly root: string;
  readonly version: number;
}

export function receiptClaim({
  id,
  hash,
  root,
  version,
}: Pick<GameState, 'id' | 'hash' | 'root' | 'version'>): ReceiptClaim {
  return { gameId: id, hash, root, version };
}

/** Its `kid` is its RFC 7638 thumbprint. */
export function publicKeyOf(x: string): PublicKey {
  const members = { crv: 'Ed25519', kty: 'OKP', x } as const;
  return {
    ...members,
    kid: base64urlnopad.encode(sha256(utf8ToBytes(canonicalJson(members)))),
    alg: 'EdDSA',
    use: 'sig',
  };
}
