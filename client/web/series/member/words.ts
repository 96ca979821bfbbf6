// What a member is told of a series and of their own play.
import { roundsOf } from '../../../../domain/challenge/rounds.ts';
import type { Challenge, Series } from '../../../sdk/index.ts';
import { duration } from '../../../words/challenges.ts';
import { counted } from '../../../words/wording.ts';
import type { Assignment } from './overview.ts';

const DAY = new Intl.DateTimeFormat(undefined, { weekday: 'short', day: 'numeric', month: 'short' });

export function kindOf({ schedule }: Series): string {
  if (schedule === null) return 'Class';
  return schedule.every === 'day' ? 'Daily puzzle' : 'Weekly puzzle';
}

/** A schedule gives every challenge the series' own title, so those go by number and date. */
export function nameOf({ title, number, opensAt, replaces }: Challenge, { schedule }: Series): string {
  const name = schedule ? `No. ${number}, ${DAY.format(new Date(opensAt))}` : title;
  return replaces ? `Second chance: ${name}` : name;
}

export function outcomeWords({ challenge, entry, result }: Assignment): string {
  const { status } = challenge;
  const rounds = roundsOf(challenge);
  if (result) {
    const { solved, misses, seconds, secondChance } = result;
    const how = solved > 0 ? `, with ${counted(misses, 'miss', 'misses')}, in ${duration(seconds)}` : '';
    return `${solved} of ${result.rounds} solved${how}${secondChance ? ', at a second chance' : ''}.`;
  }
  const isOver = status === 'closing' || status === 'closed';
  if (!entry || entry.status === 'waiting') return isOver ? 'Not played.' : `${counted(rounds, 'puzzle')}.`;
  return isOver || entry.status === 'finished'
    ? `${entry.solved} of ${rounds} solved.`
    : `Begun: ${entry.played} of ${rounds} played.`;
}

/** "3 days 4 h", "2 h 5 min" or "4 min", rounded up to the minute. */
export function waitWords(ms: number): string {
  const minutes = Math.ceil(ms / 60_000);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${counted(Math.floor(hours / 24), 'day')} ${hours % 24} h`;
  return hours > 0 ? `${hours} h ${minutes % 60} min` : `${minutes} min`;
}

/** It holds only counts, so it gives away no letter, length or category. */
export function shareLine({ title }: Series, { challenge, entry }: Assignment, streak: number, link: string): string {
  const score = `${entry?.solved ?? 0} of ${roundsOf(challenge)} solved`;
  return `${title} No. ${challenge.number}: ${score}${streak > 1 ? `, ${streak} in a row` : ''}. ${link}`;
}
