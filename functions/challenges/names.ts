// A name is one entrant's. It is claimed as a row for each way that it looks, and the rows hold only hashes.

import { sha256Hex } from '../../domain/model/hash.ts';
import { badField } from '../../domain/refusal.ts';
import { looksOf, showsAsNothing } from '../../domain/text/look-alikes.ts';
import type { Entrant, Shelves } from '../adapters/dynamodb/shelves.ts';
import { type Problem, problem } from '../api/problems.ts';
import type { LoadedChallenge } from './load.ts';

/** A claim whose request died before its entrant reached the roster is free again after this. */
const ABANDONED_MS = 15_000;

function keysOf(challengeId: string, name: string): string[] {
  return looksOf(name).map((look, way) => sha256Hex(`${challengeId}:${way}:${look}`).slice(0, 32));
}

/** Racers claim in the same order, so one of them gets every row. */
export async function claimName(
  shelves: Shelves,
  { state, expires }: LoadedChallenge,
  entrantId: string,
  name: string,
  signal: AbortSignal,
): Promise<Problem | null> {
  if (showsAsNothing(name)) return badField('name', 'must not be blank');
  const value = { entrantId, claimedAt: Date.now() };
  for (const key of keysOf(state.id, name)) {
    const held = await shelves.names.putOnce(state.id, { key, value, expires }, signal);
    if (held.entrantId === entrantId) continue;
    const isAbandoned =
      held.claimedAt + ABANDONED_MS < Date.now() &&
      (await shelves.roster.get(state.id, held.entrantId, signal)) === null;
    if (isAbandoned && (await shelves.names.swap(state.id, held, { key, value, expires }, signal))) continue;
    await releaseName(shelves, state.id, entrantId, name, signal);
    return problem('name-taken', 'Somebody has entered under that name, or one that looks like it.', 'name');
  }
  return null;
}

/** Frees the entrant's own rows of a name, except those that the name which they have on the roster needs. */
export async function releaseName(
  { names, roster }: Shelves,
  challengeId: string,
  entrantId: string,
  name: string,
  signal: AbortSignal,
): Promise<void> {
  const kept = (await roster.get(challengeId, entrantId, signal))?.name;
  const needed = kept ? keysOf(challengeId, kept) : [];
  for (const key of keysOf(challengeId, name).filter((each) => !needed.includes(each))) {
    const held = await names.get(challengeId, key, signal);
    if (held?.entrantId === entrantId) await names.remove(challengeId, key, signal, held);
  }
}

/** Changes an entrant's row, whatever else is changing it, and returns the row as it was. */
export async function amendEntrant(
  { roster }: Shelves,
  { state, expires }: LoadedChallenge,
  entrantId: string,
  change: Partial<Entrant>,
  signal: AbortSignal,
): Promise<Entrant | null> {
  for (;;) {
    const was = await roster.get(state.id, entrantId, signal);
    if (
      was === null ||
      (await roster.swap(state.id, was, { key: entrantId, value: { ...was, ...change }, expires }, signal))
    )
      return was;
  }
}
