// What follows from a fact about members: their own rows first, and then their entries, a challenge at a time. A request
// begins it, so that it shows at once, and a job does all of it. Every step is safe to repeat.
import pMap from 'p-map';
import { sha256Hex } from '../../domain/model/hash.ts';
import type { SeriesFact } from '../../domain/series/schema.ts';
import { rows } from '../adapters/dynamodb/own-stores.ts';
import type { Job, StoredMember } from '../adapters/dynamodb/rows.ts';
import type { LoadedSeries } from '../adapters/dynamodb/series-log.ts';
import { seriesLog } from '../adapters/dynamodb/series-stores.ts';
import { eraseName, releaseName } from '../challenges/names.ts';
import { giveProposed } from '../challenges/proposals.ts';
import { uncountEntry } from '../challenges/strangers.ts';
import { REQUEST_BUDGET_MS } from '../invocation/budget.ts';
import { type Outcome, WORK_MS } from '../jobs/try-job.ts';
import { accessOf, hashOfCode, keyOf } from './access.ts';
import { followMember } from './entries.ts';
import { membersOf } from './members.ts';

const AT_ONCE = 10;
const ROWS_A_STEP = 50;
/** How many open challenges a request sees to itself. */
const CHALLENGES_AT_ONCE = 3;
/** By then, every request that read the series before the fact has ended. */
const SETTLED_MS = 2 * REQUEST_BUDGET_MS;

export async function followAtOnce(series: LoadedSeries, fact: SeriesFact, signal: AbortSignal): Promise<void> {
  const { event } = fact;
  if (!('memberId' in event)) return;
  await changeMember(series, fact, signal);
  for (const { challengeId } of series.state.pending.slice(0, CHALLENGES_AT_ONCE))
    await followMember(series, challengeId, event.memberId, signal);
}

async function changeMember(series: LoadedSeries, { event, version }: SeriesFact, signal: AbortSignal): Promise<void> {
  const roll = membersOf(series);
  if (event.type === 'MemberRenamed') await giveProposed(roll, event.memberId, event.nameHash, version, signal);
  if (event.type === 'LinkGiven') await giveLink(series, event.memberId, version, signal);
  if (event.type !== 'MemberRemoved') return;
  const was = await rows('members').update(series, event.memberId, (row) => ({ ...row, isRemoved: true }), signal);
  if (was) await rows('memberCodes').remove(was.codeHash, 'member', signal);
  await eraseMember(series, event.memberId, series.state.version, signal);
  await uncountEntry(roll, event.memberId, signal);
}

async function giveLink(series: LoadedSeries, memberId: string, linkedAt: number, signal: AbortSignal): Promise<void> {
  const membership = { seriesId: series.id, memberId };
  const { token, code } = accessOf(await keyOf(series, signal), membership, linkedAt);
  const own = { linkedAt, tokenHash: sha256Hex(token), codeHash: hashOfCode(code) };
  const isLater = (row: StoredMember): boolean => (row.linkedAt ?? 0) > linkedAt || row.isRemoved === true;
  await rows('memberCodes').put({ ...series, id: own.codeHash }, 'member', membership, signal);
  const was = await rows('members').update(
    series,
    memberId,
    (row) => (isLater(row) ? row : { ...row, ...own }),
    signal,
  );
  if (was === null || isLater(was)) await rows('memberCodes').remove(own.codeHash, 'member', signal);
  else if (was.codeHash !== own.codeHash) await rows('memberCodes').remove(was.codeHash, 'member', signal);
}

async function eraseMember(
  series: LoadedSeries,
  memberId: string,
  version: number,
  signal: AbortSignal,
): Promise<void> {
  const roll = membersOf(series);
  const was = await eraseName(rows, roll, memberId, version, signal);
  if (was?.name) await releaseName(rows, roll, memberId, was.name, signal);
}

