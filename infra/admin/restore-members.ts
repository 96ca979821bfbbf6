// A series' log says whose name was erased and whose code was stopped. No row comes back with either.
import pMap from 'p-map';
import { type Item, storedJson, textOf } from '../../functions/adapters/dynamodb/item.ts';
import { type KindName, kindOf } from '../../functions/adapters/dynamodb/kinds.ts';
import type { Joined, RowValues, StoredMember } from '../../functions/adapters/dynamodb/rows.ts';
import { type LoadedSeries, SERIES_LOG } from '../../functions/adapters/dynamodb/series-log.ts';
import type { SavedSeries } from './backup.ts';
import { folded } from './folded.ts';
import { factsOf, loadSeries, wholeSeries } from './series-log.ts';
import { type AdminTables, CONCURRENCY, damageIn, storesOf, UNHURRIED } from './tables.ts';

const NAMELESS = { name: null, salt: undefined, ref: undefined, proposed: undefined };

function withValue(item: Item, value: Joined): Item {
  return { ...item, json: { S: JSON.stringify(value) } };
}

function isErased(series: LoadedSeries | null, memberId: string, member: StoredMember | null): boolean {
  const { removed = [], erasedAt = 0 }: Partial<LoadedSeries['state']> = series?.state ?? {};
  return removed.includes(memberId) || member?.name === null || (member?.since ?? 0) < erasedAt;
}

/**
 * A series' rows that may come back, in batches to be written in turn. A member's user and claims come before their
 * row, so one that is missing for a member who is there was removed on purpose.
 */
export async function seriesRowsToRestore(live: AdminTables, { id, log, records }: SavedSeries): Promise<Item[][]> {
  const ofKind = (kind: KindName): Item[] => records.filter((item) => kindOf('records', item) === kind);
  const own = await wholeSeries(live, id);
  const series = own && own.state.version > log.length ? own : folded(SERIES_LOG, id, log);
  const linkedAt = new Map(
    factsOf(series).flatMap(({ event, version }) => (event.type === 'LinkGiven' ? [[event.memberId, version]] : [])),
  );
  const isStopped = (memberId: string, member: StoredMember): boolean =>
    series?.state.removed.includes(memberId) || (member.linkedAt ?? 0) < (linkedAt.get(memberId) ?? 0);
  const there = new Map(
    (await storesOf(live).rows('members').take(id, UNHURRIED)).map(({ key, value }) => [key, value]),
  );
  const members = new Map(there);
  const missing = ofKind('members').flatMap((item) => {
    const [memberId, saved] = [textOf(item, 'sk'), storedJson<StoredMember>(item, 'json')];
    if (there.has(memberId)) return [];
    const member = {
      ...saved,
      ...(isErased(series, memberId, saved) && NAMELESS),
      // The job that follows a new link fills it in.
      ...(isStopped(memberId, saved) && { tokenHash: '' }),
    };
    members.set(memberId, member);
    return [withValue(item, member)];
  });
  const codes = ofKind('memberCodes').filter((item) => {
    const { memberId } = storedJson<RowValues['memberCodes']>(item, 'json');
    const member = members.get(memberId);
    return member && textOf(item, 'pk').endsWith(member.codeHash) && !isStopped(memberId, member);
  });
  const claims = ofKind('names').filter((item) => {
    const { entrantId, isShared } = storedJson<RowValues['names']>(item, 'json');
    const member = members.get(entrantId) ?? null;
    const isFreed = isShared ? (member?.since ?? 0) < (series?.state.erasedAt ?? 0) : !member?.name;
    return !there.has(entrantId) && !isFreed;
  });
  return [
    ofKind('traces').filter((item) => !there.has(storedJson<RowValues['memberCodes']>(item, 'json').memberId)),
    [...ofKind('memberUsers').filter((item) => !there.has(textOf(item, 'sk'))), ...claims, ...codes],
    [...missing, ...(['bank', 'seriesChallenges', 'places', 'challengeCodes'] as const).flatMap(ofKind)],
  ];
}

/** A challenge's rows, less the names that its series has erased. */
export async function lessErasedNames(live: AdminTables, seriesId: string, records: readonly Item[]): Promise<Item[]> {
  const loaded = await loadSeries(live, seriesId).catch(damageIn);
  const series = loaded === 'damaged' ? null : loaded;
  const members = storesOf(live).rows('members');
  const restorable = async (item: Item): Promise<Item> => {
    if (kindOf('records', item) !== 'roster') return item;
    const memberId = textOf(item, 'sk');
    return isErased(series, memberId, await members.get(seriesId, memberId, UNHURRIED))
      ? withValue(item, { ...storedJson<Joined>(item, 'json'), ...NAMELESS })
      : item;
  };
  return pMap(records, restorable, { concurrency: CONCURRENCY });
}
