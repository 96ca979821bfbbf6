// What a host can put right. Every ruling is an event that everyone sees.

import type { CommandOf } from '../model/commands.ts';
import { editionOf } from '../model/editions.ts';
import { policyOf } from '../model/policies.ts';
import { type GameState, isShut, playerAt, roundOf, seated, seatFrom } from '../model/state.ts';
import { emit, nothing, type Step, sequence } from '../model/step.ts';
import { gameTime, isoTime } from '../model/time.ts';
import { kindOf, modes } from '../modes/modes.ts';
import { type Refusal, refuse } from '../refusal.ts';
import { tidy } from '../text/plain.ts';
import { startGame, startRound, windClock } from './flow.ts';
import { nameRefused } from './names.ts';
import { joinsLeft, vacate } from './seats.ts';

function notStarted(state: GameState): Refusal | null {
  return state.status === 'lobby' ? refuse('not-started') : null;
}

function emptySeat(state: GameState, seat: number): Refusal | null {
  return seated(state).some((player) => player.seat === seat) ? null : refuse('seat-empty', { field: 'seat', seat });
}

export function start(state: GameState): Step | Refusal {
  if (state.status !== 'lobby') return refuse('already-started');
  const { min } = modes[state.mode].seats;
  const tooFew = seated(state).length < min ? refuse('too-few-players', { mode: state.mode, min }) : null;
  return policyOf(state).startRefused(state) ?? tooFew ?? startGame;
}

export function pause(state: GameState): Step | Refusal {
  if (state.status === 'paused') return refuse('already-paused');
  return notStarted(state) ?? emit({ type: 'GamePaused', reason: 'host' });
}

export function resume(state: GameState): Step | Refusal {
  if (state.status !== 'paused') return refuse('not-paused');
  const later = (time: string): string => isoTime(Date.parse(time) + Date.parse(state.at) - gameTime(state));
  const deadline = state.deadline === null ? null : later(state.deadline);
  return emit({ type: 'GameResumed', startsAt: later(roundOf(state).startsAt), deadline });
}

export function giveTurn({ seat }: CommandOf<'turn'>, state: GameState): Step | Refusal {
  const refusal = notStarted(state) ?? emptySeat(state, seat);
  if (refusal) return refusal;
  if (!kindOf(state).hostMay?.giveTurn) return refuse('turn-not-givable');
  return sequence(emit({ type: 'TurnGiven', seat }), windClock);
}

export function adjust(command: CommandOf<'adjust'>, state: GameState): Step | Refusal {
  const { seat, amount, reason, account = 'bank' } = command;
  const refusal = notStarted(state) ?? emptySeat(state, seat);
  if (refusal) return refusal;
  if (account === 'bank' && !kindOf(state).banks && !editionOf(state).adjustsIdleBanks) return refuse('no-banks');
  const player = playerAt(state, seat);
  if (player[account] + amount < 0) return refuse('overdrawn', { name: player.name, amount: player[account], account });
  return emit({ type: 'BankAdjusted', seat, account, amount, reason: tidy(reason) });
}

export function accept(command: CommandOf<'accept'>, state: GameState): Step | Refusal {
  const turn = state.round?.turn ?? null;
  const seat = command.seat ?? turn;
  if (seat === null) return notStarted(state) ?? refuse('accept-without-seat', { field: 'seat' });
  const refusal = notStarted(state) ?? emptySeat(state, seat);
  if (refusal) return refusal;
  const kind = kindOf(state);
  if (seat !== turn && !kind.hostMay?.acceptFromAnyone) return refuse('others-round');
  return sequence(emit({ type: 'AnswerAccepted', seat }), kind.end('accepted', seat));
}

/** Whether a skipped round would be played again. */
export function hasSpare(state: GameState): boolean {
  return state.puzzles - state.sparesUsed > modes[state.mode].puzzlesNeeded(state.rules);
}

export function skip(state: GameState): Step | Refusal {
  const refusal = notStarted(state);
  if (refusal) return refusal;
  const redealt = hasSpare(state);
  const { plan } = roundOf(state);
  const again = startRound({
    ...plan,
    turn: plan.turn === null ? null : seatFrom(state, plan.turn),
    // The skipped round shows its prize, so its replacement draws another.
    ...(plan.drawnFrom && { drawnFrom: editionOf(state).drawnFrom(state) }),
  });
  return sequence(
    emit({ type: 'PuzzleSkipped', redealt }),
    kindOf(state).end('skipped', null),
    redealt ? again : nothing,
  );
}

export function remove({ seat }: CommandOf<'remove'>, state: GameState): Step | Refusal {
  return emptySeat(state, seat) ?? vacate({ type: 'PlayerRemoved', seat });
}

/** The host may give a name that a removed player had. */
export function rename({ seat, name }: CommandOf<'rename'>, state: GameState): Step | Refusal {
  const others = seated(state).filter((player) => player.seat !== seat);
  return (
    emptySeat(state, seat) ??
    nameRefused(name, others, state) ??
    emit({ type: 'PlayerRenamed', seat, name: tidy(name) })
  );
}

export function lock(state: GameState): Step | Refusal {
  return isShut(state) ? refuse('already-locked') : emit({ type: 'GameLocked' });
}

export function unlock({ seat }: CommandOf<'unlock'>, state: GameState): Step | Refusal {
  const isClosed = state.locked || (editionOf(state).renewsJoins && joinsLeft(state) <= 0);
  if (seat === undefined) return isClosed ? emit({ type: 'GameUnlocked' }) : refuse('not-locked');
  const player = state.players[seat];
  if (player === undefined || (player.bot && !player.vacant))
    return refuse('seat-not-a-person', { field: 'seat', seat });
  const tooSoon = editionOf(state).unlocksInLobby ? null : notStarted(state);
  return tooSoon ?? emit({ type: 'GameUnlocked', seat });
}

export function peek(state: GameState): Step | Refusal {
  return notStarted(state) ?? emit({ type: 'AnswerViewed', puzzle: roundOf(state).puzzle });
}

export const ALREADY_REMATCHED = refuse('already-rematched');

export function rematch({ gameId }: CommandOf<'rematch'>, state: GameState): Step | Refusal {
  if (state.status !== 'ended') return refuse('previous-not-ended');
  if (state.rematch !== null) return ALREADY_REMATCHED;
  if (state.version >= editionOf(state).mostCommits) return refuse('previous-log-full');
  return emit({ type: 'RematchStarted', gameId });
}
