import type { Game } from '../../domain/game/view.ts';
import type { Commit, Receipt } from '../../domain/model/commit.ts';
import type { PackSummary } from '../../domain/text/pack.ts';

export interface CommandReply {
  readonly game: Game;
  readonly commit: Commit;
  /** The server's time. */
  readonly now: string;
}

export interface CreateReply extends CommandReply {
  readonly hostToken: string;
  /** The people who were named at creation, or kept from the previous game. Bots have no token. */
  readonly players: readonly { readonly seat: number; readonly name: string; readonly token: string }[];
  readonly code?: string;
}

export interface JoinReply extends CommandReply {
  readonly seat: number;
  readonly token: string;
}

export interface PeekReply extends CommandReply {
  readonly answer: string;
}

export interface GameReply {
  readonly game: Game;
  readonly receipt: Receipt;
  readonly now: string;
  readonly socketUrl: string;
}

export interface HistoryReply {
  readonly commits: readonly Commit[];
  /** The next `after`, or null at the end. */
  readonly next: number | null;
}

export interface CodeReply {
  readonly gameId: string;
}

export interface PacksReply {
  readonly packs: readonly PackSummary[];
}
