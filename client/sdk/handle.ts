import type { Verdict } from '../../domain/audit/verdict.ts';
import type { CommandFields, MoveType } from '../../domain/model/commands.ts';
import type { Receipt } from '../../domain/model/commit.ts';
import type { BotLevel } from '../../domain/model/names.ts';
import type { Game } from '../../domain/model/view.ts';
import { withoutDirectionMarks } from '../../domain/text/plain.ts';
import type { ReplyOf } from '../../functions/api/replies.ts';
import type { CreateRequest } from '../../functions/api/routes/games.ts';
import type { Api } from './api.ts';
import { checkAnswers } from './checks.ts';
import { acceptGame, refresh, type Session, send, sendMove, sendRuling } from './commands.ts';
import { FairwheelError } from './errors.ts';
import { Ledger, type Update } from './ledger.ts';
import { randomHex } from './random.ts';
import { Watch, type Watcher, type WatchOptions } from './watch.ts';

export interface Created {
  /** Rules the game, and moves for whoever has the turn. */
  readonly host: GameHandle;
  /** The people who were named, each with a token for `open`. */
  readonly players: ReplyOf<'create'>['players'];
  /** What people join a lobby with. */
  readonly code: string | null;
}

export interface MoveOptions {
  /** The game that the player was looking at when they chose the move. The default is the handle's newest. */
  readonly seen?: Game;
}

export type RematchOptions = Partial<Omit<CreateRequest, 'previous' | 'players' | 'teams'>>;

/**
 * One game, as one token sees it. Every command takes effect once, and resolves to its checked commit and the game
 * that it left. A wrong letter or a late move is a commit, not an error.
 *
 * A turn move fails with `stale-version` if play has moved on since the game that it was chosen for. `game` is then
 * up to date, so decide again. Somebody joining, or the host's peek or lock, does not count as moving on.
 */
export class GameHandle implements Record<MoveType, unknown> {
  readonly id: string;
  readonly token: string | undefined;
  readonly role: 'host' | 'player' | 'spectator';
  /** Null for the host and for a spectator. */
  readonly seat: number | null;
  readonly #session: Session;

  /** Handles come from a client's `create`, `join` and `open`. */
  constructor(session: Session) {
    const { token, ledger } = session;
    const seat = /^seat(\d)/.exec(token ?? '')?.[1];
    this.id = ledger.game.id;
    this.token = token;
    this.seat = seat === undefined ? null : Number(seat);
    this.role = this.seat !== null ? 'player' : token?.startsWith('host.') ? 'host' : 'spectator';
    this.#session = session;
  }

  /** The newest that a reply, `refresh` or `watch` has brought. */
  get game(): Game {
    return this.#session.ledger.game;
  }

  /** One for each version that this handle has seen, oldest first. */
  get receipts(): readonly Receipt[] {
    return this.#session.ledger.receipts;
  }

  /** Milliseconds to add to `Date.now()` for the server's time, which deadlines are in. */
  get clockOffset(): number {
    return this.#session.api.http.clockOffset;
  }

