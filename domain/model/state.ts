import type { Alphabet } from '../text/alphabet.ts';
import type { GameLanguage } from '../text/alphabets.ts';
import type { EntryTerms, Occupant, RoundPlan, Seating } from './events.ts';
import type { ModeName } from './names.ts';
import type { Rules } from './rules.ts';
import type { GameResult, RoundResult, Status } from './view.ts';

export interface Player extends Occupant {
  /** This round's money. */
  readonly bank: number;
  /** Money kept from earlier rounds. */
  readonly winnings: number;
  readonly roundsWon: number;
  /** Timeouts since this seat last moved. */
  readonly timeouts: number;
  /** The version of the commit in which a device first joined for this occupant, if one has. */
  readonly joinedAt?: number;
  /** Vacated by the host, and not by choice. */
  readonly removed?: true;
}

export interface Round {
  readonly plan: RoundPlan;
  readonly puzzle: number;
  readonly category: string | null;
  readonly clue: string | null;
  readonly board: string;
  readonly startsAt: string;
  readonly turn: number | null;
  /** The amount spun, while a letter is owed. */
  readonly stake: number | null;
  readonly called: readonly string[];
  /** Bonus-round letters that are called and not yet turned. Null once they have turned. */
  readonly held: readonly string[] | null;
  readonly guesses: number;
  /** Called letters that turned nothing. */
  readonly wrongGuesses: number;
  /** Those, bought vowels that turned nothing, and wrong solves. */
  readonly misses: number;
  readonly spins: number;
  /** Turns that have passed since a new letter was called. */
  readonly idleTurns: number;
  /** Whether the last move was a guess that turned a tile. */
  readonly afterHit: boolean;
  readonly exhausted: readonly ('consonants' | 'vowels')[];
  readonly lockedOut: readonly number[];
  readonly over: boolean;
}

/** A round that an entry played to its end. They are in the order of its puzzles. */
export interface Attempt {
  /** Only in a live entry, which passes over the puzzles that it missed. */
  readonly puzzle?: number | undefined;
  readonly solved: boolean;
  readonly won: number;
  readonly misses: number;
  readonly seconds: number;
  readonly endedAt: string;
}

/** Everything that the log says about a game. Plain JSON, with no secret in it. */
export interface GameState {
  readonly id: string;
  /** The version, hash and time of the newest commit. */
  readonly version: number;
  readonly hash: string;
  readonly at: string;
  /** The hash of the first commit. */
  readonly root: string;
  /** Commits since the last that a person asked for. */
  readonly unattended: number;

  readonly mode: ModeName;
  readonly rulesVersion: number;
  readonly rules: Rules;
  readonly language: GameLanguage;
  readonly alphabet: Alphabet;
  readonly seating: Seating;
  readonly code: string | null;
  /** Null unless the game is an entry of a challenge. */
  readonly entry: EntryTerms | null;
  readonly seedCommitment: string;
  readonly puzzles: number;

  readonly status: Status;
  readonly locked: boolean;
  /** The seat that one join may take although the game is locked. */
  readonly unlockedSeat: number | null;
  readonly pause: { readonly reason: 'host' | 'resting'; readonly since: string } | null;
  /** When play opened, in epoch milliseconds, moved on by every pause. */
  readonly playingSince: number | null;
  /** Indexed by seat. */
  readonly players: readonly Player[];
  /** The game started with one player, and nobody has come since. */
  readonly alone: boolean;
  /** The names of removed players whom the host has not let back. */
  readonly barred: readonly Pick<Occupant, 'seat' | 'name'>[];
  /** A running hash of the entropy that players have sent. Empty until they send some. */
  readonly entropy: string;
  readonly joins: number;
  readonly joinsSinceUnlock: number;
  readonly spins: number;
  readonly sparesUsed: number;
  readonly round: Round | null;
  readonly deadline: string | null;
  readonly lastRound: RoundResult | null;
  readonly result: GameResult | null;
  readonly rematch: string | null;
  /** Empty unless the game is an entry. */
  readonly attempts: readonly Attempt[];
  /** `EntryOpened` has followed its end. */
  readonly opened: boolean;
}

/** The round in play. Asking for one where none has started is a bug, or a forged log. */
export function roundOf(state: GameState): Round {
  if (state.round === null) throw new Error('No round has started.');
  return state.round;
}

export function isInRound({ round }: GameState): boolean {
  return round !== null && !round.over;
}

/** Whether a round has ended, and the next waits for its player to ask. */
export function isBetweenRounds({ status, round }: GameState): boolean {
  return status === 'playing' && round?.over === true;
}

export function playerAt(state: GameState, seat: number): Player {
  const player = state.players[seat];
  if (player === undefined) throw new Error(`There is no seat ${seat}.`);
  return player;
}

/** Takes a game's state, its view or its setup. */
export function seated<Seat extends Pick<Occupant, 'vacant'>>({
  players,
}: {
  readonly players: readonly Seat[];
}): Seat[] {
  return players.filter((player) => !player.vacant);
}

/** Whether every join is refused. Takes a game's state or its view. */
export function isShut({ locked, unlockedSeat }: Pick<GameState, 'locked' | 'unlockedSeat'>): boolean {
  return locked && unlockedSeat === null;
}

/** The first occupied seat after this one, round the table. */
export function seatAfter(state: GameState, seat: number): number {
  const players = seated(state);
  return (players.find((player) => player.seat > seat) ?? players[0])?.seat ?? seat;
}

/** This seat, or the next occupied one if it is vacant. */
export function seatFrom(state: GameState, seat: number): number {
  return seatAfter(state, seat - 1);
}

export function guessesLeft(state: GameState): number | null {
  const { maxGuesses } = state.rules;
  return maxGuesses === undefined ? null : maxGuesses - (state.round?.guesses ?? 0);
}

export function missesLeft(state: GameState): number | null {
  const { maxMisses = null } = state.rules;
  return maxMisses === null ? null : maxMisses - (state.round?.misses ?? 0);
}

/** Those of the given players who have the most winnings. */
export function richest(players: readonly Player[]): number[] {
  const most = Math.max(...players.map((player) => player.winnings));
  return players.filter((player) => player.winnings === most).map((player) => player.seat);
}
