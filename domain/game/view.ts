import type { MoveType } from '../model/commands.ts';
import type { RoundKindName, Seating } from '../model/events.ts';
import type { BotLevel, ModeName, Rules, Wedge } from '../model/rules.ts';
import {
  type GameResult,
  type GameState,
  guessesLeft,
  type Round,
  type RoundResult,
  type Status,
} from '../model/state.ts';
import { resumableAt } from '../model/time.ts';
import { kindOf } from '../modes/modes.ts';
import type { RoundDetails } from '../rounds/round-kind.ts';
import type { Language } from '../text/alphabets.ts';
import { openMoves } from './play.ts';

export interface PlayerView {
  readonly seat: number;
  readonly name: string;
  /** This round's money. */
  readonly bank: number;
  /** Money kept from earlier rounds. */
  readonly winnings: number;
  readonly bot?: BotLevel;
  readonly vacant?: true;
}

export interface RoundView extends RoundDetails {
  /** Counts from 1 among rounds of this kind. */
  readonly number: number;
  readonly kind: RoundKindName;
  /** Counts the puzzles dealt, from 0. It differs for every round of a game. */
  readonly puzzle: number;
  /** When play opens. */
  readonly startsAt: string;
  readonly wheel: readonly Wedge[] | null;
  /** Which letters the game has said are all on the board. */
  readonly exhausted: readonly ('consonants' | 'vowels')[];
  /** What a toss-up pays. */
  readonly amount?: number;
  readonly tieBreak?: true;
}

/** A game as clients see it: enough to draw a screen without folding any event. */
export interface Game {
  readonly id: string;
  readonly mode: ModeName;
  readonly version: number;
  readonly status: Status;
  /** Why it is paused. */
  readonly paused: 'host' | 'resting' | null;
  /** From when any player may resume it. Null if it is not paused, or only the host may. */
  readonly resumableAt: string | null;
  readonly locked: boolean;
  /** The seat that one join may take although the game is locked. */
  readonly unlockedSeat: number | null;
  readonly seating: Seating;
  readonly code: string | null;
  readonly rules: Rules;
  readonly language: Language;
  readonly alphabet: { readonly letters: string; readonly vowels: string };
  readonly round: RoundView | null;
  readonly category: string | null;
  readonly clue: string | null;
  readonly board: string | null;
  readonly called: readonly string[];
  /** Indexed by seat. */
  readonly players: readonly PlayerView[];
  readonly turn: number | null;
  /** The moves that are open from `round.startsAt` to `deadline`, by route name. */
  readonly actions: readonly MoveType[];
  /** The amount spun, while a letter is owed. */
  readonly stake: number | null;
  readonly guesses: number;
  readonly misses: number;
  readonly guessesLeft: number | null;
  readonly deadline: string | null;
  readonly lastRound: RoundResult | null;
  readonly result: GameResult | null;
  /** The game that these players went on to. */
  readonly rematch: string | null;
}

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
