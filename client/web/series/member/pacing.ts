// When a member's screen asks again. All the members of a series share one throttle, and one moment of change.
import type { Series, SeriesHandle } from '../../../sdk/index.ts';
import type { Overview } from './overview.ts';

const MS = {
  soonest: 1_000,
  counting: 10_000,
  setByHand: 60_000,
  glance: 8_000,
  glanceEachMember: 300,
  rest: 900_000,
  eachMember: 30,
  spread: 300_000,
} as const;

export function serverNow({ clockOffset }: SeriesHandle): number {
  return Date.now() + clockOffset;
}

/** A random wait that grows with the series: ten thousand members come back over five minutes. */
export function spreadMs({ members }: Series): number {
  return MS.soonest + Math.random() * Math.min(MS.spread, MS.soonest + members * MS.eachMember);
}

/** A live game waits for its class, so a class's screen also glances at what is open. Null where the usual look is as soon. */
export function msUntilGlance({ schedule, status, members }: Series): number | null {
  const wait = Math.max(MS.glance, members * MS.glanceEachMember);
  return schedule === null && status !== 'ended' && wait < MS.setByHand ? wait : null;
}

export function msUntilChange({ series, assignments }: Overview, now: number): number {
  const waits = assignments.flatMap(({ challenge: { status, opensAt, closesAt }, entry }) => {
    if (status === 'upcoming' || status === 'open') return msUntil(status === 'open' ? closesAt : opensAt, now);
    return status === 'closing' || entry ? MS.counting : [];
  });
  if (series.nextAt !== null) waits.push(msUntil(series.nextAt, now));
  const isSetByHand = series.schedule === null && series.status !== 'ended';
  return Math.min(isSetByHand ? MS.setByHand : MS.rest, ...waits) + spreadMs(series);
}

/** A time that has passed with no change means that the server is late. The longer ago, the less often it asks. */
function msUntil(time: string, now: number): number {
  const left = Date.parse(time) - now;
  return left > 0 ? left : Math.max(MS.counting, -left / 2);
}
