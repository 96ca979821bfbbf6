// A name is one entrant's, unless all who have it are told apart by an id.
// It is claimed as a row for each way that it looks, and the rows hold only hashes.

import { challengeEditionOf } from '../../domain/challenge/editions.ts';
import { sha256Hex } from '../../domain/model/hash.ts';
import { type Refusal, refuse } from '../../domain/refusal.ts';
import { looksOf, showsAsNothing } from '../../domain/text/look-alikes.ts';
import type { LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import type { Owner } from '../adapters/dynamodb/item.ts';
import type { Entrant, RowValues } from '../adapters/dynamodb/rows.ts';
import type { Rows } from '../adapters/dynamodb/stores.ts';

/** A claim whose request died before its entrant reached the roster is free again after this. */
const ABANDONED_MS = 15_000;

function keysOf(challengeId: string, name: string): string[] {
  return looksOf(name).map((look, way) => sha256Hex(`${challengeId}:${way}:${look}`).slice(0, 32));
}

export interface Claimant extends Pick<Entrant, 'hasId'> {
  readonly entrantId: string;
  /** That of the rename that needs the name, or 0. */
  readonly version: number;
}

/** Racers claim in the same order, so one gets every row. */
export async function claimName(
  rows: Rows,
  challenge: LoadedChallenge,
  claimant: Claimant,
  name: string,
  signal: AbortSignal,
): Promise<Refusal | null> {
  const { entrantId, version, hasId } = claimant;
  if (showsAsNothing(name)) return refuse('blank-field', { field: 'name' });
  const own = { ...claimant, claimedAt: Date.now() };
  for (const key of keysOf(challenge.id, name)) {
    for (;;) {
      const claim = await rows('names').putOnce(challenge, key, own, signal);
      if (claim.entrantId === entrantId && (claim.version ?? 0) >= version) break;
      const isAnothers = claim.entrantId !== entrantId && !(await isAbandoned(rows, challenge, claim, signal));
      if (isAnothers && !(hasId && claim.hasId)) {
        await releaseName(rows, challenge.id, entrantId, name, signal, version);
        return refuse('name-in-challenge', { field: 'name' });
      }
      const next = isAnothers ? { ...claim, isShared: true as const } : own;
      if (claim.isShared || (await rows('names').swap(challenge, key, claim, next, signal))) break;
    }
  }
  return null;
}

async function isAbandoned(
  rows: Rows,
  { id: challengeId, state }: LoadedChallenge,
  claim: RowValues['names'],
  signal: AbortSignal,
): Promise<boolean> {
  if (claim.isShared) return false;
  if (challengeEditionOf(state.terms).removesWholly && state.removed.includes(claim.entrantId)) return true;
  const isOld = claim.claimedAt + ABANDONED_MS < Date.now();
  return isOld && (await rows('roster').get(challengeId, claim.entrantId, signal)) === null;
}

/** Frees the entrant's own claims on a name, unless their name on the roster needs them, or a rename after `upTo` does. */
export async function releaseName(
  rows: Rows,
  challengeId: string,
  entrantId: string,
  name: string,
  signal: AbortSignal,
  upTo = Infinity,
): Promise<void> {
  const kept = (await rows('roster').get(challengeId, entrantId, signal))?.name;
  const needed = kept ? keysOf(challengeId, kept) : [];
  for (const key of keysOf(challengeId, name).filter((each) => !needed.includes(each))) {
    const claim = await rows('names').get(challengeId, key, signal);
    if (claim?.entrantId === entrantId && !claim.isShared && (claim.version ?? 0) <= upTo)
      await rows('names').remove(challengeId, key, signal, claim);
  }
}

/** Frees all that an entrant has claimed, for when their names are no longer known. It reads every claim. */
export async function releaseEveryName(
  rows: Rows,
  challengeId: string,
  entrantId: string,
  signal: AbortSignal,
): Promise<void> {
  for await (const { key, value } of rows('names').list(challengeId, signal))
    if (value.entrantId === entrantId) await rows('names').remove(challengeId, key, signal, value);
}

/** An erased name stays erased, whatever ruling from before `version` is sent again. Returns the row as it was. */
export function eraseName(
  rows: Rows,
  challenge: Owner,
  entrantId: string,
  version: number,
  signal: AbortSignal,
): Promise<Entrant | null> {
  const erased = (was: Entrant): Entrant => ({
    ...was,
    name: null,
    salt: undefined,
    ref: undefined,
    proposed: undefined,
    userId: undefined,
    version: Math.max(version, was.version ?? 0),
  });
  return rows('roster').update(challenge, entrantId, erased, signal);
}
