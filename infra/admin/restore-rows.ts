// Rows change in place, and a restore overwrites none. So it must tell when the live ones cannot stand for the backup's.
import { isDeepStrictEqual } from 'node:util';
import { CHALLENGE_LOG } from '../../functions/adapters/dynamodb/challenge-log.ts';
import { type Item, storedJson, textOf } from '../../functions/adapters/dynamodb/item.ts';
import { kindOf } from '../../functions/adapters/dynamodb/kinds.ts';
import type { Entrant, RowValues } from '../../functions/adapters/dynamodb/rows.ts';
import type { SavedLog } from './backup.ts';
import { folded } from './folded.ts';
import { lessErasedNames, seriesRowsToRestore } from './restore-members.ts';
import { type AdminTables, itemsOf } from './tables.ts';

function rowsIn<Kind extends 'roster' | 'members' | 'notes'>(
  kind: Kind,
  items: readonly Item[],
): Map<string, RowValues[Kind]> {
  const own = items.filter((item) => kindOf('records', item) === kind);
  return new Map(own.map((item) => [textOf(item, 'sk'), storedJson(item, 'json')]));
}

/** Whether the backup knows of an erasure, a rename or an entrant that the live rows cannot take in. */
export async function rowsDiffer(live: AdminTables, saved: SavedLog, liveLog: readonly Item[]): Promise<boolean> {
  if (saved.type === 'game') {
    const notes = rowsIn('notes', await itemsOf(live, 'notes', saved.id));
    return [...rowsIn('notes', saved.records)].some(
      ([key, { users }]) => users.length < (notes.get(key)?.users.length ?? 0),
    );
  }
  if (saved.type === 'series') {
    const members = rowsIn('members', await itemsOf(live, 'members', saved.id));
    return [...rowsIn('members', saved.records)].some(([id, member]) => isLater(member, members.get(id)));
  }
  const [theirs, ours] = [rowsIn('roster', saved.records), rowsIn('roster', await itemsOf(live, 'roster', saved.id))];
  if ([...theirs].some(([id, entrant]) => isLater(entrant, ours.get(id)))) return true;
  // A seal holds the entrants that there were when closing began, and can take no more.
  const [theirStage, ourStage] = [saved.log, liveLog].map((log) => folded(CHALLENGE_LOG, saved.id, log)?.state.stage);
  if (!theirStage || !ourStage || (theirStage === 'set') === (ourStage === 'set')) return false;
  const [open, sealed] = theirStage === 'set' ? [theirs, ours] : [ours, theirs];
  return [...open.keys()].some((id) => !sealed.has(id));
}

type Person = Omit<Entrant, 'gameId'>;

function isLater(entrant: Person, than: Person | undefined): boolean {
  if (than === undefined || than.name === null || than.name === entrant.name) return false;
  const rename = entrant.renames?.at(-1);
  return (
    entrant.name === null ||
    (entrant.version ?? 0) > (than.version ?? 0) ||
    (rename !== undefined && !than.renames?.some((each) => isDeepStrictEqual(each, rename)))
  );
}

/**
 * The backup's rows that may come back, in batches to be written in turn. Traces come before what they lead to. Claims
 * come before the roster, so one that is missing for somebody on the live roster was freed on purpose. Its hosts
 * are left to `restoreHosts`.
 */
export async function rowsToRestore(live: AdminTables, saved: SavedLog, isWhole: boolean): Promise<Item[][]> {
  if (saved.type === 'series') return seriesRowsToRestore(live, saved);
  const { type, id } = saved;
  const seriesId = saved.type === 'challenge' && saved.seriesId;
  const records = seriesId ? await lessErasedNames(live, seriesId, saved.records) : saved.records;
  const ofKind = (kind: string): Item[] => records.filter((item) => kindOf('records', item) === kind);
  const roster = rowsIn('roster', type === 'challenge' ? await itemsOf(live, 'roster', id) : []);
  const claims = ofKind('names').filter((item) => !roster.has(storedJson<RowValues['names']>(item, 'json').entrantId));
  // Where a game is whole and has its notes, a trace that is missing is that of somebody who was forgotten.
  const isIntact = type === 'game' && isWhole && (await itemsOf(live, 'notes', id)).length > 0;
  const others = records.filter((item) => !['traces', 'names', 'hosts'].includes(kindOf('records', item) ?? ''));
  return [isIntact ? [] : ofKind('traces'), claims, others];
}
