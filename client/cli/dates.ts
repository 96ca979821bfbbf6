import { InvalidArgumentError } from 'commander';

export const DAY_MS = 24 * 60 * 60 * 1_000;

/** A bare date is a whole UTC day: `intoDay` says which end of it is meant. */
export function parseDate(text: string, intoDay: number): number {
  const [, day, time] = /^(\d{4}-\d\d-\d\d)(T[\d:.]+(?:Z|[+-]\d\d:\d\d))?$/.exec(text) ?? [];
  const isRealDay = day !== undefined && new Date(day).toJSON()?.startsWith(day);
  if (!isRealDay || Number.isNaN(Date.parse(text))) {
    throw new InvalidArgumentError('Write it as 2027-01-09, or as 2027-01-09T18:00:00Z.');
  }
  return Date.parse(text) + (time === undefined ? intoDay : 0);
}

/** A date or a time on the user's own clock, unless it names a zone. `timeOfDay` is what a bare date means. */
export function parseLocalTime(text: string, timeOfDay: string): string {
  const [, day, time = timeOfDay] =
    /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d[\d:.]*(?:Z|[+-]\d\d:\d\d)?))?$/.exec(text.trim()) ?? [];
  const parsed = new Date(`${day}T${time}`).toJSON();
  if (day === undefined || !new Date(day).toJSON()?.startsWith(day) || !parsed)
    throw new InvalidArgumentError('Write it as 2027-01-15, 2027-01-15T18:00 or 2027-01-15T18:00Z.');
  return parsed;
}