  refresh(): Promise<Game> {
    return refresh(this.#session);
  }

  /** Calls `listener` with every commit from now on, this handle's own too, once and in order, until stopped. */
  watch(listener: (update: Update) => void, options: WatchOptions = {}): Watcher {
    return new Watch(this.#session, listener, options);
  }

  /** Audits the whole log against this handle's receipts. The audit's code is loaded on the first call. */
  async verify(): Promise<Verdict> {
    const { receipts } = this;
    const [{ audit }, commits] = await Promise.all([
      import('../../domain/audit/audit.ts'),
      this.#session.api.history(this.id, 0),
    ]);
    return audit(commits, { receipts, gameId: this.id });
  }

  // Moves. The host makes them for whoever has the turn.

  spin({ seen = this.game }: MoveOptions = {}): Promise<Update> {
    return sendMove(this.#session, 'spin', { seat: this.#mover(seen), entropy: randomHex() }, seen.version);
  }

  guess(letter: string, { seen = this.game }: MoveOptions = {}): Promise<Update> {
    return sendMove(this.#session, 'guess', { seat: this.#mover(seen), letter }, seen.version);
  }

  vowel(letter: string, { seen = this.game }: MoveOptions = {}): Promise<Update> {
    return sendMove(this.#session, 'vowel', { seat: this.#mover(seen), letter }, seen.version);
  }

  solve(answer: string, { seen = this.game }: MoveOptions = {}): Promise<Update> {
    return sendMove(
      this.#session,
      'solve',
      { seat: this.#mover(seen), answer: withoutDirectionMarks(answer) },
      seen.version,
    );
  }

  /** In a game whose `passGivesUp` is true, it gives the puzzle up. */
  pass({ seen = this.game }: MoveOptions = {}): Promise<Update> {
    return sendMove(this.#session, 'pass', { seat: this.#mover(seen) }, seen.version);
  }

  /** The host names the seat that buzzed. A buzz that arrives after its toss-up is over is `not-allowed-now`. */
  buzz(seat?: number, { seen = this.game }: MoveOptions = {}): Promise<Update> {
    return send(
      this.#session,
      'move',
      'buzz',
      { seat: seat ?? this.seat ?? undefined },
      { puzzle: seen.round?.puzzle },
    );
  }

  /** Records a deadline that has passed. The server and `watch` both do so unasked. */
  timeout(): Promise<Update> {
    return send(this.#session, 'other', 'timeout', {});
  }

  leave(): Promise<Update> {
    return send(this.#session, 'other', 'leave', {});
  }

  // The host's rulings.

  start(): Promise<Update> {
    return send(this.#session, 'ruling', 'start', {});
  }

  pause(): Promise<Update> {
    return send(this.#session, 'ruling', 'pause', {});
  }

  /** A player too may resume a game that paused itself. */
  resume(): Promise<Update> {
    return send(this.#session, 'ruling', 'resume', {});
  }

  giveTurn(seat: number, { seen = this.game }: MoveOptions = {}): Promise<Update> {
    return sendRuling(this.#session, 'turn', { seat }, seen);
  }

  /** Adds `amount`, which may be negative, to a seat's bank or winnings. */
  adjust({ seat, amount, reason, account }: CommandFields['adjust']): Promise<Update> {
    return send(this.#session, 'ruling', 'adjust', { seat, amount, reason, account });
  }

  /** Accepts a spoken answer, by default from whoever has the turn. */
  accept(seat?: number, { seen = this.game }: MoveOptions = {}): Promise<Update> {
    return sendRuling(
      this.#session,
      'accept',
      {
        seat: seat ?? seen.turn ?? undefined,
      },
      seen,
    );
  }

  skip({ seen = this.game }: MoveOptions = {}): Promise<Update> {
    return sendRuling(this.#session, 'skip', {}, seen);
  }

  remove(seat: number): Promise<Update> {
    return send(this.#session, 'ruling', 'remove', { seat });
  }

  /** Needs rules version 2. */
  rename(seat: number, name: string): Promise<Update> {
    return send(this.#session, 'ruling', 'rename', { seat, name });
  }

  lock(): Promise<Update> {
    return send(this.#session, 'ruling', 'lock', {});
  }

  /** With a seat, lets one device join for it, after which the game is locked again. */
  unlock(seat?: number): Promise<Update> {
    return send(this.#session, 'ruling', 'unlock', { seat });
  }

  /** Everyone sees that the host looked. */
  peek({ seen = this.game }: MoveOptions = {}): Promise<Update & { readonly answer: string }> {
    return sendRuling(this.#session, 'peek', {}, seen);
  }

  addBot(level: BotLevel, seat?: number): Promise<Update> {
    return send(this.#session, 'ruling', 'bot', { level, seat });
  }

  end(): Promise<Update> {
    return send(this.#session, 'ruling', 'end', {});
  }

  // The next game.

  /** The host's: a new game with the same seats and tokens. Its mode, rules, pack and version are this one's unless given. */
  async rematch(options: RematchOptions = {}): Promise<Created> {
    const { api, token } = this.#session;
    const [first] = (await api.page(this.id, 0, 1)).commits;
    const was: RematchOptions = first?.command.type === 'create' ? first.command : {};
    const { mode = this.game.mode, puzzles } = options;
    const rules = options.rules ?? (mode === was.mode ? was.rules : undefined);
    const pack = options.pack ?? (puzzles ? undefined : was.pack);
    const { language, alphabet } =
      options.language || options.alphabet || !puzzles ? options : writtenIn(this.game, was);
    const request = { ...options, mode, rules, pack, language, alphabet, previous: this.id };
    // A version 1 game's rematch leaves the version to the server, as its own request may have.
    const { rulesVersion = this.game.rulesVersion > 1 ? this.game.rulesVersion : undefined } = options;
    return createGame(api, { ...request, rulesVersion }, token);
  }

  /** Opens the game that `RematchStarted` named, with the same token. */
  async followRematch(): Promise<GameHandle> {
    const id = this.game.rematch ?? (await this.refresh()).rematch;
    if (id === null) throw new FairwheelError('not-found', 'The host has not started another game.');
    return openGame(this.#session.api, id, this.token, []);
  }

  #mover(seen: Game): number | undefined {
    return this.seat ?? seen.turn ?? undefined;
  }
}

function writtenIn({ language }: Game, { alphabet }: RematchOptions): Pick<RematchOptions, 'language' | 'alphabet'> {
  return language === 'und' ? { alphabet } : { language };
}

export async function createGame(api: Api, request: CreateRequest, previousToken?: string): Promise<Created> {
  const reply = await api.create(request, previousToken);
  const { puzzles: _, rulesVersion: __, ...recorded } = request;
  checkAnswers(reply.commit, { type: 'create', ...recorded });
  return { host: handleAfter(api, reply, reply.hostToken), players: reply.players, code: reply.code ?? null };
}

export async function joinGame(api: Api, id: string, { name, seat }: CommandFields['join']): Promise<GameHandle> {
  const reply = await api.command(id, 'other', 'join', { name, seat });
  checkAnswers(reply.commit, { type: 'join', name, seat });
  return handleAfter(api, reply, reply.token);
}

export async function openGame(
  api: Api,
  id: string,
  token: string | undefined,
  receipts: readonly Receipt[],
): Promise<GameHandle> {
  const reply = await api.game(id);
  const ledger = new Ledger(reply.game, receipts);
  const { pinned } = ledger;
  acceptGame(ledger, reply, pinned);
  if (pinned > 0 && pinned < reply.receipt.version) {
    for (const commit of (await api.page(id, pinned, 1)).commits) ledger.record(commit);
  }
  return new GameHandle({ api, ledger, token });
}

function handleAfter(api: Api, { game, commit }: Update, token: string): GameHandle {
  const ledger = new Ledger(game, []);
  ledger.record(commit);
  return new GameHandle({ api, ledger, token });
}
