import type { Commit, Receipt } from '../../domain/model/commit.ts';
import type { Game } from '../../domain/model/view.ts';
import { badCommit, checkHashAndGame } from './checks.ts';

/** A commit, and the game as it left it. */
export interface Update {
  readonly commit: Commit;
  readonly game: Game;
  /** It came with the commit. One that a watcher read from the history has none. */
  readonly receipt?: Receipt;
}

/** What one handle knows of its game: the newest state, and the hash of every version that it has seen. */
export class Ledger {
  /** Told of each reply that the handle gets. A fetched game comes with no commit. */
  readonly listeners = new Set<(update: Update | null) => void>();
  /** The version that each ruling with a caller's own key was last sent for. */
  readonly versionsByKey = new Map<string, number>();
  readonly #hashes = new Map<number, string>();
  readonly #signatures = new Map<number, string>();
  #game: Game;
  #pinned = 0;

  constructor(game: Game, receipts: readonly Receipt[]) {
    this.#game = game;
    for (const receipt of receipts) this.pin(receipt);
  }

  get game(): Game {
    return this.#game;
  }

  get receipts(): Receipt[] {
    return Array.from(this.#hashes, ([version, hash]) => {
      const signature = this.#signatures.get(version);
      return { version, hash, ...(signature && { signature }) };
    }).sort((a, b) => a.version - b.version);
  }

  /** The newest version that there is a receipt for. */
  get pinned(): number {
    return this.#pinned;
  }

  pin(receipt: Receipt): void {
    if (this.#contradicts(receipt.version, receipt.hash)) {
      throw badCommit(receipt.version, 'is not the one that it gave a receipt for');
    }
    this.#hashes.set(receipt.version, receipt.hash);
    if (receipt.signature) this.#signatures.set(receipt.version, receipt.signature);
    this.#pinned = Math.max(this.#pinned, receipt.version);
  }

  /** Keeps a commit's receipt, unless it is at odds with one that is already kept. */
  record(commit: Commit, receipt?: Receipt): void {
    checkHashAndGame(commit, this.#game.id);
    if (this.#contradicts(commit.version - 1, commit.prev)) {
      throw badCommit(commit.version, 'does not follow the one before it');
    }
    this.pin(commit);
    if (receipt?.version === commit.version) this.pin(receipt);
    if (commit.prev !== null) this.#hashes.set(commit.version - 1, commit.prev);
  }

  /** Replies and pushes overtake each other, so an older game never replaces a newer. */
  advance(game: Game): void {
    if (game.version > this.#game.version) this.#game = game;
  }

  announce(update: Update | null): void {
    for (const listener of [...this.listeners]) listener(update);
  }

  #contradicts(version: number, hash: string | null): boolean {
    return this.#hashes.has(version) && this.#hashes.get(version) !== hash;
  }
}
