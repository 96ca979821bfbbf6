// Holds a log to its own signature, and to the signed receipts that the checker kept.
import type { Receipt } from '../model/commit.ts';
import type { ReceiptClaim } from '../model/signed.ts';
import { receiptFault } from './chain.ts';
import { AuditFault } from './fault.ts';
import { type Keyring, readReceiptJws } from './jws.ts';
import { fieldsOf } from './loose.ts';
import type { Fault, Signed } from './verdict.ts';

export interface Vouching {
  /** The signature that reaches furthest, a trusted one before any other. */
  readonly signed: Signed | null;
  readonly fault: Fault | null;
}

/** `own` is the receipt that came with the log. `kept` are the checker's. */
export function vouchingFor(
  log: readonly unknown[],
  own: unknown,
  kept: readonly Receipt[],
  keyring: Keyring,
): Vouching {
  const ownSigned = signedBy(own, log, keyring);
  const atOdds = receiptFault(log, kept);
  // A signature covers the whole log, so only the checker's own receipts can say where it was changed.
  if (ownSigned instanceof AuditFault)
    return { signed: null, fault: { ...faultOf(ownSigned), version: atOdds?.version ?? null } };
  if (atOdds !== null) return { signed: ownSigned, fault: equivocation(log, ownSigned, kept, keyring) ?? atOdds };
  let signed = ownSigned;
  for (const receipt of kept) {
    const other = signedBy(receipt, log, keyring);
    if (other instanceof AuditFault) return { signed, fault: faultOf(other) };
    if (other !== null && weightOf(other) > weightOf(signed)) signed = other;
  }
  return { signed, fault: null };
}

/** A signed receipt names its game, and says nothing of any other. */
export function strayReceipt(receipts: readonly Receipt[], gameId: unknown): Fault | null {
  for (const { signature } of receipts) {
    const jws = readReceiptJws(signature);
    if (!(jws instanceof AuditFault) && jws.claim.gameId !== gameId)
      return { code: 'other-game', version: null, detail: anotherGames(jws.claim.gameId) };
  }
  return null;
}

function anotherGames(gameId: string): string {
  return `That receipt is another game's: ${gameId}.`;
}

function weightOf(signed: Signed | null): number {
  return signed === null ? 0 : signed.version + (signed.trusted ? Number.MAX_SAFE_INTEGER / 2 : 0);
}

function faultOf({ code, detail }: AuditFault): Fault {
  return { code, version: null, detail };
}

/** Null when the receipt has no signature, or no key at hand can check it. */
function signedBy(receipt: unknown, log: readonly unknown[], keyring: Keyring): Signed | null | AuditFault {
  const { version, hash, signature } = fieldsOf(receipt);
  if (signature === undefined || signature === null) return null;
  const jws = readReceiptJws(signature);
  if (jws instanceof AuditFault) return jws;
  const signer = keyring.signerOf(jws);
  if (signer instanceof AuditFault) return signer;
  const { claim } = jws;
  if (claim.version > log.length)
    return new AuditFault(
      'signature',
      `The signature is for commit ${claim.version}, and the log ends at ${log.length}.`,
    );
  if (
    !isSameGame(claim, log) ||
    claim.hash !== hashAt(log, claim.version) ||
    claim.version !== version ||
    claim.hash !== hash
  )
    return new AuditFault(
      'signature',
      `The signature is not for this log: what was signed as commit ${claim.version} is not what is here.`,
    );
  return signer && { kid: signer.kid, version: claim.version, trusted: signer.trusted };
}

/** Trusted keys have signed two hashes for one version of one game. */
function equivocation(
  log: readonly unknown[],
  signed: Signed | null,
  kept: readonly Receipt[],
  keyring: Keyring,
): Fault | null {
  if (!signed?.trusted) return null;
  for (const { signature } of kept.toSorted((one, other) => one.version - other.version)) {
    const jws = readReceiptJws(signature);
    if (jws instanceof AuditFault) continue;
    const { version, hash } = jws.claim;
    const found = hashAt(log, version);
    if (version > signed.version || hash === found || !isSameGame(jws.claim, log) || !keyring.trusts(jws)) continue;
    const detail = `The operator signed two histories of this game: commit ${version} is ${hash} in the receipt, and ${found} in the log.`;
    return { code: 'equivocation', version, detail };
  }
  return null;
}

function isSameGame({ gameId, root }: ReceiptClaim, log: readonly unknown[]): boolean {
  return gameId === fieldsOf(log[0]).gameId && root === hashAt(log, 1);
}

function hashAt(log: readonly unknown[], version: number): unknown {
  return fieldsOf(log[version - 1]).hash;
}
