import type { Commit } from '../../domain/model/commit.ts';
import { badCommit } from './checks.ts';
import type { Session } from './commands.ts';
import type { Fold } from './fold.ts';
import type { Update } from './ledger.ts';

/** Until it has missed more than this, a watcher fetches each commit's game. From then on it folds the log. */
const FEW = 2;

/** Reads what a watcher missed from the history, and finds the game that each commit left. */
export class Backlog {
  readonly #session: Session;
  readonly #signal: AbortSignal;
  readonly #onReply: () => void;
  #fold: Fold | null = null;
  #folded = 0;
  #missed = 0;

  /** Catching up can take many requests, and `onReply` is called as each is answered. */
  constructor(session: Session, signal: AbortSignal, onReply: () => void) {
    this.#session = session;
    this.#signal = signal;
    this.#onReply = onReply;
  }

  async *after(version: number): AsyncGenerator<Update> {
    const { api, ledger } = this.#session;
    const commits = await this.#read(version);
    this.#missed += commits.length;
    if (this.#missed > FEW) this.#fold ??= await this.#replyTo(loadFold());
    if (commits.length > 0 && this.#fold !== null && this.#folded < version) {
      for (const commit of await this.#read(this.#folded)) if (commit.version <= version) this.keepUp(commit);
    }
    for (const commit of commits) {
      const game =
        this.keepUp(commit) ?? (await this.#replyTo(api.game(ledger.game.id, commit.version, this.#signal))).game;
      yield { commit, game };
    }
  }

  /** Folds a commit if it is the next, so that the log is fetched from its start only once. */
  keepUp(commit: Commit): Update['game'] | null {
    if (this.#fold === null || commit.version !== this.#folded + 1) return null;
    this.#folded++;
    return this.#fold.next(commit);
  }

  async #read(after: number): Promise<Commit[]> {
    const { api, ledger } = this.#session;
    const { pinned } = ledger;
    const { commits, receipt } = await this.#replyTo(api.log(ledger.game.id, after, this.#signal));
    for (const [index, commit] of commits.entries()) {
      if (commit.version !== after + index + 1) throw badCommit(after + index + 1, 'is missing from the history');
      ledger.record(commit, receipt);
    }
    if (after + commits.length < pinned) throw badCommit(pinned, 'is missing from the history');
    return commits;
  }

  async #replyTo<Reply>(request: Promise<Reply>): Promise<Reply> {
    const reply = await request;
    this.#onReply();
    return reply;
  }
}

/** A page may fail to load it. Fetching each game is slower, and as right. */
function loadFold(): Promise<Fold | null> {
  return import('./fold.ts').then(
    ({ Fold }) => new Fold(),
    () => null,
  );
}
