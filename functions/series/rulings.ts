// What a host does to a series. A fact comes first, and then the rows that it changes.
import { Refusal, refuse } from '../../domain/refusal.ts';
import { factRefused } from '../../domain/series/rulings.ts';
import { tidy } from '../../domain/text/plain.ts';
import { rows } from '../adapters/dynamodb/own-stores.ts';
import { renaming } from '../challenges/proposals.ts';
import { json, type Served } from '../http/handler.ts';
import type { Call } from '../invocation/call.ts';
import { accessOf, keyOf } from './access.ts';
import { followAtOnce } from './follow-members.ts';
import { membersOf } from './members.ts';
import { type Recorded, recordSeriesFact, type SeriesOrder } from './record-fact.ts';
import { seriesReply } from './view.ts';
import type { SeriesVisit } from './visit.ts';

async function rule(
  visit: SeriesVisit<object>,
  decide: SeriesOrder['decide'],
  call: Call,
): Promise<Recorded | Refusal> {
  const { series, input, idempotencyKey, receivedAt, event } = visit;
  if ('memberId' in input && (await rows('members').get(series.id, String(input.memberId), call.signal)) === null)
    return refuse('no-such-member', { field: 'memberId' });
  const request = { route: event.routeKey, body: input };
  const ruled = await recordSeriesFact({ seriesId: series.id, receivedAt, idempotencyKey, request, decide }, call);
  if (!(ruled instanceof Refusal) && ruled.fact) await followAtOnce(ruled.series, ruled.fact, call.signal);
  return ruled;
}

async function reply(ruled: Recorded | Refusal, { signal }: Call, more?: object): Served {
  return ruled instanceof Refusal
    ? ruled
    : json({ ...(await seriesReply(ruled.series, { role: 'host' }, signal)), ...more });
}

export async function renameMember(
  visit: SeriesVisit<{ readonly memberId: string; readonly name: string }>,
  call: Call,
): Served {
  const { memberId, name } = visit.input;
  const ruled = await renaming(
    membersOf(visit.series),
    memberId,
    name,
    (nameHash, propose) =>
      rule(
        visit,
        async (series) => {
          const member = await rows('members').get(series.id, memberId, call.signal);
          if (member && member.since < series.state.erasedAt) return refuse('member-erased');
          const event = { type: 'MemberRenamed', memberId, nameHash } as const;
          return (
            factRefused(event, series.state) ?? (await propose(membersOf(series), series.state.version + 1)) ?? event
          );
        },
        call,
      ),
    call.signal,
  );
  return reply(ruled, call);
}

export async function removeMember(
  visit: SeriesVisit<{ readonly memberId: string; readonly reason?: string | undefined }>,
  call: Call,
): Served {
  const { memberId, reason } = visit.input;
  return reply(
    await rule(visit, () => ({ type: 'MemberRemoved', memberId, ...(reason && { reason: tidy(reason) }) }), call),
    call,
  );
}

export async function linkMember(visit: SeriesVisit<{ readonly memberId: string }>, call: Call): Served {
  const { series, input } = visit;
  const [ruled, key] = await Promise.all([
    rule(visit, () => ({ type: 'LinkGiven', ...input }), call),
    keyOf(series, call.signal),
  ]);
  if (ruled instanceof Refusal) return ruled;
  return reply(ruled, call, { ...input, ...accessOf(key, { seriesId: series.id, ...input }, ruled.fact?.version) });
}

export async function endSeries(visit: SeriesVisit<object>, call: Call): Served {
  return reply(await rule(visit, ({ state }) => (state.isEnded ? null : { type: 'SeriesEnded' }), call), call);
}

export async function eraseSeries(visit: SeriesVisit<object>, call: Call): Served {
  return reply(await rule(visit, () => ({ type: 'NamesErased' }), call), call);
}
