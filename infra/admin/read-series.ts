// Reads a series that may be in use. Its challenges are read before it, so that every entrant is among its members.
import { isDeepStrictEqual } from 'node:util';
import pMap from 'p-map';
import { type Item, storedJson } from '../../functions/adapters/dynamodb/item.ts';
import { type KindName, kindOf, partitionOf, rowKey } from '../../functions/adapters/dynamodb/kinds.ts';
import type { StoredMember } from '../../functions/adapters/dynamodb/rows.ts';
import { SERIES_LOG } from '../../functions/adapters/dynamodb/series-log.ts';
import { userHash } from '../../functions/games/users.ts';
import type { Saved, SavedSeries, Withdrawal } from './backup.ts';
import { folded } from './folded.ts';
import { MOST_READINGS, readChallengeWithEntries, recordsOf } from './read-logs.ts';
import { countedVersions, factsOf, isBeingDeleted, loadSeries } from './series-log.ts';
import { itemsAt, type Source } from './source.ts';
import { CONCURRENCY, damageIn, itemsOf, storesOf, UNHURRIED } from './tables.ts';

/** A member's user, name and place are written before their row, and so are read after it. */
const ROWS: readonly KindName[] = ['bank', 'seriesChallenges', 'hosts', 'members', 'memberUsers', 'names', 'places'];

/** One of its challenges as it was saved: its version, and how many lines came before it. */
interface Reading {
  readonly id: string;
  readonly version: number;
  readonly after: number;
}

/**
 * A challenge that was set meanwhile is read too. One that was counted at a later version than was saved is withdrawn,
 * with all after it, and read again. The open ones are read last, so that this repeats little.
 */
export async function* readSeriesWithChallenges(source: Source, id: string): AsyncGenerator<Saved | Withdrawal> {
  const read: Reading[] = [];
  let lines = 0;
  for (let readings = 0; readings < MOST_READINGS; readings++) {
    for (const challengeId of await challengesOf(source, id)) {
      if (read.some((each) => each.id === challengeId)) continue;
      const after = lines;
      let version = 0;
      for await (const line of readChallengeWithEntries(source, challengeId)) {
        if (line.type === 'challenge') version = line.log.length;
        lines++;
        yield line;
      }
      read.push({ id: challengeId, version, after });
    }
    const series = await readSeries(source, id);
    const counted = countedVersions(factsOf(series && folded(SERIES_LOG, id, series.log)));
    const isStale = ({ id: challengeId, version }: Reading): boolean =>
      series === null || (version > 0 && version < (counted.get(challengeId) ?? 0));
    const stale = read.find(isStale);
    if (stale) {
      read.splice(read.indexOf(stale));
      if (lines > stale.after) yield { type: 'withdrawal', count: lines++ - stale.after };
    }
    if (series === null) return;
    const isAllRead = (await challengesOf(source, id)).every((challengeId) =>
      read.some((each) => each.id === challengeId),
    );
    // A ruling changes rows after its fact, so the rows must not be ahead of the log.
    if (isAllRead && isDeepStrictEqual(series.log, await itemsOf(source, 'seriesFacts', id))) return yield series;
  }
  throw new Error(`The series ${id} changed each of the ${MOST_READINGS} times that it was read. Try again.`);
}

async function challengesOf(source: Source, id: string): Promise<string[]> {
  if (source.lacksRecords) return [];
  const series = await loadSeries(source, id).catch(damageIn);
  const open = new Set(series === 'damaged' ? [] : series?.state.pending.map(({ challengeId }) => challengeId));
  return (await storesOf(source).rows('seriesChallenges').take(id, UNHURRIED))
    .map(({ key }) => key)
    .sort((one, other) => Number(open.has(one)) - Number(open.has(other)));
}

/** With its members' codes, and the traces without which they could not be forgotten. */
export async function readSeries(source: Source, id: string): Promise<SavedSeries | null> {
  const log = source.lacksRecords ? [] : await itemsOf(source, 'seriesFacts', id);
  if (log.length === 0 || isBeingDeleted(log)) return null;
  const secrets = await itemsAt(source, 'secrets', [partitionOf('seriesSecrets', id)]);
  const own = await recordsOf(source, ROWS, id);
  const ofKind = (kind: KindName): Item[] => own.filter((item) => kindOf('records', item) === kind);
  const code = folded(SERIES_LOG, id, log.slice(0, 1))?.state.about.code;
  const users = new Set(ofKind('memberUsers').map((item) => userHash(storedJson(item, 'json'))));
  const keys = [
    ...(code ? [rowKey('challengeCodes', code, 'challenge')] : []),
    ...ofKind('members').map((item) =>
      rowKey('memberCodes', storedJson<StoredMember>(item, 'json').codeHash, 'member'),
    ),
    ...[...users].map((user) => rowKey('traces', user, id)),
  ];
  const others = await pMap(keys, (key) => itemsAt(source, 'records', [key]), { concurrency: CONCURRENCY });
  return { type: 'series', id, log, secrets, records: [...others.flat(), ...own] };
}
