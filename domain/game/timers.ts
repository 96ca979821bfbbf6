import { type GameState, roundOf, seated } from '../model/state.ts';
import { timeoutDueAt } from '../model/time.ts';
import { kindOf } from '../modes/modes.ts';

/** Something that the server does unasked, unless the game has moved past `version` by then. */
export interface Timer {
  readonly gameId: string;
  readonly version: number;
  readonly kind: 'deadline' | 'bot';
  /** Epoch milliseconds. */
  readonly dueAt: number;
}

/** The bots that could move now: the one whose turn it is, or all that may buzz. */
export function waitingBots(state: GameState): number[] {
  if (state.status !== 'playing') return [];
  const { turn } = roundOf(state);
  const lockedOut = kindOf(state).details?.(state).lockedOut ?? [];
  return seated(state)
    .filter(({ bot, seat }) => bot !== undefined && (turn === null ? !lockedOut.includes(seat) : turn === seat))
    .map(({ seat }) => seat);
}

/** A game that is not being played has none, so one at rest costs nothing. */
export function timersFor(state: GameState): Timer[] {
  if (state.status !== 'playing') return [];
  const { turn, startsAt } = roundOf(state);
  const game = { gameId: state.id, version: state.version };
  const timers: Timer[] = [];
  if (waitingBots(state).length > 0) {
    const { botSeconds = 0, tileSeconds = 0 } = state.rules;
    // A bot must get its chance to buzz before the next tile makes the timer stale, and the queue counts whole seconds.
    const wait = turn === null ? Math.min(botSeconds, Math.floor(tileSeconds / 2)) : botSeconds;
    const from = Math.max(Date.parse(state.at), Date.parse(startsAt));
    timers.push({ ...game, kind: 'bot', dueAt: from + Math.round(wait * 1_000) });
    // A bot whose turn it is always moves, and its timer records the timeout if it fires too late.
    if (turn !== null) return timers;
  }
  const dueAt = timeoutDueAt({ deadline: state.deadline, turn });
  if (dueAt !== null) timers.push({ ...game, kind: 'deadline', dueAt });
  return timers;
}
