// An entry's log says how its challenge stood. Whether that is true is for the challenge's audit.
import * as v from 'valibot';
import { whole } from '../fields.ts';
import type { ChallengeSeen, PuzzleTimes } from '../game/seen.ts';
import { LIMITS } from '../limits.ts';
import { isEntryEnd } from '../model/names.ts';
import { version } from '../model/parts.ts';
import { policyOf } from '../model/policies.ts';
import type { GameState } from '../model/state.ts';
import { type ClaimedCommit, isTime } from './form.ts';
import type { Fields } from './loose.ts';

const moment = v.pipe(v.string(), v.check(isTime));
const dealt = v.object({ type: v.literal('RoundStarted'), puzzle: whole(0, LIMITS.rounds), startsAt: moment });
const clockSet = v.object({ type: v.literal('ClockSet'), deadline: moment });

export function challengeSeenIn({ events }: ClaimedCommit, state: GameState): ChallengeSeen | undefined {
  const asOf = events.find((event) => 'asOf' in event)?.asOf;
  const reason = events.find(({ type }) => type === 'GameEnded')?.reason;
  if (!v.is(version, asOf)) return undefined;
  const puzzles = policyOf(state).followsHost ? puzzlesIn(events, state) : undefined;
  return { version: asOf, end: isEntryEnd(reason) ? reason : null, puzzles };
}

function puzzlesIn(events: readonly Fields[], { round, deadline }: GameState): (PuzzleTimes | undefined)[] {
  const puzzles: (PuzzleTimes | undefined)[] = [];
  const [first, last] = [events[0], events.at(-1)];
  if (round && deadline) {
    const endsAt = v.is(clockSet, first) ? first.deadline : deadline;
    const isOver = events.some(({ type }) => type === 'TimedOut');
    puzzles[round.puzzle] = { startsAt: round.startsAt, endsAt, isOver };
  }
  const deal = events.find(({ type }) => type === 'RoundStarted');
  if (v.is(dealt, deal) && v.is(clockSet, last))
    puzzles[deal.puzzle] = { startsAt: deal.startsAt, endsAt: last.deadline, isOver: false };
  return puzzles;
}
