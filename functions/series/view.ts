// A series, and its challenges, as one visitor sees them.
import pMap from 'p-map';
import { statusAt } from '../../domain/challenge/log.ts';
import { monthAndWeek, nextTurn } from '../../domain/series/calendar.ts';
import { puzzlesEach, puzzlesLeft } from '../../domain/series/log.ts';
import type { LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import { challengeLog, places } from '../adapters/dynamodb/own-stores.ts';
import type { LoadedSeries } from '../adapters/dynamodb/series-log.ts';
import { seriesLog } from '../adapters/dynamodb/series-stores.ts';
import type { ReplyOf } from '../api/replies.ts';
import { SERIES_PAGES } from '../api/routes/series.ts';
import { isFor, viewOfLoaded } from '../challenges/view.ts';
import type { InSeries } from '../http/caller.ts';
import { membersOf } from './members.ts';

const AT_ONCE = 10;
const FACTS_AT_ONCE = 50;

/** A second chance is shown only to its own members and the host. */
async function shownTo(visitor: InSeries, ids: readonly string[], signal: AbortSignal): Promise<LoadedChallenge[]> {
  const loaded = await pMap(ids, (id) => challengeLog.load(id, signal), { concurrency: AT_ONCE });
  return loaded.flatMap((challenge) => (challenge && isFor(challenge, visitor) ? [challenge] : []));
}

export async function seriesReply(
  series: LoadedSeries,
  visitor: InSeries,
  signal: AbortSignal,
): Promise<ReplyOf<'series'>> {
  const { id, version, createdAt, terms, about, pending, removed, challenges, isEnded } = series.state;
  const now = new Date();
  const begun = pending.filter(({ opensAt }) => opensAt <= now.toISOString());
  const [joined, shown] = await Promise.all([
    places.taken(id, signal),
    shownTo(
      visitor,
      begun.map(({ challengeId }) => challengeId),
      signal,
    ),
  ]);
  const turn = isEnded ? null : nextTurn(series.state, now.getTime());
  const left = puzzlesLeft(series.state);
  const isWaiting = left < puzzlesEach(terms);
  const coming = pending.filter((each) => !each.replaces && !begun.includes(each)).map(({ opensAt }) => opensAt);
  return {
    series: {
      id,
      code: about.code,
      status: isEnded || (terms.schedule && !turn) ? 'ended' : turn && isWaiting ? 'waiting' : 'running',
      version,
      createdAt,
      ...terms,
      perAddress: membersOf(series).perAddress,
      members: joined - removed.length,
      challenges,
      puzzlesLeft: left,
      open: shown.filter(({ state }) => statusAt(state, now.getTime()) === 'open').map((each) => each.id),
      nextAt: coming.sort()[0] ?? (turn && !isWaiting ? turn.opensAt : null),
      ...monthAndWeek(now.getTime(), terms.timeZone),
    },
    role: visitor.role,
    now: now.toISOString(),
  };
}

export interface Paging {
  readonly limit?: number | undefined;
  readonly after?: string | undefined;
}

/** The log is the list. The cursor is the version of the fact that named the page's last challenge. */
export async function challengesPage(
  series: LoadedSeries,
  visitor: InSeries,
  { limit = SERIES_PAGES.challenges, after }: Paging,
  signal: AbortSignal,
): Promise<ReplyOf<'seriesChallenges'>> {
  const found: { readonly version: number; readonly challenge: LoadedChallenge }[] = [];
  for (
    let to = Math.min(series.state.version, Number(after ?? Infinity) - 1);
    to > 0 && found.length <= limit;
    to -= FACTS_AT_ONCE
  ) {
    const facts = await seriesLog.between(series, Math.max(1, to - FACTS_AT_ONCE + 1), to, signal);
    const named = facts
      .reverse()
      .flatMap(({ commit: { event, version } }) =>
        event.type === 'ChallengeAdded' ? { id: event.challengeId, version } : [],
      );
    while (named.length > 0 && found.length <= limit) {
      const some = new Map(named.splice(0, limit + 1 - found.length).map(({ id, version }) => [id, version]));
      for (const challenge of await shownTo(visitor, [...some.keys()], signal))
        found.push({ version: some.get(challenge.id) ?? 0, challenge });
    }
  }
  const page = found.slice(0, limit);
  return {
    challenges: await pMap(page, ({ challenge }) => viewOfLoaded(challenge, visitor, Date.now(), signal), {
      concurrency: AT_ONCE,
    }),
    next: found.length > limit ? String(page.at(-1)?.version) : null,
    role: visitor.role,
  };
}

export async function factsPage(
  series: LoadedSeries,
  { after }: Paging,
  signal: AbortSignal,
): Promise<ReplyOf<'seriesFacts'>> {
  const from = Number(after ?? 0);
  const stored = await seriesLog.between(series, from + 1, from + SERIES_PAGES.facts, signal);
  const to = from + stored.length;
  return {
    facts: stored.map(({ commit }) => commit),
    seal: stored.at(-1)?.seal ?? null,
    next: to < series.state.version ? String(to) : null,
  };
}
