import { type GameState, roundOf } from './state.ts';

/** How long after a player's deadline `timeout` is accepted, so that a move already under way wins. */
const GRACE_MS = 1_000;
const HOST_IS_GONE_AFTER_SECONDS = 600;

/** The game's time in epoch milliseconds: that of the command being decided, standing still while paused. */
export function gameTime(state: GameState): number {
  return Date.parse(state.pause?.since ?? state.at);
}

/**
 * How long the round in play has taken. In an entry that has `reveal`, which is one that waits for its player, the clock
 * stops at the deadline, however late that is recorded.
 */
export function secondsInRound(state: GameState): number {
  const stopsAt = state.entry?.reveal && state.deadline ? Date.parse(state.deadline) : Infinity;
  return Math.max(0, Math.min(gameTime(state), stopsAt) - Date.parse(roundOf(state).startsAt)) / 1_000;
}

export function isoTime(epochMs: number): string {
  return new Date(epochMs).toISOString();
}

export function secondsAfter(epochMs: number, seconds: number): string {
  return isoTime(epochMs + Math.round(seconds * 1_000));
}

/** When `timeout` is first accepted. A toss-up's next tile is nobody's deadline, so it has no grace. */
export function timeoutDueAt(clock: { readonly deadline: string | null; readonly turn: number | null }): number | null {
  return clock.deadline === null ? null : Date.parse(clock.deadline) + (clock.turn === null ? 0 : GRACE_MS);
}

/**
 * From when a player may resume a paused game. People who joined by name may be anywhere, so their game must outlast a
 * host who pauses it and goes. A room that the host seated waits for them: a class may go on next week.
 */
export function resumableAt({ pause, seating, at }: GameState): string | null {
  if (pause?.reason === 'resting') return pause.since;
  return pause && seating === 'open' ? secondsAfter(Date.parse(at), HOST_IS_GONE_AFTER_SECONDS) : null;
}

/** `Date.parse` would take 30 February for 2 March. */
export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}
