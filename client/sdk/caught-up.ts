// A fact is recorded first, and the standings follow it: at once, or when a job is tried again after a crash. An export
// that was taken between the two would accuse an honest operator.
import { nameHashOf } from '../../domain/challenge/seal.ts';
import { FairwheelError } from './errors.ts';
import { pause } from './http.ts';

const MOST_TRIES = 8;
const PAUSE_MS = 300;
/** A job has had at least five tries by then. */
const OVERDUE_MS = 10 * 60_000;

export interface Reading {
  /** The time of each fact that the standings have yet to follow. */
  readonly behind: readonly string[];
}

/**
 * Reads until the standings have caught up. `read` gives null if they changed while it read. Standings that are long
 * overdue are returned as they are, for the audit to report.
 */
export async function caughtUp<Read extends Reading>(read: () => Promise<Read | null>): Promise<Read> {
  let reading = await read();
  for (let tries = 1; tries < MOST_TRIES && reading?.behind.length !== 0; tries++) {
    await pause(tries * PAUSE_MS, undefined);
    reading = await read();
  }
  if (reading && (reading.behind.length === 0 || reading.behind.some(isOverdue))) return reading;
  throw new FairwheelError('busy', 'The standings have yet to follow a recent change. Try again in a minute.');
}

/** A time far in the future excuses nothing either. */
function isOverdue(at: string): boolean {
  return !(Math.abs(Date.now() - Date.parse(at)) < OVERDUE_MS);
}

interface Rename {
  readonly id: string;
  readonly nameHash: string | undefined;
  readonly at: string;
}

/** The times of those last renames that the standings do not show. */
export function renamesBehind(
  renames: readonly Rename[],
  standings: ReadonlyMap<string, { readonly name: string | null; readonly salt?: string | undefined }>,
): string[] {
  return [...new Map(renames.map((rename) => [rename.id, rename])).values()].flatMap(({ id, nameHash, at }) => {
    const { name, salt } = standings.get(id) ?? {};
    return name && salt && nameHashOf({ name, salt }) !== nameHash ? at : [];
  });
}
