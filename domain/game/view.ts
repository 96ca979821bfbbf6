import { type GameState, guessesLeft, type Round } from '../model/state.ts';
import { resumableAt } from '../model/time.ts';
import type { Game, RoundView } from '../model/view.ts';
import { kindOf } from '../modes/modes.ts';
import { openMoves } from './play.ts';

export function viewOf(state: GameState): Game {
  const { round } = state;
  return {
    id: state.id,
    mode: state.mode,
    version: state.version,
    status: state.status,
    paused: state.pause?.reason ?? null,
    resumableAt: resumableAt(state),
    locked: state.locked,
    unlockedSeat: state.unlockedSeat,
    seating: state.seating,
    code: state.code,
    rules: state.rules,
    language: state.language,
    alphabet: { letters: state.alphabet.letters, vowels: state.alphabet.vowels },
    round: round && roundView(state, round),
    category: round?.category ?? null,
    clue: round?.clue ?? null,
    board: round?.board ?? null,
    called: round?.called ?? [],
    players: state.players.map(({ seat, name, bank, winnings, bot, vacant }) => ({
      seat,
      name,
      bank,
      winnings,
      ...(bot && { bot }),
      ...(vacant && { vacant }),
    })),
    turn: round?.turn ?? null,
    actions: openMoves(state),
    stake: round?.stake ?? null,
    guesses: round?.guesses ?? 0,
    misses: round?.misses ?? 0,
    guessesLeft: guessesLeft(state),
    deadline: state.status === 'playing' ? state.deadline : null,
    lastRound: state.lastRound,
    result: state.result,
    rematch: state.rematch,
  };
}

function roundView(state: GameState, round: Round): RoundView {
  const { kind, number, wheel, amount, contenders } = round.plan;
  return {
    number,
    kind,
    puzzle: round.puzzle,
    startsAt: round.startsAt,
    wheel: wheel ?? null,
    exhausted: round.exhausted,
    ...(amount !== undefined && { amount }),
    ...(contenders && { tieBreak: true }),
    ...kindOf(state).details?.(state),
  };
}
