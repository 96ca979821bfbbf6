// What a member is told of a series and of their own play.
import { roundsOf } from '../../../../domain/challenge/rounds.ts';
import { LOCALE } from '../../../../languages/locale.ts';
import { t } from '../../../../languages/t.ts';
import type { Challenge, MemberResult, Series } from '../../../sdk/index.ts';
import { duration } from '../../../words/challenges.ts';
import type { Assignment } from './overview.ts';

const DAY = new Intl.DateTimeFormat(LOCALE, { weekday: 'short', day: 'numeric', month: 'short' });

export function kindOf({ schedule }: Series): string {
  if (schedule === null) return t('Class [[heading: a school class]]');
  return schedule.every === 'day' ? t('Daily puzzle') : t('Weekly puzzle');
}

/** A schedule gives every challenge the series' own title, so those go by number and date. */
export function nameOf({ title, number, opensAt, replaces }: Challenge, { schedule }: Series): string {
  const name = schedule
    ? t('No. {number}, {day} [[a daily puzzle, and its date]]', {
        number: number ?? 1,
        day: DAY.format(new Date(opensAt)),
      })
    : title;
  return replaces ? t('Second chance: {title}', { title: name }) : name;
}

export function outcomeWords({ challenge, entry, result }: Assignment): string {
  const { status } = challenge;
  const rounds = roundsOf(challenge);
  if (result) return resultWords(result);
  const isOver = status === 'closing' || status === 'closed';
  if (!entry || entry.status === 'waiting')
    return isOver
      ? t('Not played. [[a challenge]]')
      : t('{count, plural, one {# puzzle} other {# puzzles}}.', { count: rounds });
  return isOver || entry.status === 'finished'
    ? t('{solved} of {rounds} solved. [[puzzles]]', { solved: entry.solved, rounds })
    : t('Begun: {played} of {rounds} played. [[puzzles]]', { played: entry.played, rounds });
}

function resultWords({ solved, rounds, misses, seconds, secondChance }: MemberResult): string {
  if (solved === 0)
    return secondChance
      ? t('{solved} of {rounds} solved, at a second chance. [[puzzles]]', { solved, rounds })
      : t('{solved} of {rounds} solved. [[puzzles]]', { solved, rounds });
  const time = duration(seconds);
  return secondChance
    ? t(
        '{solved} of {rounds} solved, with {misses, plural, one {# miss} other {# misses}}, in {time}, at a second chance.',
        { solved, rounds, misses, time },
      )
    : t('{solved} of {rounds} solved, with {misses, plural, one {# miss} other {# misses}}, in {time}.', {
        solved,
        rounds,
        misses,
        time,
      });
}

/** Rounded up to the minute. */
export function waitWords(ms: number): string {
  const minutes = Math.ceil(ms / 60_000);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24)
    return t('The next puzzle is in {days, plural, one {# day} other {# days}} {hours} h.', {
      days: Math.floor(hours / 24),
      hours: hours % 24,
    });
  return hours > 0
    ? t('The next puzzle is in {hours} h {minutes} min.', { hours, minutes: minutes % 60 })
    : t('The next puzzle is in {minutes} min.', { minutes });
}

/** It holds only counts, so it gives away no letter, length or category. */
export function shareLine({ title }: Series, { challenge, entry }: Assignment, streak: number, link: string): string {
  const { number = 1 } = challenge;
  const [solved, rounds] = [entry?.solved ?? 0, roundsOf(challenge)];
  return streak > 1
    ? t('{title} No. {number}: {solved} of {rounds} solved, {streak} in a row. {link}', {
        title,
        number,
        solved,
        rounds,
        streak,
        link,
      })
    : t('{title} No. {number}: {solved} of {rounds} solved. {link}', { title, number, solved, rounds, link });
}
