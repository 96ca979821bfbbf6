// What a member sees of their own. It reads the same few rows however many challenges there have been.
import pMap from 'p-map';
import { NAMELESS } from '../../domain/challenge/modes.ts';
import { progressOf } from '../../domain/challenge/report.ts';
import { refuse } from '../../domain/refusal.ts';
import type { Added } from '../../domain/series/schema.ts';
import { streaksOf, withSolved } from '../../domain/series/streak.ts';
import { numberKey } from '../adapters/dynamodb/item.ts';
import { challengeLog, rows } from '../adapters/dynamodb/own-stores.ts';
import type { LoadedSeries } from '../adapters/dynamodb/series-log.ts';
import { seriesLog } from '../adapters/dynamodb/series-stores.ts';
import type { ReplyOf } from '../api/replies.ts';
import { SERIES_PAGES } from '../api/routes/series.ts';
import { json, type Served } from '../http/handler.ts';
import type { Call } from '../invocation/call.ts';
import { codeOfToken } from './access.ts';
import { addedUpTo } from './added-up.ts';
import { personIn } from './members.ts';
import type { Paging } from './view.ts';
import type { SeriesVisit } from './visit.ts';

type Unsettled = Pick<Added, 'challengeId' | 'number' | 'replaces'>;

/** The challenges whose results are not in the members' rows yet. */
async function unsettledIn(series: LoadedSeries, signal: AbortSignal): Promise<Unsettled[]> {
  const { pending, totalsAt } = series.state;
  const lately = await seriesLog.between(series, (await addedUpTo(series, signal)) + 1, totalsAt, signal);
  return [...pending, ...lately.map(({ commit }) => commit.event).filter((event) => event.type === 'ChallengeCounted')];
}

async function entryIn(
  challengeId: string,
  memberId: string,
  signal: AbortSignal,
): Promise<ReplyOf<'me'>['entries'][number] | null> {
  const progress = await rows('progress').get(challengeId, memberId, signal);
  const challenge = progress && (await challengeLog.load(challengeId, signal));
  if (!progress || !challenge || challenge.state.removed.includes(memberId)) return null;
  const { status, played = 0, solved } = progressOf(progress, [], challenge.state);
  return { challengeId, status, played, solved };
}

export async function me({ series, visitor, caller, input }: SeriesVisit<Paging>, { signal }: Call): Served {
  if (visitor.role !== 'member') return refuse('only-members');
  const { memberId, member } = visitor;
  const { limit = SERIES_PAGES.results, after } = input;
  // This is read first, so that a challenge is either among these or in the rows.
  const unsettled = await unsettledIn(series, signal);
  const range = {
    from: `${memberId}/`,
    to: `${memberId}/~`,
    after: after && `${memberId}/${numberKey(Number(after))}`,
    descending: true,
  };
  const [found, settled, entries] = await Promise.all([
    rows('memberResults').take(series.id, signal, range, limit + 1),
    rows('solvedIn').get(series.id, memberId, signal),
    pMap(unsettled, ({ challengeId }) => entryIn(challengeId, memberId, signal), { concurrency: 10 }),
  ]);
  const solvedIn = unsettled.reduce(
    (bits, { number }, at) => (entries[at]?.solved ? withSolved(bits, number, true) : bits),
    settled ?? '',
  );
  const harmless = [
    ...series.state.passedOver,
    ...unsettled.flatMap(({ number, replaces }) => (replaces ? [] : number)),
  ];
  const page = found.slice(0, limit);
  return json({
    member: { memberId, name: personIn(series, member).name ?? NAMELESS, code: codeOfToken(caller.token ?? '') },
    ...streaksOf(solvedIn, series.state.challenges, new Set(harmless)),
    entries: entries.filter((entry) => entry !== null),
    results: page.flatMap(({ value }) => value.result ?? []),
    next: found.length > limit ? String(Number(page.at(-1)?.key.split('/')[1])) : null,
  } satisfies ReplyOf<'me'>);
}
