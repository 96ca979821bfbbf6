import { editionOf } from '../model/editions.ts';
import { type GameState, guessesLeft, missesLeft, type Player, type Round } from '../model/state.ts';
import { resumableAt } from '../model/time.ts';
import type { Game, PlayerView, RoundView } from '../model/view.ts';
import { kindOf } from '../modes/modes.ts';
import { shownName } from './names.ts';
import { openMoves, passGivesUp } from './play.ts';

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
    challengeId: state.entry?.challengeId ?? null,
    ...(state.entry?.pace && { pace: state.entry.pace }),
    rulesVersion: state.rulesVersion,
    rules: state.rules,
    language: state.language,
    alphabet: { letters: state.alphabet.letters, vowels: state.alphabet.vowels },
    round: round && roundView(state, round),
    category: round?.category ?? null,
    clue: round?.clue ?? null,
    board: round?.board ?? null,
    called: round?.called ?? [],
    players: state.players.map((player) => playerView(state, player)),
    turn: round?.turn ?? null,
    actions: openMoves(state),
    passGivesUp: passGivesUp(state),
    stake: round?.stake ?? null,
    guesses: round?.guesses ?? 0,
    misses: round ? editionOf(state).misses(round) : 0,
    missesLeft: missesLeft(state),
    guessesLeft: guessesLeft(state),
    deadline: state.status === 'playing' ? state.deadline : null,
    lastRound: state.lastRound,
    result: state.result,
    rematch: state.rematch,
  };
}

function playerView(state: GameState, player: Player): PlayerView {
  const { seat, ticket, bank, winnings, roundsWon, bot, vacant, removed, joinedAt } = player;
  return {
    seat,
    name: shownName(player, state),
    ticket,
    bank,
    winnings,
    solved: roundsWon,
    ...(bot && { bot }),
    ...(vacant && { vacant }),
    ...(removed && { removed }),
    ...(joinedAt !== undefined && !vacant && { joined: true }),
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
    banks: kindOf(state).banks,
    ...(amount !== undefined && { amount }),
    ...(contenders && { tieBreak: true }),
    ...kindOf(state).details?.(state),
  };
}