/** One step of a long job. It returns where the next begins, or null if there is none. */
type Step = (after: string | undefined) => Promise<string | null>;

function stepsOf(series: LoadedSeries, fact: SeriesFact, open: readonly string[], signal: AbortSignal): Step[] {
  const { event, version, at } = fact;
  const each = <Item>(items: readonly Item[], work: (item: Item) => Promise<unknown>): Promise<unknown> =>
    pMap(items, work, { concurrency: AT_ONCE });
  const keysAfter = async (
    kind: 'seriesChallenges' | 'roster',
    owner: string,
    after?: string,
    most = ROWS_A_STEP,
  ): Promise<string[]> => (await rows(kind).take(owner, signal, { after }, most)).map(({ key }) => key);

  if ('memberId' in event) {
    const follow = (ids: readonly string[]): Promise<unknown> =>
      each(ids, (id) => followMember(series, id, event.memberId, signal));
    const everyChallenge: Step = async (after) => {
      const ids = await keysAfter('seriesChallenges', series.id, after, AT_ONCE);
      await follow(ids);
      return ids.at(-1) ?? null;
    };
    return [() => follow(open).then(() => null), ...(event.type === 'LinkGiven' ? [] : [everyChallenge])];
  }

  const everyMember: Step = async (after) => {
    const page = await rows('members').take(series.id, signal, { after }, ROWS_A_STEP);
    await each(page, async ({ key, value }) => value.since < version && eraseMember(series, key, version, signal));
    return page.at(-1)?.key ?? null;
  };
  // A name that namesakes share is claimed by none of them.
  const everyClaim: Step = async (after) => {
    const page = await rows('names').take(series.id, signal, { after }, ROWS_A_STEP);
    await each(
      page,
      async ({ key, value }) =>
        value.claimedAt <= Date.parse(at) && rows('names').remove(series.id, key, signal, value),
    );
    return page.at(-1)?.key ?? null;
  };
  const everyEntry: Step = async (after) => {
    const [challengeId, entrantId] = after?.split(':') ?? [];
    const entrants = challengeId ? await keysAfter('roster', challengeId, entrantId) : [];
    await each(entrants, (id) => followMember(series, challengeId ?? '', id, signal));
    if (entrants.length > 0) return `${challengeId}:${entrants.at(-1)}`;
    return (await keysAfter('seriesChallenges', series.id, challengeId, 1))[0] ?? null;
  };
  return [everyMember, everyClaim, everyEntry];
}

/** The job. It waits out the requests that were under way, since one may be entering a challenge under the old name. */
export async function followMembers({ subject, version = 0, after }: Job, signal: AbortSignal): Promise<Outcome> {
  const stopAt = Date.now() + WORK_MS;
  const series = await seriesLog.load(subject, signal);
  const then = series && (await seriesLog.rewind(series, version, signal));
  const fact = then?.commit;
  // Another fact may have won the race for this version.
  if (!series || !then || !fact || !('memberId' in fact.event || fact.event.type === 'NamesErased')) return;
  if (after === undefined) await changeMember(series, fact, signal);
  const steps = stepsOf(
    series,
    fact,
    then.state.pending.map(({ challengeId }) => challengeId),
    signal,
  );
  const settledAt = Date.parse(fact.at) + SETTLED_MS;
  // `after` is where the last try stopped: whether this pass began too early to be the last, its step, and its place in that.
  const [startedEarly, number, from] = after?.split('/') ?? [Date.now() < settledAt ? 'early' : '', '0'];
  for (let [step, place] = [Number(number), from || undefined]; step < steps.length; ) {
    place = (await steps[step]?.(place)) ?? undefined;
    if (place === undefined) step++;
    if (Date.now() > stopAt) return { goOnAt: Date.now(), after: [startedEarly, step, place].join('/') };
  }
  return startedEarly ? { goOnAt: Math.max(Date.now(), settledAt), after: '/0/' } : undefined;
}
