// What only a series' host reads: its members, and each by each closed challenge.
import pMap from 'p-map';
import { NAMELESS } from '../../domain/challenge/modes.ts';
import { periodsOf } from '../../domain/series/calendar.ts';
import { numberKey } from '../adapters/dynamodb/item.ts';
import { rows } from '../adapters/dynamodb/own-stores.ts';
import type { StoredMember } from '../adapters/dynamodb/rows.ts';
import type { LoadedSeries } from '../adapters/dynamodb/series-log.ts';
import type { ReplyOf } from '../api/replies.ts';
import { SERIES_PAGES } from '../api/routes/series.ts';
import type { Member } from '../api/series-replies.ts';
import { json, type Served } from '../http/handler.ts';
import type { Call } from '../invocation/call.ts';
import { accessOf, keyOf } from './access.ts';
import { personIn } from './members.ts';
import type { Paging } from './view.ts';
import type { SeriesVisit } from './visit.ts';

/** A page of years of daily results has fewer members, so that it fits a reply. */
const MOST_RESULTS = 10_000;

interface MembersPage {
  readonly page: readonly (readonly [Member, StoredMember])[];
  readonly next: string | null;
}

async function membersPage(
  series: LoadedSeries,
  limit: number,
  after: string | undefined,
  signal: AbortSignal,
): Promise<MembersPage> {
  const removed = new Set(series.state.removed);
  const page: [Member, StoredMember][] = [];
  for await (const { key: memberId, value } of rows('members').list(series.id, signal, {
    after,
    pageSize: limit + 1,
  })) {
    if (removed.has(memberId)) continue;
    if (page.length === limit) return { page, next: page.at(-1)?.[0].memberId ?? null };
    const { name, ref } = personIn(series, value);
    page.push([{ memberId, name: name ?? NAMELESS, ref }, value]);
  }
  return { page, next: null };
}

/** The host was given the token of anybody whom they added or linked, so a slip can be printed again on any device. */
export async function members({ series, input }: SeriesVisit<Paging>, { signal }: Call): Served {
  const [{ page, next }, key] = await Promise.all([
    membersPage(series, input.limit ?? SERIES_PAGES.members, input.after, signal),
    keyOf(series, signal),
  ]);
  const listed = page.map(([member, { isInvited, linkedAt }]) => ({
    ...member,
    ...((isInvited || linkedAt) && accessOf(key, { seriesId: series.id, memberId: member.memberId }, linkedAt)),
  }));
  return json({ members: listed, next } satisfies ReplyOf<'members'>);
}

export async function gradebook(
  { series, input }: SeriesVisit<Paging & { readonly period?: string | undefined }>,
  { signal }: Call,
): Served {
  const { period = 'all', limit = SERIES_PAGES.report, after } = input;
  const challenges = (await rows('slots').take(series.id, signal))
    .map(({ value }) => value.column)
    .filter(({ opensAt }) => period === 'all' || periodsOf(opensAt, series.state.terms.timeZone).includes(period));
  const numbers = new Set(challenges.map(({ number }) => number));
  const { page, next } = await membersPage(
    series,
    Math.min(limit, Math.ceil(MOST_RESULTS / numbers.size)),
    after,
    signal,
  );
  const graded = await pMap(
    page,
    async ([member]) => {
      const [from, to] = [challenges[0], challenges.at(-1)].map(
        (each) => `${member.memberId}/${numberKey(each?.number ?? 0)}`,
      );
      const found = numbers.size > 0 ? await rows('memberResults').take(series.id, signal, { from, to }) : [];
      return {
        ...member,
        results: found.flatMap(({ value }) => value.result ?? []).filter(({ number }) => numbers.has(number)),
      };
    },
    { concurrency: 10 },
  );
  return json({ challenges, members: graded, next } satisfies ReplyOf<'gradebook'>);
}
