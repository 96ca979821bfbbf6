// What an audit answers. It is plain JSON, and other programs are written against it.

import type { MoveType } from '../model/commands.ts';
import type { Receipt } from '../model/commit.ts';
import type { GameEndReason } from '../model/events.ts';
import type { ModeName } from '../model/names.ts';

/** `unfinished` is sound as far as it goes. `unsigned` lacks only a signature that was demanded. `newer` needs a later version of this program. */
export type VerdictStatus = 'sound' | 'unsound' | 'unfinished' | 'unsigned' | 'unreadable' | 'newer';

/** Which check failed. An open set. */
export type FaultCode =
  | 'unreadable'
  | 'newer'
  | 'form'
  | 'chain'
  | 'receipt'
  | 'commitment'
  | 'rules'
  | 'signature'
  | 'equivocation'
  | 'other-game';

export interface Fault {
  readonly code: FaultCode;
  /** The first bad commit, by its place in the log. Null when the fault is not in one commit. */
  readonly version: number | null;
  /** What was expected and what was found, in plain words. It may quote the log. */
  readonly detail: string;
}

export interface SeatWinnings {
  readonly seat: number;
  readonly name: string;
  readonly winnings: number;
}

/** Something that was done for a seat or to it, with the name that the seat then had. */
export interface SeatNote {
  readonly version: number;
  readonly seat: number;
  readonly name: string;
}

export interface Ruling {
  readonly version: number;
  /** The route's name, such as `adjust`. An open set. */
  readonly type: string;
  readonly seat?: number;
  readonly name?: string;
  readonly account?: 'bank' | 'winnings';
  readonly amount?: number;
  readonly reason?: string;
}

/** What the rules allow, and a player would still want to know. */
export interface Disclosures {
  readonly hostSuppliedPuzzles: boolean;
  /** The host was given the seats' tokens, so a move by a player may be the host's. */
  readonly hostHeldTokens: boolean;
  readonly rulings: readonly Ruling[];
  readonly hostMoves: readonly (SeatNote & { readonly move: MoveType })[];
  /** Joins that took over a seat, and its money, while the game was unlocked in mid-play. */
  readonly rejoins: readonly SeatNote[];
  /** Spins that the server could have foreseen. Bots send no entropy, and are not listed. */
  readonly spinsWithoutEntropy: readonly SeatNote[];
  /** The rules ignored entropy, so the server could foresee every spin. None is then listed above. */
  readonly sharedSpins: boolean;
}

/** What an unfinished game has not opened. Its seed is always among it. */
export interface Unopened {
  /** How many spins, tiles and other draws were taken on trust. */
  readonly draws: number;
  /** The puzzle in play, as an index into `puzzleCommitments`. Null in the lobby. */
  readonly puzzle: number | null;
  /** How to have it opened, in plain words. */
  readonly detail: string;
}

/** A signature that holds. Through the chain it vouches for every commit up to `version`. */
export interface Signed {
  readonly kid: string;
  readonly version: number;
  /** True when the key came from the checker or from the backend that was asked; false when only the file supplied it. */
  readonly trusted: boolean;
}

export interface Verdict {
  readonly status: VerdictStatus;
  /** Null when the log is sound or unfinished. */
  readonly fault: Fault | null;
  /** These and `disclosures` speak only of the commits that passed. They are null when none did. */
  readonly gameId: string | null;
  readonly mode: ModeName | null;
  /** The last commit that passed. */
  readonly checked: Receipt | null;
  /** The given receipts that the commits which passed agree with. */
  readonly receipts: readonly Receipt[];
  readonly signed: Signed | null;
  /** Null unless the log is sound. */
  readonly result: {
    readonly reason: GameEndReason;
    readonly winners: readonly SeatWinnings[];
    readonly players: readonly SeatWinnings[];
  } | null;
  readonly disclosures: Disclosures | null;
  /** Null unless the log is unfinished. */
  readonly sealed: Unopened | null;
}

/** Whose signatures to believe. */
export interface Trust {
  /** JWKs that came from the deployment itself, or from somebody whom the checker believes. */
  readonly keys?: readonly unknown[];
  /** Thumbprints of such keys. The keys themselves must then be among those that came with the log. */
  readonly thumbprints?: readonly string[];
  /** Demands a signature by one of these, and refuses any other. */
  readonly required?: boolean;
}

export interface AuditOptions {
  readonly receipts?: readonly Receipt[];
  /** The game that was asked for. Another game's log, however sound, is then unsound. */
  readonly gameId?: string;
  /** The receipt and the public keys that came with the log. */
  readonly supplied?: { readonly receipt?: unknown; readonly keys?: readonly unknown[] };
  readonly trust?: Trust;
}
