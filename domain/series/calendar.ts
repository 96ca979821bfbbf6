// Days, weeks and months by the clock of a series' zone.
import { Temporal } from 'temporal-polyfill';
import { isoTime } from '../model/time.ts';
import { type Refusal, refuse } from '../refusal.ts';
import type { SeriesState } from './log.ts';
import type { Schedule, SeriesTerms } from './schema.ts';

/** A zone's name as it is usually written, or null if there is none such. An offset is none, since it keeps no summer time. */
export function zoneNamed(name: string): string | null {
  try {
    return /^[a-z][\w/+-]*$/i.test(name) ? new Temporal.ZonedDateTime(0n, name).timeZoneId : null;
  } catch {
    return null;
  }
}

function dateAt(time: number, timeZone: string): Temporal.PlainDate {
  return Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(timeZone).toPlainDate();
}

/** The date of the day that is under way, where days begin at an hour such as "06:00". */
export function dayUnderWay(now: number, timeZone: string, at: string): string {
  const local = Temporal.Instant.fromEpochMilliseconds(now).toZonedDateTimeISO(timeZone);
  return local
    .toPlainDate()
    .subtract({ days: Number(local.toPlainTime().toString() < at) })
    .toString();
}

/** The month and the ISO week that a time in epoch milliseconds is in. */
export function monthAndWeek(time: number, timeZone: string): { readonly month: string; readonly week: string } {
  const date = dateAt(time, timeZone);
  return {
    month: date.toString().slice(0, 7),
    week: `${date.yearOfWeek}-W${String(date.weekOfYear).padStart(2, '0')}`,
  };
}

/** The periods that a challenge counts in, in the order of their names. */
export function periodsOf(opensAt: string, timeZone: string): string[] {
  const { month, week } = monthAndWeek(Date.parse(opensAt), timeZone);
  return [month, week, 'all'].sort();
}

/** One day or week of a schedule. */
export interface Turn {
  readonly date: string;
  readonly opensAt: string;
  readonly closesAt: string;
}

type Scheduled = Pick<SeriesState, 'createdAt' | 'lastDate'> & {
  readonly terms: Pick<SeriesTerms, 'schedule' | 'timeZone' | 'endsAt'>;
};

/**
 * The first turn that has had no challenge and is not over at `now`, or null if there will be none. An hour that a
 * day skips is taken as the one after it, and of an hour that comes twice, the first.
 */
export function nextTurn({ terms, createdAt, lastDate }: Scheduled, now: number): Turn | null {
  const { schedule, timeZone, endsAt } = terms;
  if (schedule === null) return null;
  const days = schedule.every === 'day' ? 1 : 7;
  const first = Temporal.PlainDate.from(schedule.startsOn);
  const dateOf = (turn: number): Temporal.PlainDate => first.add({ days: turn * days });
  const startOf = (turn: number): number =>
    dateOf(turn).toZonedDateTime({ timeZone, plainTime: schedule.at }).epochMilliseconds;
  const turnOn = (date: Temporal.PlainDateLike | string): number => Math.floor(first.until(date).days / days);
  let turn = Math.max(0, turnOn(dateAt(now, timeZone)) - 2, lastDate === null ? 0 : turnOn(lastDate) + 1);
  while (startOf(turn + 1) <= Math.max(now, startOf(turn))) turn++;
  const [date, closesAt] = [dateOf(turn).toString(), isoTime(startOf(turn + 1))];
  if (date > (schedule.endsOn ?? date) || closesAt > (endsAt ?? closesAt)) return null;
  return { date, opensAt: isoTime(Math.max(startOf(turn), Date.parse(createdAt))), closesAt };
}

/** Why a new series could never keep this schedule. */
export function scheduleRefused(
  terms: Scheduled['terms'] & { readonly schedule: Schedule },
  now: number,
): Refusal | null {
  const { schedule, timeZone, endsAt } = terms;
  const { startsOn, endsOn } = schedule;
  if (endsOn !== undefined && endsOn < startsOn) return refuse('ends-before-starting', { field: 'schedule.endsOn' });
  const field = endsOn === undefined ? 'schedule.startsOn' : 'schedule.endsOn';
  const hasTurn = (own: Scheduled['terms']): boolean =>
    nextTurn({ terms: own, createdAt: isoTime(now), lastDate: null }, now) !== null;
  if (!hasTurn({ ...terms, endsAt: null })) return refuse('closes-in-past', { field });
  if (endsAt === null) return null;
  const isTooLong = endsOn !== undefined && endsOn > dateAt(Date.parse(endsAt), timeZone).toString();
  return isTooLong || !hasTurn(terms) ? refuse('outlasts-series', { field, endsAt }) : null;
}
