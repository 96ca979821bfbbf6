import type { Alphabet, Language } from '../text/alphabets.ts';
import type { Tile } from '../text/board.ts';
import type { BotLevel, ModeName, Rules, Wedge } from './rules.ts';

export type RoundKindName = 'word' | 'jackpot' | 'wheel' | 'toss-up' | 'bonus';

/** How seats are filled: `named` at creation, `teams` that any number of devices join, or `open` to whoever joins. */
export type Seating = 'named' | 'teams' | 'open';

export interface Occupant {
  readonly seat: number;
  readonly name: string;
  /** Names this occupancy of the seat. A token is made for one ticket, so it dies when the seat is vacated. Not secret. */
  readonly ticket: string;
  readonly bot?: BotLevel;
  readonly vacant?: true;
}

/** What a mode says about a round before its puzzle is dealt. */
export interface RoundPlan {
  readonly kind: RoundKindName;
  /** Counts from 1 among rounds of this kind. */
  readonly number: number;
  /** Who begins. Nobody does in a toss-up. */
  readonly turn: number | null;
  readonly wheel?: readonly Wedge[];
  /** What a toss-up pays. */
  readonly amount?: number;
  /** In a tie-break, the only seats that may buzz. */
  readonly contenders?: readonly number[];
  /** In the bonus round, the hash of the commit that the prize is drawn from. */
  readonly drawnFrom?: string;
}

export type RoundEndReason =
  | 'solved'
  | 'filled'
  | 'accepted'
  | 'wrong-solve'
  | 'out-of-guesses'
  | 'out-of-time'
  | 'passed'
  | 'all-locked-out'
  | 'out-of-tiles'
  | 'skipped'
  | 'player-left'
  | 'game-ended';

/** Why a game stopped before its last round was played out. */
export type EarlyEndReason = 'host' | 'deserted' | 'abandoned' | 'commit-limit';

/** A game that ran its course ends for the reason that its last round did. */
export type GameEndReason = Exclude<RoundEndReason, 'game-ended'> | EarlyEndReason;

export type TurnPassReason = 'lose-a-turn' | 'bankrupt' | 'miss' | 'wrong-solve' | 'pass' | 'timeout' | 'player-left';

/** Every event's fields, by its type. Times are ISO 8601 in UTC. No event holds a secret before its time. */
export interface EventFields {
  GameCreated: {
    mode: ModeName;
    rulesVersion: number;
    rules: Rules;
    language: Language;
    alphabet: Alphabet;
    seating: Seating;
    players: readonly Occupant[];
    /** The pack that the puzzles were dealt from, or null when the host supplied them. */
    pack: string | null;
    seedCommitment: string;
    puzzleCommitments: readonly string[];
    code?: string;
    previous?: string;
  };
  /** `returning` marks another device for a seat that is already taken: a team's, or one whose device was lost. */
  PlayerJoined: { seat: number; name: string; ticket: string; bot?: BotLevel; returning?: true };
  PlayerLeft: { seat: number };
  GameStarted: unknown;
  /** `puzzle` is an index into `puzzleCommitments`. */
  RoundStarted: RoundPlan & {
    puzzle: number;
    category: string | null;
    clue: string | null;
    board: string;
    startsAt: string;
  };
  ClockSet: { deadline: string | null };
  Spun: { seat: number; n: number; entropy: string; index: number; wedge: Wedge };
  WentBankrupt: { seat: number; lost: number };
  /** `held` marks a bonus-round letter, whose tiles turn later with the others. */
  LetterGuessed: { seat: number; letter: string; earned: number; tiles: readonly Tile[]; repeat?: true; held?: true };
  VowelBought: { seat: number; letter: string; cost: number; tiles: readonly Tile[] };
  LettersGiven: { letters: readonly string[]; tiles: readonly Tile[] };
  TilesTurned: { tiles: readonly Tile[] };
  LettersExhausted: { letters: 'consonants' | 'vowels' };
  SolveAttempted: { seat: number; answer: string; correct: boolean };
  Passed: { seat: number };
  TurnPassed: { from: number; to: number; reason: TurnPassReason };
  Buzzed: { seat: number };
  LockedOut: { seat: number };
  TimedOut: { seat: number };
  /** `won` is added to the winner's winnings. `prize` is the bonus round's, won or not. */
  RoundEnded: {
    reason: RoundEndReason;
    winner: number | null;
    won: number;
    answer: string;
    salt: string;
    prize?: number;
  };
  GameEnded: { reason: GameEndReason; winners: readonly number[]; seconds: number; seed: string };
  RematchStarted: { gameId: string };

  /** `resting` is a game that paused itself because nobody was playing. */
  GamePaused: { reason: 'host' | 'resting' };
  /** The round's times, moved on by the length of the pause. */
  GameResumed: { startsAt: string; deadline: string | null };
  TurnGiven: { seat: number };
  BankAdjusted: { seat: number; account: 'bank' | 'winnings'; amount: number; reason: string };
  AnswerAccepted: { seat: number };
  /** With `redealt`, the round is played again on a spare puzzle. Without a spare, the game moves on. */
  PuzzleSkipped: { redealt: boolean };
  PlayerRemoved: { seat: number };
  GameLocked: unknown;
  /** With `seat`, the game is locked to all but one join for that seat. */
  GameUnlocked: { seat?: number };
  AnswerViewed: { puzzle: number };
}

export type EventType = keyof EventFields;

export type EventOf<Type extends EventType> = { readonly type: Type } & Readonly<EventFields[Type]>;

export type GameEvent = { [Type in EventType]: EventOf<Type> }[EventType];
