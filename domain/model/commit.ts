import type { Actor, RecordedCommand } from './commands.ts';
import type { GameEvent } from './events.ts';
import { canonicalJson, sha256Hex } from './hash.ts';

export const FORMAT = 1;

/** One command and all that it caused. */
export interface Commit {
  readonly format: number;
  readonly gameId: string;
  /** Counts from 1 with no gaps. */
  readonly version: number;
  readonly at: string;
  readonly by: Actor;
  readonly command: RecordedCommand;
  readonly events: readonly GameEvent[];
  /** The hash of the commit before. Null in version 1. */
  readonly prev: string | null;
  /** SHA-256 of the canonical JSON of every other field. */
  readonly hash: string;
}

/** Pins a game's history up to one commit. */
export interface Receipt {
  readonly version: number;
  readonly hash: string;
}

export type UnhashedCommit = Omit<Commit, 'hash'>;

/** The text that a commit's hash is taken of. */
export function hashedText(commit: UnhashedCommit & { readonly hash?: string }): string {
  const { hash: _, ...hashed } = commit;
  return canonicalJson(hashed);
}

export function hashOf(commit: UnhashedCommit): string {
  return sha256Hex(hashedText(commit));
}

export function sealCommit(fields: Omit<UnhashedCommit, 'format'>): Commit {
  const unhashed = { format: FORMAT, ...fields };
  return { ...unhashed, hash: hashOf(unhashed) };
}

export function receiptOf({ version, hash }: Receipt): Receipt {
  return { version, hash };
}
