// A period of a series as the lines of its export.
import { AuditFault } from '../../domain/audit/fault.ts';
import { CHALLENGE_LIMITS } from '../../domain/limits.ts';
import { challengesIn, checkSeriesFacts, type Named } from '../../domain/series/audit/facts.ts';
import type { SeriesFact, SeriesStanding } from '../../domain/series/schema.ts';
import type { ReplyOf } from '../../functions/api/replies.ts';
import { type Api, challengePath, seriesPath } from './api.ts';
import { caughtUp, type Reading, renamesBehind } from './caught-up.ts';
import { exportLines } from './challenge-export.ts';
import { FairwheelError, hasCode } from './errors.ts';

export interface SeriesProgress {
  /** Told how many of the period's challenges have been fetched whole, and how many entries. */
  readonly onProgress?: ((progress: { challenges: number; of: number; entries: number }) => void) | undefined;
}

const STANDINGS_A_PAGE = 200;
const MOST_FACTS = 1_000_000;
const LONG_AGO = '1970-01-01T00:00:00.000Z';

type Get = <Reply>(path: string, expect: string, query?: Record<string, string | number | undefined>) => Promise<Reply>;

interface Period extends Reading {
  readonly facts: readonly SeriesFact[];
  readonly seal: string | null;
  /** Those that are counted, and any that have closed and are not. */
  readonly named: readonly Named[];
  readonly standings: readonly SeriesStanding[];
}

export async function* seriesLines(
  api: Api,
  id: string,
  token: string | undefined,
  period: string,
  onProgress: SeriesProgress['onProgress'],
): AsyncGenerator<object> {
  const get: Get = (path, expect, query) => api.get(path, expect, query, { token, keys: 'both' });
  const { facts, seal, named, standings } = await caughtUp(() => read(get, id, period));
  yield { series: facts, seal, keys: await api.keys(), period };
  for (const member of standings) yield { member };
  let entries = 0;
  for (const [challenges, { challengeId }] of named.entries()) {
    const before = entries;
    onProgress?.({ challenges, of: named.length, entries });
    try {
      yield* exportLines(api, challengeId, token, (done) => {
        entries = before + done;
        onProgress?.({ challenges, of: named.length, entries });
      });
    } catch (error) {
      // One that is counted and gone is the operator's fault, which the audit must get to see.
      if (hasCode(error, 'unauthorized', 'forbidden')) yield { withheld: challengeId };
      else if (!hasCode(error, 'not-found', 'not-allowed-now')) throw error;
    }
  }
  onProgress?.({ challenges: named.length, of: named.length, entries });
}

/** Null while the standings are being added up, or if they changed as they were read. */
async function read(get: Get, id: string, period: string): Promise<Period | null> {
  const facts: SeriesFact[] = [];
  let page: ReplyOf<'seriesFacts'>;
  do {
    page = await get(`${seriesPath(id)}/log`, 'facts', { after: facts.length });
    if (facts.push(...page.facts) > MOST_FACTS) throw tooMany();
  } while (page.next !== null && page.facts.length > 0);
  const log = checkSeriesFacts(facts, id);
  if (log instanceof AuditFault) return { facts, seal: page.seal, named: [], standings: [], behind: [] };
  const named: Named[] = [];
  const uncounted: string[] = [];
  for (const each of challengesIn(log, period)) {
    const closedAt = each.countedAt === null ? await closeOf(get, each.challengeId) : null;
    if (closedAt !== null) uncounted.push(closedAt);
    if (closedAt !== null || each.countedAt !== null) named.push(each);
  }
  const standings = await standingsOf(get, id, period, log.state.totalsAt);
  // A rename changes the standings, and not the version that they are as of.
  const later = await get<ReplyOf<'seriesFacts'>>(`${seriesPath(id)}/log`, 'facts', { after: facts.length });
  if (standings === null || later.facts.some(({ event }) => event.type === 'MemberRenamed')) return null;
  const renames = facts.flatMap(({ event, at }) =>
    event.type === 'MemberRenamed' ? { id: event.memberId, nameHash: event.nameHash, at } : [],
  );
  const misnamed = renamesBehind(renames, new Map(standings.map((row) => [row.memberId, row])));
  return { facts, seal: page.seal, named, standings, behind: [...uncounted, ...misnamed] };
}

/** Null unless it has closed. */
function closeOf(get: Get, challengeId: string): Promise<string | null> {
  return get<ReplyOf<'challenge'>>(challengePath(challengeId), 'challenge').then(
    ({ challenge }) => (challenge.status === 'closed' ? challenge.closesAt : null),
    // One that is gone will never be counted.
    (error) => (hasCode(error, 'not-found') ? LONG_AGO : Promise.reject(error)),
  );
}

/** Null unless every page is as of this version. */
async function standingsOf(get: Get, id: string, period: string, asOf: number): Promise<SeriesStanding[] | null> {
  const rows: SeriesStanding[] = [];
  for (let after: string | undefined, pages = 0; pages <= CHALLENGE_LIMITS.entrants / STANDINGS_A_PAGE; pages++) {
    const query = { period, limit: STANDINGS_A_PAGE, after };
    const page = await get<ReplyOf<'seriesStandings'>>(`${seriesPath(id)}/standings`, 'standings', query);
    if (page.asOf !== asOf) return null;
    rows.push(...page.standings);
    if (page.next === null) return rows;
    after = page.next;
  }
  throw tooMany();
}

function tooMany(): FairwheelError {
  return new FairwheelError('bad-reply', 'The backend lists more than any series has.');
}
