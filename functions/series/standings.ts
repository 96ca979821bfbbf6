import { NAMELESS } from '../../domain/challenge/modes.ts';
import { refuse } from '../../domain/refusal.ts';
import type { SeriesStanding } from '../../domain/series/schema.ts';
import type { Ranked } from '../../domain/series/totals.ts';
import { rows } from '../adapters/dynamodb/own-stores.ts';
import type { StoredMember } from '../adapters/dynamodb/rows.ts';
import type { ReplyOf } from '../api/replies.ts';
import { SERIES_PAGES } from '../api/routes/series.ts';
import { json, type Served } from '../http/handler.ts';
import type { Call } from '../invocation/call.ts';
import { addedUpTo } from './added-up.ts';
import { personIn } from './members.ts';
import { Snapshot } from './snapshots.ts';
import type { Paging } from './view.ts';
import type { SeriesVisit } from './visit.ts';

const MOST_TRIES = 3;

export async function standings(
  visit: SeriesVisit<Paging & { readonly period?: string | undefined }>,
  { signal }: Call,
): Served {
  const { series, visitor, caller, input } = visit;
  const { period = 'all', limit = SERIES_PAGES.standings } = input;
  const { terms, removed, totalsAt } = series.state;
  const { role } = visitor;
  const seesAll = terms.leaderboard || role === 'host';
  const seesNames = !terms.invited || role !== 'anyone' || caller.isOperator;
  const after = Number(input.after ?? 0);
  const named = (row: Ranked, member: StoredMember | undefined): SeriesStanding => {
    const { name, salt } = personIn(series, member);
    return { ...row, name: name ?? NAMELESS, salt };
  };
  const upTo = await addedUpTo(series, signal);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const snapshot = await Snapshot.of(series, period, signal);
    const [places, own] = await Promise.all([
      seesAll ? snapshot.places(after, limit, signal) : [],
      role === 'member' ? snapshot.rowOf(visitor.memberId, signal) : [],
    ]);
    if (places === null || own === null) continue;
    const page = places.filter(({ memberId }) => !removed.includes(memberId));
    const members =
      seesNames &&
      (await rows('members').getMany(
        series.id,
        page.map(({ memberId }) => memberId),
        signal,
      ));
    const yours = role === 'member' ? own.map((row) => named(row, visitor.member)) : [];
    const shown = page.map((row) => (members ? named(row, members.get(row.memberId)) : { ...row, name: null }));
    const { size, asOf } = snapshot.head;
    return json({
      standings: seesAll ? shown : yours,
      next: seesAll && after + limit < size ? String(after + limit) : null,
      you: yours[0] ?? null,
      asOf: upTo >= totalsAt && asOf <= totalsAt ? totalsAt : null,
      role,
    } satisfies ReplyOf<'seriesStandings'>);
  }
  return refuse('busy');
}
