// How a game moves from its lobby through its rounds to its end, whatever its mode.
import { LIMITS } from '../limits.ts';
import type { EarlyEndReason, GameEndReason, RoundPlan } from '../model/events.ts';
import { policyOf } from '../model/policies.ts';
import type { Secrets } from '../model/secrets.ts';
import { type GameState, isInRound, type Round, richest, roundOf, seated } from '../model/state.ts';
import { choose, emit, nothing, type Step, sequence, when } from '../model/step.ts';
import { gameTime, secondsAfter } from '../model/time.ts';
import { kindOf, modes } from '../modes/modes.ts';
import { blankBoard } from '../text/board.ts';

const TIMEOUTS_BEFORE_REST = 2;

function hasOwnClock(state: GameState): boolean {
  return isInRound(state) && !policyOf(state).followsHost;
}

/** Sets the deadline afresh, because play has moved on. */
export const windClock: Step = when(hasOwnClock, (state) => {
  const from = Math.max(gameTime(state), Date.parse(roundOf(state).startsAt));
  const deadline = kindOf(state).deadline(state, from);
  return deadline === state.deadline ? [] : [{ type: 'ClockSet', deadline }];
});

/** Without `given`, it deals the next puzzle, and play opens after the rules' own lead. */
export function startRound(plan: RoundPlan, given?: Pick<Round, 'puzzle' | 'startsAt'>): Step {
  const deal: Step = (state, secrets) => {
    const puzzle = given?.puzzle ?? (state.round?.puzzle ?? -1) + 1;
    const { answer, category, clue } = secrets.puzzle(puzzle);
    const startsAt = given?.startsAt ?? secondsAfter(gameTime(state), state.rules.leadSeconds);
    return [
      { type: 'RoundStarted', ...plan, puzzle, category, clue, board: blankBoard(answer, state.alphabet), startsAt },
    ];
  };
  return sequence(
    deal,
    choose((state) => kindOf(state).opening ?? nothing),
    windClock,
  );
}

/** Among those who won a round or hold winnings and were not removed, the most winnings wins, and a tie is shared. */
function winnersOf(state: GameState): number[] {
  return richest(state.players.filter((player) => !player.removed && (player.roundsWon > 0 || player.winnings > 0)));
}

function endGame(reason: GameEndReason): Step {
  return (state, secrets) => {
    const seed = policyOf(state).opensSeed ? secrets.seed : null;
    const seconds = Math.max(0, gameTime(state) - (state.playingSince ?? gameTime(state))) / 1_000;
    return [
      {
        type: 'GameEnded',
        reason,
        winners: reason === 'commit-limit' || reason === 'entrant-removed' ? [] : winnersOf(state),
        seconds,
        seed,
      },
    ];
  };
}

export function endEarly(reason: EarlyEndReason): Step {
  return sequence(
    choose((state) => (isInRound(state) ? kindOf(state).end('game-ended', null) : nothing)),
    endGame(reason),
  );
}

export const nextRoundOrEnd: Step = choose((state, secrets) => {
  const plan = modes[state.mode].next(state, secrets);
  if (plan !== null) return startRound(plan);
  const reason = state.lastRound?.reason;
  if (reason === undefined || reason === 'game-ended') throw new Error('A game cannot run its course without a round.');
  return endGame(reason);
});

export const startGame: Step = sequence(emit({ type: 'GameStarted' }), nextRoundOrEnd);

/** Whether the round that has just ended is followed only when its player asks: they may have gone, or the host sets the pace. */
function waitsForNext(state: GameState, secrets: Secrets): boolean {
  const { waitsForPlayer, followsHost } = policyOf(state);
  const waits = followsHost || (waitsForPlayer && state.lastRound?.reason === 'out-of-time');
  return waits && modes[state.mode].next(state, secrets) !== null;
}

function nobodyIsPlaying(state: GameState): boolean {
  if (policyOf(state).waitsForPlayer) return false;
  const people = seated(state).filter((player) => player.bot === undefined);
  const allAway = people.length > 0 && people.every((player) => player.timeouts >= TIMEOUTS_BEFORE_REST);
  return allAway || state.unattended >= LIMITS.unattendedCommits;
}

/** What follows every command: the next round, the end of a log that is full, or rest. */
export const afterCommand: Step = sequence(
  when(
    (state) => state.status !== 'ended' && state.round?.over === true,
    choose((state, secrets) => (waitsForNext(state, secrets) ? nothing : nextRoundOrEnd)),
  ),
  when((state) => state.status !== 'ended' && state.version + 1 >= LIMITS.commits, endEarly('commit-limit')),
  when(
    (state) => state.status === 'playing' && nobodyIsPlaying(state),
    emit({ type: 'GamePaused', reason: 'resting' }),
  ),
);
