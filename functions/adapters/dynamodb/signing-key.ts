import { createPrivateKey, generateKeyPairSync, type JsonWebKey, type KeyObject, sign } from 'node:crypto';
import { publicKeyOf, type SignedKind } from '../../../domain/model/signed.ts';
import { signingInput } from '../jws.ts';
import type { Shelf } from './shelf.ts';
import type { StoredKey } from './shelves.ts';
import { ALL } from './shelves.ts';
import { getItem, type Item, putIf, storedJson, type Table } from './table.ts';

/** Its id in the secrets table, which no game's can be. */
export const SIGNING_KEY_ID = 'signing-key';
const KEY: Item = { gameId: { S: SIGNING_KEY_ID } };
const REMEMBERED_MS = 5 * 60 * 1_000;

export class Signer {
  readonly kid: string;
  readonly x: string;
  readonly #key: KeyObject;

  constructor(jwk: JsonWebKey) {
    this.x = jwk.x ?? '';
    this.kid = publicKeyOf(this.x).kid;
    this.#key = createPrivateKey({ key: jwk, format: 'jwk' });
  }

  /** The JWS's third part. */
  sign(typ: SignedKind, claim: object): string {
    return sign(null, Buffer.from(signingInput(typ, this.kid, claim)), this.#key).toString('base64url');
  }

  jws(typ: SignedKind, claim: object): string {
    return `${signingInput(typ, this.kid, claim)}.${this.sign(typ, claim)}`;
  }
}

/** The deployment's one private key. */
export class SigningKey {
  readonly #table: Table;
  #remembered: { readonly signer: Signer; readonly until: number } | null = null;

  constructor(secrets: Table) {
    this.#table = secrets;
  }

  /** That there is none is never remembered, so the first commit after the first create is signed. */
  async current(signal: AbortSignal): Promise<Signer | null> {
    if (this.#remembered && Date.now() < this.#remembered.until) return this.#remembered.signer;
    const item = await getItem(this.#table, KEY, signal);
    if (item === undefined) return null;
    this.#remembered = { signer: new Signer(storedJson(item, 'secrets')), until: Date.now() + REMEMBERED_MS };
    return this.#remembered.signer;
  }

  /** Makes the first key if there is none. Of several that race, one is stored, and all sign with that one. */
  async ensure(publicKeys: Shelf<StoredKey>, signal: AbortSignal): Promise<Signer> {
    const found = await this.current(signal);
    if (found) return found;
    const own = await this.#make(publicKeys, { ConditionExpression: 'attribute_not_exists(gameId)' }, signal);
    const winner = await this.current(signal);
    if (winner === null) throw new Error('The signing key was stored, and cannot be read back.');
    if (winner.kid !== own.kid) await list(publicKeys, own, 'unused', signal);
    return winner;
  }

  /** The old private key is gone for good. Its public half stays listed. */
  rotate(publicKeys: Shelf<StoredKey>, signal: AbortSignal): Promise<Signer> {
    this.#remembered = null;
    return this.#make(publicKeys, {}, signal);
  }

  /** The public half is stored first, so that nothing is ever signed by a key that cannot be looked up. */
  async #make(
    publicKeys: Shelf<StoredKey>,
    condition: { ConditionExpression?: string },
    signal: AbortSignal,
  ): Promise<Signer> {
    const jwk = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' });
    const signer = new Signer(jwk);
    await list(publicKeys, signer, 'listed', signal);
    await putIf(this.#table, { Item: { ...KEY, secrets: { S: JSON.stringify(jwk) } }, ...condition }, signal);
    return signer;
  }
}

function list(
  publicKeys: Shelf<StoredKey>,
  { kid, x }: Signer,
  status: StoredKey['status'],
  signal: AbortSignal,
): Promise<void> {
  return publicKeys.put(ALL, { key: kid, value: { x, createdAt: new Date().toISOString(), status } }, signal);
}
