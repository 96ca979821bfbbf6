import type { Connection, FairwheelError, Game, GameHandle, Update, Watcher } from '../../sdk/index.ts';
import { SOME_PLAYER, withEntrantName } from '../../words/entrant-name.ts';
import { paint } from '../terminal/paint.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { storyOf, turnedBy } from './story.ts';

/** The handles that this keyboard holds for one game. */
export interface Party {
  /** The host's, a guest's or a spectator's. */
  readonly main: GameHandle;
  /** Those that move their own seats, so that the log shows the moves as the players' and not the host's. */
  readonly seats: readonly GameHandle[];
  /** What to call the player of an entry, whose log holds no name. */
  readonly entrantName?: () => string | undefined;
}

/** Prints each commit of a game once and in order, and knows the game as the screen has told it so far. */
export class Follower {
  game: Game;
  /** Where the tiles that turned last are. */
  fresh: readonly number[] = [];
  /** Why the game cannot be followed any further. */
  failure: FairwheelError | null = null;
  /** Whether a seat of this keyboard's has been vacated. */
  unseated = false;
  readonly #party: Party;
  readonly #terminal: Terminal;
  readonly #watcher: Watcher;
  #offline = false;

  constructor(party: Party, terminal: Terminal) {
    this.#party = party;
    this.#terminal = terminal;
    this.game = this.#named(party.main.game);
    this.#watcher = party.main.watch((update) => this.#tell(update), {
      onConnection: (connection) => this.#connected(connection),
      onError: (error) => {
        this.failure = error;
        terminal.keyboard.stir();
      },
    });
  }

  /** The server's time. */
  get now(): number {
    return Date.now() + this.#party.main.clockOffset;
  }

  /** Brings the screen up to a reply, which another handle than the watching one may have got. */
  async reach(update: Update): Promise<void> {
    this.#tell(update);
    if (this.game.version < update.commit.version) await this.catchUp();
  }

  catchUp(): Promise<void> {
    return this.#watcher.catchUp();
  }

  stop(): void {
    this.#watcher.stop();
  }

  #tell({ commit, game }: Update): void {
    if (commit.version !== this.game.version + 1) return;
    this.game = this.#named(game);
    this.fresh = turnedBy(commit) ?? this.fresh;
    this.unseated ||= this.#party.seats.some(({ seat }) => seat !== null && game.players[seat]?.vacant);
    this.#terminal.print(...storyOf(commit, this.game));
    this.#terminal.keyboard.stir();
  }

  #named(game: Game): Game {
    return game.challengeId === null ? game : withEntrantName(game, this.#party.entrantName?.() ?? SOME_PLAYER);
  }

  #connected(connection: Connection): void {
    if (connection === 'stopped' || this.#offline === (connection === 'offline')) return;
    this.#offline = !this.#offline;
    this.#terminal.print(
      paint('yellow', this.#offline ? 'The server cannot be reached. Still trying.' : 'Connected again.'),
    );
    this.#terminal.keyboard.stir();
  }
}
