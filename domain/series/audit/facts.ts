// Checks a series' own log, and says which challenges count in a period.
import * as v from 'valibot';
import { checkChain, type LogRules } from '../../audit/chain.ts';
import { AuditFault } from '../../audit/fault.ts';
import { isTime, tooNew } from '../../audit/form.ts';
import { fieldsOf } from '../../audit/loose.ts';
import { refusalOf } from '../../fields.ts';
import { RULES_VERSION } from '../../model/names.ts';
import { periodsOf, zoneNamed } from '../calendar.ts';
import { applySeriesFact, nextSeriesFact, type SeriesState } from '../log.ts';
import { factRefused } from '../rulings.ts';
import { type Added, type SeriesEvent, type SeriesFact, seriesFact } from '../schema.ts';

export interface CheckedSeries {
  readonly state: SeriesState;
  readonly facts: readonly SeriesFact[];
}

function seriesRules(): LogRules<SeriesFact, { readonly fact: SeriesFact; readonly state: SeriesState }> {
  const added = new Map<string, Added>();
  function isAllowed(event: SeriesEvent, state: SeriesState | undefined): boolean {
    if (event.type === 'SeriesSet') return state === undefined && zoneNamed(event.timeZone) !== null;
    if (state === undefined || factRefused(event, state)) return false;
    if (event.type === 'ChallengeCounted') return added.get(event.challengeId)?.number === event.number;
    if (event.type !== 'ChallengeAdded') return true;
    const original = event.replaces === undefined ? event : added.get(event.replaces);
    const isNew = !added.has(event.challengeId);
    added.set(event.challengeId, event);
    return isNew && original?.number === event.number && original.replaces === undefined;
  }
  return {
    owner: 'series',
    link: 'fact',
    read(raw) {
      const { success, output: fact, issues } = v.safeParse(seriesFact, raw, { abortEarly: true });
      if (!success) return new AuditFault('form', refusalOf(issues[0]).detail);
      const times = [fact.at, ...(fact.event.type === 'ChallengeAdded' ? [fact.event.opensAt] : [])];
      return times.every(isTime) ? fact : new AuditFault('chain', 'Its time is not written as ours are.');
    },
    replay({ seriesId, event, at }, last) {
      if (!isAllowed(event, last?.state))
        return new AuditFault('rules', `The rules allow no such ${event.type} there.`);
      const fact = nextSeriesFact(last?.state ?? seriesId, event, Date.parse(at));
      return { fact, state: applySeriesFact(last?.state ?? null, fact) };
    },
  };
}

/** `id` is the series that was asked for, if one was. */
export function checkSeriesFacts(log: readonly unknown[], id?: string): CheckedSeries | AuditFault {
  const newer = tooNew('rulesVersion', Number(fieldsOf(fieldsOf(log[0]).event).rulesVersion), RULES_VERSION);
  if (newer) return newer;
  const { passed, fault } = checkChain(log, seriesRules(), id);
  if (fault) return new AuditFault(fault.code, `Fact ${passed.length + 1} of the series' log: ${fault.detail}`);
  const state = passed.at(-1)?.state;
  if (state === undefined) return new AuditFault('unreadable', "It holds no series' log.");
  return { state, facts: passed.map(({ fact }) => fact) };
}

export interface Named extends Added {
  /** The version of its seal that the totals are of. Null until it has been counted. */
  readonly countedAt: number | null;
}

/** In the order of their numbers, each followed by its second chances, which count in its period. */
export function challengesIn({ state, facts }: CheckedSeries, period: string): Named[] {
  const events = facts.map(({ event }) => event);
  const counted = new Map<string, number>();
  for (const event of events.filter((each) => each.type === 'ChallengeCounted'))
    counted.set(event.challengeId, Math.max(event.version, counted.get(event.challengeId) ?? 0));
  const added = events.filter((event) => event.type === 'ChallengeAdded');
  const originals = added.filter(
    ({ replaces, opensAt }) => !replaces && periodsOf(opensAt, state.terms.timeZone).includes(period),
  );
  const numbers = new Set(originals.map(({ number }) => number));
  return added
    .filter(({ number }) => numbers.has(number))
    .sort((one, other) => one.number - other.number)
    .map((each) => ({ ...each, countedAt: counted.get(each.challengeId) ?? null }));
}
