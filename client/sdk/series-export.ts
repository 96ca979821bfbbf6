// A period of a series as the lines of its export.
import { AuditFault } from '../../domain/audit/fault.ts';
import { nameHashOf } from '../../domain/challenge/seal.ts';
import { CHALLENGE_LIMITS } from '../../domain/limits.ts';
import { challengesIn, checkSeriesFacts, type Named } from '../../domain/series/audit/facts.ts';
import type { SeriesFact, SeriesStanding } from '../../domain/series/schema.ts';
import type { ReplyOf } from '../../functions/api/replies.ts';
import { type Api, challengePath, seriesPath } from './api.ts';
import { exportLines } from './challenge-export.ts';
import { FairwheelError, hasCode } from './errors.ts';
import { pause } from './http.ts';

export interface SeriesProgress {
  /** Told how many of the period's challenges have been fetched whole, and how many entries. */
  readonly onProgress?: ((progress: { challenges: number; of: number; entries: number }) => void) | undefined;
}

const STANDINGS_A_PAGE = 200;
const MOST_FACTS = 1_000_000;
const MOST_TRIES = 8;
const PAUSE_MS = 300;

type Get = <Reply>(path: string, expect: string, query?: Record<string, string | number | undefined>) => Promise<Reply>;

interface Reading {
  readonly facts: readonly SeriesFact[];
  readonly seal: string | null;
  /** Those that are counted, and any that have closed and are not. */
  readonly named: readonly Named[];
  /** Null while they are being added up. */
  readonly standings: readonly SeriesStanding[] | null;
  /** Nothing is on its way from a fact to the standings. */
  readonly isSettled: boolean;
}

export async function* seriesLines(
  api: Api,
  id: string,
  token: string | undefined,
  period: string,
  onProgress: SeriesProgress['onProgress'],
): AsyncGenerator<object> {
  const get: Get = (path, expect, query) => api.get(path, expect, query, { token, keys: 'both' });
  let reading = await read(get, id, period);
  // What never settles is left for the audit to report.
  for (let tries = 1; tries < MOST_TRIES && !reading.isSettled; tries++) {
    await pause(tries * PAUSE_MS, undefined);
    reading = await read(get, id, period);
  }
  const { facts, seal, named, standings } = reading;
  if (standings === null) throw new FairwheelError('busy', 'The standings are being added up. Try again.');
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

async function read(get: Get, id: string, period: string): Promise<Reading> {
  const facts: SeriesFact[] = [];
  let page: ReplyOf<'seriesFacts'>;
  do {
    page = await get(`${seriesPath(id)}/log`, 'facts', { after: facts.length });
    if (facts.push(...page.facts) > MOST_FACTS) throw tooMany();
  } while (page.next !== null && page.facts.length > 0);
  const log = checkSeriesFacts(facts, id);
  if (log instanceof AuditFault) return { facts, seal: page.seal, named: [], standings: [], isSettled: true };
  const named: Named[] = [];
  for (const each of challengesIn(log, period))
    if (each.countedAt !== null || (await hasClosed(get, each.challengeId))) named.push(each);
  const standings = await standingsOf(get, id, period, log.state.totalsAt);
  const isSettled =
    standings !== null && named.every(({ countedAt }) => countedAt !== null) && namesMatch(standings, facts);
  return { facts, seal: page.seal, named, standings, isSettled };
}

function hasClosed(get: Get, challengeId: string): Promise<boolean> {
  return get<ReplyOf<'challenge'>>(challengePath(challengeId), 'challenge').then(
    ({ challenge }) => challenge.status === 'closed',
    (error) => hasCode(error, 'not-found') || Promise.reject(error),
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

/** A rename's fact is written a moment before its name. */
function namesMatch(standings: readonly SeriesStanding[], facts: readonly SeriesFact[]): boolean {
  const renamed = new Map(
    facts.flatMap(({ event }) => (event.type === 'MemberRenamed' ? [[event.memberId, event.nameHash]] : [])),
  );
  return standings.every(
    ({ memberId, name, salt }) =>
      !name || !salt || !renamed.has(memberId) || nameHashOf({ name, salt }) === renamed.get(memberId),
  );
}

function tooMany(): FairwheelError {
  return new FairwheelError('bad-reply', 'The backend lists more than any series has.');
}
