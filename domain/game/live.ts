// What only an entry of a live challenge does: it is dealt the host's puzzle, and keeps the host's time.
import { type GameState, isInRound, roundOf } from '../model/state.ts';
import { choose, emit, nothing, type Step, sequence, when } from '../model/step.ts';
import { kindOf, modes } from '../modes/modes.ts';
import { type Refusal, refuse } from '../refusal.ts';
import { startRound } from './flow.ts';
import type { ChallengeSeen } from './seen.ts';

/** Whether the host's puzzle has ended while the entry is still playing it. */
export function isOvertaken(state: GameState, seen: ChallengeSeen | undefined): boolean {
  return isInRound(state) && seen?.puzzles?.[roundOf(state).puzzle]?.isOver === true;
}

/** Ends an entry's round unsolved. A live one's clock stops when the host's puzzle ended, however late the entry hears of it. */
export function runOut(seen: ChallengeSeen | undefined): Step {
  return choose((state) => {
    const { puzzle, turn } = roundOf(state);
    const endsAt = seen?.puzzles?.[puzzle]?.endsAt;
    const isSooner = endsAt !== undefined && state.deadline !== null && endsAt < state.deadline;
    return sequence(
      isSooner ? emit({ type: 'ClockSet', deadline: endsAt }) : nothing,
      turn === null ? nothing : emit({ type: 'TimedOut', seat: turn }),
      kindOf(state).end('out-of-time', null),
    );
  });
}

export function dealOpenPuzzle(state: GameState, seen: ChallengeSeen | undefined): Step | Refusal {
  const puzzle = (seen?.puzzles?.length ?? 0) - 1;
  const open = seen?.puzzles?.[puzzle];
  if (open === undefined || open.isOver || puzzle >= (state.rules.rounds ?? 1)) return refuse('no-puzzle-open');
  if (puzzle <= (state.round?.puzzle ?? -1)) return refuse('nothing-to-deal');
  return sequence(
    when(({ status }) => status === 'lobby', emit({ type: 'GameStarted' })),
    when(isInRound, runOut(seen)),
    choose((present, secrets) => {
      const plan = modes[present.mode].next(present, secrets);
      if (plan === null) throw new Error('The entry has no round left for this puzzle.');
      return startRound({ ...plan, number: puzzle + 1 }, { puzzle, startsAt: open.startsAt });
    }),
    emit({ type: 'ClockSet', deadline: open.endsAt }),
  );
}
