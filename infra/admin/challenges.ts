// Finds challenges and series, and the way back into one for a host who has lost it.
import pMap from 'p-map';
import type { Challenge } from '../../domain/challenge/schema.ts';
import { viewOfChallenge } from '../../domain/challenge/view.ts';
import { nextTurn } from '../../domain/series/calendar.ts';
import { puzzlesEach, puzzlesLeft } from '../../domain/series/log.ts';
import { nameKey } from '../../domain/text/plain.ts';
import { ChallengeSecretStore } from '../../functions/adapters/dynamodb/challenge-secrets.ts';
import { codeIn } from '../../functions/adapters/dynamodb/join-codes.ts';
import { Places } from '../../functions/adapters/dynamodb/places.ts';
import { ALL } from '../../functions/adapters/dynamodb/rows.ts';
import { SeriesSecretStore } from '../../functions/adapters/dynamodb/series-secrets.ts';
import type { ReplyOf } from '../../functions/api/replies.ts';
import { tokenFor } from '../../functions/http/tokens.ts';
import { loadSeries, seriesOfChallenge } from './series-log.ts';
import {
  type AdminTables,
  CONCURRENCY,
  challengeIds,
  damageIn,
  seriesIds,
  storesOf,
  tableOf,
  UNHURRIED,
} from './tables.ts';

interface Known extends Pick<Challenge, 'title' | 'code' | 'opensAt'> {
  readonly status: Challenge['status'] | ReplyOf<'series'>['series']['status'];
  readonly createdAt: string;
  /** Null for a series that has no last day. */
  readonly closesAt: string | null;
  /** A series' members. */
  readonly entrants: number;
}

/** `deleting` is a delete that was interrupted. `damaged` is a log that cannot be folded. */
type Unknown = { readonly status: 'deleting' | 'damaged' } & Readonly<Record<Exclude<keyof Known, 'status'>, null>>;

export type ChallengeSummary = (Known | Unknown) & {
  readonly kind: 'challenge' | 'series';
  readonly id: string;
  /** The series that a challenge was made for. */
  readonly seriesId?: string | undefined;
  /** The accounts that host it. */
  readonly hosts: readonly { readonly id: string; readonly name: string }[];
};

export interface ChallengeFilter {
  /** Part of a title, in any case. */
  readonly title?: string;
  /** The id of an account that hosts it. */
  readonly account?: string;
}

const UNKNOWN = { title: null, code: null, createdAt: null, opensAt: null, closesAt: null, entrants: null };

/** Oldest first. */
export async function listChallenges(
  tables: AdminTables,
  { title = '', account }: ChallengeFilter,
): Promise<ChallengeSummary[]> {
  const few = { concurrency: CONCURRENCY };
  const series = await pMap(await seriesIds(tables), (id) => summaryOf(tables, 'series', id), few);
  const challenges = await pMap(await challengeIds(tables), (id) => summaryOf(tables, 'challenge', id), few);
  return [...series, ...challenges]
    .filter((each) => nameKey(each.title ?? '').includes(nameKey(title)))
    .filter(({ hosts }) => account === undefined || hosts.some(({ id }) => id === account))
    .sort((one, other) => (one.createdAt ?? '').localeCompare(other.createdAt ?? ''));
}

async function summaryOf(tables: AdminTables, kind: ChallengeSummary['kind'], id: string): Promise<ChallengeSummary> {
  const { rows } = storesOf(tables);
  const accountIds = (await rows('hosts').take(id, UNHURRIED)).map(({ key }) => key);
  const accounts = await pMap(accountIds, async (accountId) => {
    const stored = await rows('accounts').get(ALL, accountId, UNHURRIED);
    return stored?.keyHash ? [{ id: accountId, name: stored.name }] : [];
  });
  const known = (await (kind === 'series' ? knownOfSeries : knownOf)(tables, id).catch(damageIn)) ?? 'deleting';
  const about: Known | Unknown = typeof known === 'string' ? { ...UNKNOWN, status: known } : known;
  const seriesId = await seriesOfChallenge(tables, id);
  return { kind, id, ...(seriesId && { seriesId }), ...about, hosts: accounts.flat() };
}

async function knownOf(tables: AdminTables, id: string): Promise<Known | null> {
  const { challengeLog } = storesOf(tables);
  const challenge = await challengeLog.load(id, UNHURRIED);
  if (challenge === null) return null;
  const { state } = challenge;
  const [first = challenge] = await challengeLog.between(challenge, 1, 1, UNHURRIED);
  const entered = state.sealed?.entries ?? (await new Places(tableOf(tables, 'records')).taken(id, UNHURRIED));
  const { title, code, status, opensAt, closesAt, entrants } = viewOfChallenge(
    state,
    state.about,
    { entered, finished: 0 },
    Date.now(),
  );
  return { title, code, createdAt: first.commit.at, opensAt, closesAt, entrants, status };
}

async function knownOfSeries(tables: AdminTables, id: string): Promise<Known | null> {
  const state = (await loadSeries(tables, id))?.state;
  if (state === undefined) return null;
  const { terms, about, createdAt, removed, isEnded } = state;
  const turn = isEnded ? null : nextTurn(state, Date.now());
  const isWaiting = turn !== null && puzzlesLeft(state) < puzzlesEach(terms);
  return {
    title: terms.title,
    code: about.code,
    createdAt,
    opensAt: createdAt,
    closesAt: terms.endsAt,
    entrants: (await new Places(tableOf(tables, 'records')).taken(id, UNHURRIED)) - removed.length,
    status: isEnded || (terms.schedule && !turn) ? 'ended' : isWaiting ? 'waiting' : 'running',
  };
}

/** The token that its host was given. It derives from the challenge's or the series' secrets, so nothing is written. */
export async function lostHostToken(tables: AdminTables, idOrCode: string): Promise<{ id: string; hostToken: string }> {
  const { challengeLog, rows } = storesOf(tables);
  const code = codeIn(idOrCode);
  const id = /^[\da-f]{32}$/.test(idOrCode)
    ? idOrCode
    : code && (await rows('challengeCodes').get(code, 'challenge', UNHURRIED));
  if (id && (await loadSeries(tables, id).catch(damageIn))) {
    const secrets = await new SeriesSecretStore(tableOf(tables, 'secrets')).find(id, UNHURRIED);
    if (!secrets) throw new Error(`The series ${id} has lost its secrets. Restore it from a backup.`);
    return { id, hostToken: tokenFor(secrets.key, { role: 'challenge-host' }) };
  }
  const challenge = id && (await challengeLog.load(id, UNHURRIED).catch(damageIn));
  if (!id || !challenge) throw new Error(`There is no challenge ${idOrCode}. "admin challenges" gives each one's id.`);
  const store = new ChallengeSecretStore(tableOf(tables, 'secrets'));
  const secrets = challenge !== 'damaged' && (await store.of(id, challenge.state.terms, UNHURRIED));
  if (!secrets) throw new Error(`The challenge ${id} is damaged, or has lost its secrets. Restore it from a backup.`);
  return { id, hostToken: tokenFor(secrets.key, { role: 'challenge-host' }) };
}
