// Reads a compact JWS that nobody vouches for, and checks it against keys. It needs no WebCrypto, which plain HTTP lacks.

import { ed25519 } from '@noble/curves/ed25519.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { base64urlnopad } from '@scure/base';
import * as v from 'valibot';
import { canonicalJson } from '../model/hash.ts';
import { gameId, hash, version } from '../model/parts.ts';
import { type PublicKey, publicKeyOf, type ReceiptClaim, type SignedKind } from '../model/signed.ts';
import { AuditFault, quote } from './fault.ts';
import { fieldsOf } from './loose.ts';
import type { Trust } from './verdict.ts';

const LONGEST_JWS = 2_048;

export interface Jws<Claim> {
  readonly kid: string;
  readonly claim: Claim;
  readonly signed: Uint8Array;
  readonly signature: Uint8Array;
}

export interface Signer {
  readonly kid: string;
  /** False when only the file that was checked supplied the key. */
  readonly trusted: boolean;
}

const ed25519Key = v.object({
  kty: v.literal('OKP'),
  crv: v.literal('Ed25519'),
  x: v.pipe(v.string(), v.regex(/^[\w-]{42}[AEIMQUYcgkosw048]$/)),
});

/** The keys that can have signed, each under its true thumbprint, whatever it says that its `kid` is. */
export function usableKeys(jwks: readonly unknown[]): PublicKey[] {
  return jwks.flatMap((jwk) => (v.is(ed25519Key, jwk) ? publicKeyOf(jwk.x) : []));
}

function readJws<Claim>(
  text: unknown,
  typ: SignedKind,
  schema: v.GenericSchema<unknown, Claim>,
): Jws<Claim> | AuditFault {
  const parts = typeof text === 'string' && text.length <= LONGEST_JWS ? text.split('.') : [];
  const [header, payload] = parts.slice(0, 2).map(jsonIn);
  if (parts.length !== 3 || header === undefined || payload === undefined)
    return wrong('is not a compact JWS: three parts in base64url, with dots between them');
  const { alg, kid, typ: found, ...others } = fieldsOf(header);
  if (alg !== 'EdDSA') return wrong(`has the algorithm ${quote(alg)}, and only "EdDSA" is accepted`);
  if (found !== typ) return wrong(`has the type ${quote(found)}, not "${typ}"`);
  if (typeof kid !== 'string' || Object.keys(others).length > 0)
    return wrong('must have "alg", "kid" and "typ" in its header, and nothing else');
  const claim = v.safeParse(schema, payload);
  if (!claim.success) return wrong(`does not say what a "${typ}" says`);
  const signature = bytesIn(parts[2] ?? '');
  if (signature?.length !== 64) return wrong('does not end in the 64 bytes of an Ed25519 signature');
  return { kid, claim: claim.output, signed: utf8ToBytes(parts.slice(0, 2).join('.')), signature };
}

const receiptClaim = v.object({ gameId, hash, root: hash, version });

export function readReceiptJws(text: unknown): Jws<ReceiptClaim> | AuditFault {
  return readJws(text, 'fairwheel-receipt', receiptClaim);
}

/** The keys at hand for one check: the trusted ones, and those that came with the log. */
export class Keyring {
  readonly isRequired: boolean;
  readonly #keys: ReadonlyMap<string, PublicKey>;
  readonly #trusted: ReadonlySet<string>;
  readonly #listed: readonly unknown[];

  constructor({ keys = [], thumbprints = [], required = false }: Trust = {}, supplied: readonly unknown[] = []) {
    this.isRequired = required;
    this.#keys = new Map(usableKeys([...keys, ...supplied]).map((key) => [key.kid, key]));
    this.#trusted = new Set([...usableKeys(keys).map(({ kid }) => kid), ...thumbprints]);
    this.#listed = [...keys, ...supplied].map((jwk) => fieldsOf(jwk).kid);
  }

  /** Null when no key at hand can tell. */
  signerOf({ kid, signed, signature }: Jws<unknown>): Signer | null | AuditFault {
    const trusted = this.#trusted.has(kid);
    if (this.isRequired && !trusted) return wrong(`is by the key ${quote(kid)}, which is not the one that was given`);
    const key = this.#keys.get(kid);
    if (key === undefined)
      return this.#listed.includes(kid)
        ? wrong(`names the key ${quote(kid)}, and what is listed under that name is not that Ed25519 key`)
        : null;
    const holds = ed25519.verify(signature, signed, base64urlnopad.decode(key.x), { zip215: false });
    return holds ? { kid, trusted } : wrong(`was not made by the key ${quote(kid)}, which it names`);
  }

  trusts(jws: Jws<unknown>): boolean {
    const signer = this.signerOf(jws);
    return !(signer instanceof AuditFault) && signer?.trusted === true;
  }
}

/** Who signed this very claim. Null if there is no seal, or no key at hand can tell. */
export function sealedBy(
  seal: unknown,
  typ: SignedKind,
  claim: object,
  trust: Trust | undefined,
  keys: readonly unknown[],
): Signer | null | AuditFault {
  if (seal === undefined || seal === null) return null;
  const jws = readJws(seal, typ, v.unknown());
  const signer = jws instanceof AuditFault ? jws : new Keyring(trust, keys).signerOf(jws);
  if (jws instanceof AuditFault || signer instanceof AuditFault) return signer;
  return canonicalJson(jws.claim) === canonicalJson(claim)
    ? signer
    : new AuditFault(
        'signature',
        `The seal is not for this ${typ === 'fairwheel-series' ? "series'" : "challenge's"} log.`,
      );
}

function wrong(what: string): AuditFault {
  return new AuditFault('signature', `The signature ${what}.`);
}

function bytesIn(part: string): Uint8Array | undefined {
  try {
    return base64urlnopad.decode(part);
  } catch {
    return undefined;
  }
}

export function jsonIn(part: string): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytesIn(part)));
  } catch {
    return undefined;
  }
}
