// Moves and deadlines: whose move it is, whether it is open and on time, and what a passed deadline does.

import { type CommandOf, type LateMove, MOVE_TYPES, type Move, type MoveType } from '../model/commands.ts';
import type { Actor } from '../model/commit.ts';
import { editionOf } from '../model/editions.ts';
import { policyOf } from '../model/policies.ts';
import { type GameState, isBetweenRounds, playerAt, roundOf } from '../model/state.ts';
import { choose, emit, nothing, type Step, sequence } from '../model/step.ts';
import { gameTime, timeoutDueAt } from '../model/time.ts';
import type { Game } from '../model/view.ts';
import { kindOf } from '../modes/modes.ts';
import { always } from '../moves/guards.ts';
import { pass } from '../moves/turn.ts';
import { Refusal, refuse } from '../refusal.ts';
import type { Moves } from '../rounds/round-kind.ts';
import { endEarly, windClock } from './flow.ts';
import { isOvertaken, runOut } from './live.ts';
import type { ChallengeSeen } from './seen.ts';

const ABANDONED_AFTER_MS = 30 * 24 * 60 * 60 * 1_000;

export function passGivesUp(state: GameState): boolean {
  return state.alone && editionOf(state).givesUp;
}

function movesOf(state: GameState): Moves {
  const { moves, end } = kindOf(state);
  if (!passGivesUp(state)) return moves;
  return { ...moves, pass: { guard: always, play: (_, seat) => pass(seat, end('passed', null)) } };
}

export function openMoves(state: GameState): Game['actions'] {
  if (state.status === 'lobby' && policyOf(state).followsHost) return ['next'];
  if (state.status !== 'playing') return [];
  if (isBetweenRounds(state)) return ['next'];
  const moves = movesOf(state);
  return MOVE_TYPES.filter((type) => moves[type]?.guard(state) === null);
}

/** Whether a move at this time has missed a player's deadline. One at exactly the deadline counts. */
export function isLate(state: GameState, at: string, seen?: ChallengeSeen): boolean {
  const { status, round, deadline } = state;
  if (isOvertaken(state, seen)) return true;
  return status === 'playing' && round?.turn !== null && deadline !== null && Date.parse(at) > Date.parse(deadline);
}

function expire(seen: ChallengeSeen | undefined): Step {
  return choose((state) => {
    if (policyOf(state).waitsForPlayer) return runOut(seen);
    const seat = roundOf(state).turn;
    return sequence(seat === null ? nothing : emit({ type: 'TimedOut', seat }), kindOf(state).expire(seat), windClock);
  });
}

export function playMove(move: Move | LateMove, state: GameState, by: Actor, seen?: ChallengeSeen): Step | Refusal {
  if (state.status === 'lobby') return refuse('not-started');
  if (state.status === 'paused') return refuse('paused');
  if (isBetweenRounds(state)) return refuse(policyOf(state).followsHost ? 'wait-for-host' : 'next-first');
  if (isLate(state, state.at, seen)) return expire(seen);
  if ('late' in move) return refuse('not-due');
  const seat = moverOf(move, state, by);
  if (seat instanceof Refusal) return seat;
  if (gameTime(state) < Date.parse(roundOf(state).startsAt)) return refuse('play-not-open');
  const step = playOpenMove(movesOf(state), move, seat, state);
  return step instanceof Refusal ? step : sequence(step, windClock);
}

/** `idleMs` is how long the log had been still when this command came. */
export function timeout(state: GameState, idleMs: number, seen?: ChallengeSeen): Step | Refusal {
  if (idleMs >= ABANDONED_AFTER_MS && !policyOf(state).waitsForPlayer) return endEarly('abandoned');
  const due = state.status === 'playing' ? timeoutDueAt({ deadline: state.deadline, turn: roundOf(state).turn }) : null;
  return due !== null && gameTime(state) >= due ? expire(seen) : refuse('not-due');
}

function moverOf(move: Move, state: GameState, by: Actor): number | Refusal {
  const { turn } = roundOf(state);
  const seat = 'seat' in by ? by.seat : (move.seat ?? turn);
  if (seat === null) {
    return move.type === 'buzz' ? refuse('buzz-without-seat', { field: 'seat' }) : refuse('nobody-buzzed');
  }
  if (turn !== null && turn !== seat) return refuse('others-turn', { name: playerAt(state, turn).name });
  const player = state.players[seat];
  if ((move.seat ?? seat) !== seat || player === undefined || player.vacant)
    return refuse('others-seat', { field: 'seat', seat: move.seat ?? seat });
  return seat;
}

function playOpenMove<Type extends MoveType>(
  moves: Moves,
  move: CommandOf<Type>,
  seat: number,
  state: GameState,
): Step | Refusal {
  const rule: Moves[Type] = moves[move.type];
  if (rule === undefined) return refuse('move-not-in-round', { move: move.type });
  return rule.guard(state) ?? rule.play(move, seat, state);
}
