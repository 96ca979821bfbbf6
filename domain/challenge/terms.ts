// Turns what a host asks for into a challenge's times and rules.

import { ENTRANT } from '../game/create.ts';
import { type Setup, setUp } from '../game/setup.ts';
import { CHALLENGE_LIMITS, LIMITS } from '../limits.ts';
import { RULES_VERSION } from '../model/names.ts';
import type { Rules } from '../model/rules.ts';
import { isoTime } from '../model/time.ts';
import { modes } from '../modes/modes.ts';
import { type Refusal, refuse } from '../refusal.ts';
import type { Writing } from '../text/alphabets.ts';
import { CHALLENGE_DEFAULTS, type ChallengeMode } from './modes.ts';
import type { Challenge, Terms } from './schema.ts';

const DAY_MS = 24 * 60 * 60 * 1_000;

type Times = Pick<Terms, 'opensAt' | 'closesAt'>;

export function timesFor(asked: Partial<Times>, now: number): Times | Refusal {
  const opens = asked.opensAt === undefined ? now : Date.parse(asked.opensAt);
  const closes = asked.closesAt === undefined ? opens + CHALLENGE_DEFAULTS.days * DAY_MS : Date.parse(asked.closesAt);
  const { daysAhead } = CHALLENGE_LIMITS;
  if (opens > now + daysAhead * DAY_MS) return refuse('opens-too-late', { field: 'opensAt', days: daysAhead });
  const times = { opensAt: isoTime(opens), closesAt: isoTime(closes) };
  return closingRefused(times.opensAt, times.closesAt, now) ?? times;
}

export function closingRefused(opensAt: string, closesAt: string, now: number): Refusal | null {
  const [field, closes] = ['closesAt', Date.parse(closesAt)];
  if (closes <= now) return refuse('closes-in-past', { field });
  if (closes <= Date.parse(opensAt)) return refuse('closes-before-opening', { field });
  return closes > latestClose(opensAt) ? refuse('closes-too-late', { field, days: CHALLENGE_LIMITS.days }) : null;
}

/** Epoch milliseconds. */
export function latestClose(opensAt: string): number {
  return Date.parse(opensAt) + CHALLENGE_LIMITS.days * DAY_MS;
}

/** Winnings depend on the puzzle, so they do not rank entrants who meet different ones. */
export function usualRanking({ rules, order }: Pick<Terms, 'rules' | 'order'>, puzzles: number): Challenge['rankBy'] {
  return order === 'shuffled' && puzzles > (rules.rounds ?? 1) ? 'misses' : 'winnings';
}

/** What cannot go with a challenge's pace. In a live one, everybody meets the same puzzle under the same clock. */
export function liveRefused({
  pace,
  roundSeconds,
  order,
  reveal,
  maxEntrants = 0,
  rules,
}: Partial<Pick<Terms, 'pace' | 'roundSeconds' | 'order' | 'reveal' | 'maxEntrants'>> & {
  readonly rules?: Partial<Rules> | undefined;
}): Refusal | null {
  if (pace !== 'host') return roundSeconds === undefined ? null : refuse('needs-live', { field: 'roundSeconds' });
  const { liveEntrants: most } = CHALLENGE_LIMITS;
  if (maxEntrants > most) return refuse('room-too-large', { field: 'maxEntrants', most });
  if (order === 'shuffled') return refuse('not-with-live', { field: 'order', value: order });
  if (reveal === 'at-once') return refuse('not-with-live', { field: 'reveal', value: reveal });
  if (rules?.turnSeconds) return refuse('one-live-clock', { field: 'rules.turnSeconds' });
  if (rules?.leadSeconds) return refuse('one-live-clock', { field: 'rules.leadSeconds' });
  const clock = roundSeconds ?? CHALLENGE_DEFAULTS.roundSeconds;
  return (rules?.seconds ?? clock) === clock ? null : refuse('one-live-clock', { field: 'rules.seconds' });
}

/** The game that every entry is. `supplied` is how many puzzles the host gave, or null for a pack. A live one has `roundSeconds`. */
export function entrySetup(
  mode: ChallengeMode,
  asked: Partial<Rules> | undefined,
  writing: Writing,
  supplied: number | null,
  roundSeconds?: number,
): Setup | Refusal {
  const { defaults } = modes[mode];
  if (asked?.spins === 'own') return refuse('spins-not-shared', { field: 'rules.spins' });
  const rules: Partial<Rules> = {
    rounds: Math.min(supplied ?? CHALLENGE_DEFAULTS.packRounds, LIMITS.rounds),
    ...('maxMisses' in defaults && { maxMisses: CHALLENGE_DEFAULTS.maxMisses }),
    ...('spins' in defaults && { spins: 'shared' }),
    ...('seconds' in defaults && roundSeconds !== undefined && { seconds: roundSeconds }),
    ...asked,
  };
  return setUp({ mode, rules, players: [ENTRANT] }, { ...writing, rulesVersion: RULES_VERSION });
}
