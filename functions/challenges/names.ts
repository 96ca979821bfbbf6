// A name is one entrant's, unless all who have it are told apart by an id.
// It is claimed as a row for each way that it looks, and the rows hold only hashes.

import { sha256Hex } from '../../domain/model/hash.ts';
import { type Refusal, refuse } from '../../domain/refusal.ts';
import { looksOf, showsAsNothing } from '../../domain/text/look-alikes.ts';
import type { Joined, RowValues } from '../adapters/dynamodb/rows.ts';
import type { Rows } from '../adapters/dynamodb/stores.ts';
import type { People, Roll } from './roll.ts';

/** A claim whose request died before its entrant reached the roster is free again after this. */
const ABANDONED_MS = 15_000;

function keysOf(ownerId: string, name: string): string[] {
  return looksOf(name).map((look, way) => sha256Hex(`${ownerId}:${way}:${look}`).slice(0, 32));
}

export interface Claimant extends Pick<Joined, 'hasId'> {
  readonly entrantId: string;
  /** That of the rename that needs the name, or 0. */
  readonly version: number;
}

/** Racers claim in the same order, so one gets every row. */
export async function claimName(
  rows: Rows,
  roll: Roll,
  claimant: Claimant,
  name: string,
  signal: AbortSignal,
): Promise<Refusal | null> {
  const { entrantId, version, hasId } = claimant;
  if (showsAsNothing(name)) return refuse('blank-field', { field: 'name' });
  const own = { ...claimant, claimedAt: Date.now() };
  for (const key of keysOf(roll.id, name)) {
    for (;;) {
      const claim = await rows('names').putOnce(roll, key, own, signal);
      if (claim.entrantId === entrantId && (claim.version ?? 0) >= version) break;
      const isAnothers = claim.entrantId !== entrantId && !(await isAbandoned(rows, roll, claim, signal));
      if (isAnothers && !(hasId && claim.hasId)) {
        await releaseName(rows, roll, entrantId, name, signal, version);
        return refuse('name-in-challenge', { field: 'name' });
      }
      const next = isAnothers ? { ...claim, isShared: true as const } : own;
      if (claim.isShared || (await rows('names').swap(roll, key, claim, next, signal))) break;
    }
  }
  return null;
}

async function isAbandoned(
  rows: Rows,
  { id, people, freed }: Roll,
  claim: RowValues['names'],
  signal: AbortSignal,
): Promise<boolean> {
  if (claim.isShared) return false;
  if (freed.includes(claim.entrantId)) return true;
  const isOld = claim.claimedAt + ABANDONED_MS < Date.now();
  return isOld && (await rows(people).get(id, claim.entrantId, signal)) === null;
}

/** Frees the entrant's own claims on a name, unless their name on the roster needs them, or a rename after `upTo` does. */
export async function releaseName(
  rows: Rows,
  { id: ownerId, people }: People,
  entrantId: string,
  name: string,
  signal: AbortSignal,
  upTo = Infinity,
): Promise<void> {
  const kept = (await rows(people).get(ownerId, entrantId, signal))?.name;
  const needed = kept ? keysOf(ownerId, kept) : [];
  for (const key of keysOf(ownerId, name).filter((each) => !needed.includes(each))) {
    const claim = await rows('names').get(ownerId, key, signal);
    if (claim?.entrantId === entrantId && !claim.isShared && (claim.version ?? 0) <= upTo)
      await rows('names').remove(ownerId, key, signal, claim);
  }
}

/** Frees all that an entrant has claimed, for when their names are no longer known. It reads every claim. */
export async function releaseEveryName(
  rows: Rows,
  ownerId: string,
  entrantId: string,
  signal: AbortSignal,
): Promise<void> {
  for await (const { key, value } of rows('names').list(ownerId, signal))
    if (value.entrantId === entrantId) await rows('names').remove(ownerId, key, signal, value);
}

/** An erased name stays erased, whatever ruling from before `version` is sent again. Returns the row as it was. */
export function eraseName(
  rows: Rows,
  roll: People,
  entrantId: string,
  version: number,
  signal: AbortSignal,
): Promise<Joined | null> {
  const erased = <Row extends Joined>(was: Row): Row => ({
    ...was,
    name: null,
    salt: undefined,
    ref: undefined,
    proposed: undefined,
    userId: undefined,
    version: Math.max(version, was.version ?? 0),
  });
  return rows(roll.people).update(roll, entrantId, erased, signal);
}
