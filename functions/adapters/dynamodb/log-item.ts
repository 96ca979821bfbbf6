// How a commit is stored: format 1. Stored games must open for ever, so attributes may be added and never changed.

import { hashedText, type UnhashedCommit } from '../../../domain/model/chain.ts';
import type { Commit, Receipt } from '../../../domain/model/commit.ts';
import { REDUCER_VERSION } from '../../../domain/model/evolve.ts';
import { receiptClaim } from '../../../domain/model/signed.ts';
import type { GameState } from '../../../domain/model/state.ts';
import { signingInput } from '../jws.ts';
import { type Expiry, expiring, expiryOf, type Item, storedJson, textOf } from './table.ts';

export const CHECKPOINT_EVERY = 16;

/** The version of the item that hides a game while it is being deleted. It sorts after every commit. */
export const TOMBSTONE_VERSION = 1_000_000_000;

/** Digests by which a repeated request is recognised. They are outside the hash, and never served. */
export interface Fingerprint {
  /** Of the idempotency key. */
  readonly key: string;
  /** Of the caller and the request. */
  readonly request: string;
}

export interface LogEntry {
  readonly commit: Commit;
  /** Random for each put, so that a put that was resent knows itself. */
  readonly attempt: string;
  readonly fingerprint: Fingerprint | null;
  /** `<kid>.<signature>`. The rest of the receipt's JWS follows from the commit. */
  readonly signed?: string;
  readonly expires?: Expiry;
}

/** A fold of the log up to one version. */
export interface Checkpoint {
  readonly state: GameState;
  /** The version that each join's idempotency key appended, so that a join is known again however late it is resent. */
  readonly joinKeys: Readonly<Record<string, number>>;
}

export function joinKeysWith(
  joinKeys: Checkpoint['joinKeys'],
  { commit, fingerprint }: LogEntry,
): Checkpoint['joinKeys'] {
  return fingerprint && commit.command.type === 'join' ? { ...joinKeys, [fingerprint.key]: commit.version } : joinKeys;
}

/** `root` is the hash of the game's first commit. */
export function receiptFor(
  { commit: { gameId, version, hash }, signed }: Pick<LogEntry, 'commit' | 'signed'>,
  root: string,
): Receipt {
  if (signed === undefined) return { version, hash };
  const [kid = '', signature] = signed.split('.');
  const claim = receiptClaim({ id: gameId, hash, root, version });
  return { version, hash, signature: `${signingInput('fairwheel-receipt', kid, claim)}.${signature}` };
}

export function itemOf(entry: LogEntry, { state, joinKeys }: Checkpoint): Item {
  const { commit, attempt, fingerprint, signed, expires } = entry;
  return {
    gameId: { S: commit.gameId },
    version: { N: String(commit.version) },
    // The very text that was hashed: a DynamoDB map would keep neither its order nor the form of its numbers.
    commit: { S: hashedText(commit) },
    hash: { S: commit.hash },
    attempt: { S: attempt },
    ...(fingerprint && { key: { S: fingerprint.key }, request: { S: fingerprint.request } }),
    ...(signed && { signed: { S: signed } }),
    ...expiring(expires),
    ...(commit.version % CHECKPOINT_EVERY === 0 && {
      checkpoint: { S: JSON.stringify(state) },
      joins: { S: JSON.stringify(joinKeys) },
      reducer: { N: String(REDUCER_VERSION) },
    }),
  };
}

export function versionOf(item: Item): number {
  return Number(item.version?.N);
}

export function isTombstone(item: Item): boolean {
  return versionOf(item) === TOMBSTONE_VERSION;
}

export function entryOf(item: Item): LogEntry {
  const unhashed: UnhashedCommit = JSON.parse(textOf(item, 'commit'));
  return {
    commit: { ...unhashed, hash: textOf(item, 'hash') },
    attempt: textOf(item, 'attempt'),
    fingerprint: item.key ? { key: textOf(item, 'key'), request: textOf(item, 'request') } : null,
    signed: item.signed?.S,
    expires: expiryOf(item),
  };
}

/** A checkpoint is only a cache: one folded by another reducer is ignored. */
export function checkpointOf(item: Item): Checkpoint | null {
  if (item.checkpoint === undefined || Number(item.reducer?.N) !== REDUCER_VERSION) return null;
  return { state: storedJson(item, 'checkpoint'), joinKeys: storedJson(item, 'joins') };
}
