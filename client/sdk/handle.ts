import type { Verdict } from '../../domain/audit/verdict.ts';
import { claimOf } from '../../domain/model/claims.ts';
import type { CommandFields, MoveType } from '../../domain/model/commands.ts';
import type { Receipt } from '../../domain/model/commit.ts';
import type { BotLevel } from '../../domain/model/names.ts';
import { recordedOptions } from '../../domain/model/recorded.ts';
import type { Game } from '../../domain/model/view.ts';
import type { Result } from '../../domain/results/schema.ts';
import { withoutDirectionMarks } from '../../domain/text/plain.ts';
import type { ReplyOf } from '../../functions/api/replies.ts';
import type { CreateRequest } from '../../functions/api/routes/games.ts';
import type { Api, Asking } from './api.ts';
import { checkAnswers } from './checks.ts';
import {
  acceptGame,
  type RulingOptions,
  refresh,
  refreshingIfRefused,
  type Session,
  send,
  sendMove,
  sendOnPuzzle,
  sendRuling,
} from './commands.ts';
import { FairwheelError } from './errors.ts';
import { Ledger, type Update } from './ledger.ts';
import { randomHex } from './random.ts';
import { type RematchOptions, rematchRequest } from './rematch.ts';
import { signedLog, verify } from './verify.ts';
import { Watch, type WatchOptions } from './watch.ts';
import { tell, type Watcher } from './watcher.ts';

export interface Created {
  /** Rules the game, and moves for whoever has the turn. */
  readonly host: GameHandle;
  /** The people who were named, each with a token for `open`, and a link that opens their seat on the page. */
  readonly players: readonly (ReplyOf<'create'>['players'][number] & { readonly link: string })[];
  /** What people join a lobby with. */
  readonly code: string | null;
}

export interface MoveOptions {
  /** The game that the player was looking at when they chose the move. The default is the handle's newest. */
  readonly seen?: Game;
}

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
    const claim = claimOf(token);
    this.id = ledger.game.id;
    this.token = token;
    this.seat = claim?.role === 'player' ? claim.seat : null;
    this.role = claim?.role === 'player' || claim?.role === 'host' ? claim.role : 'spectator';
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

  /** Calls `listener` with each of this handle's own commits, and with null after a `refresh`. It asks the server nothing. Returns what stops it. */
  onReply(listener: (update: Update | null) => void): () => void {
    const { listeners } = this.#session.ledger;
    const told = (update: Update | null): void => tell(listener, update);
    listeners.add(told);
    return () => void listeners.delete(told);
  }

  /** Audits the whole log against this handle's receipts, and checks their signatures and its own with the backend's keys. */
  async verify(): Promise<Verdict> {
    const { receipts } = this;
    const { commits, receipt, keys } = await signedLog(this.#session.api, this.id);
    return verify({ commits, receipt }, { receipts, gameId: this.id, keys });
  }

  /** Fails with `not-allowed-now` until the game has ended. */
  result(): Promise<Result> {
    return this.#session.api.result(this.id);
  }

  /** A link to the backend's page that hands over this handle's seat. Whoever has it can play as that seat. */
  get link(): string | null {
    return this.seat === null || this.token === undefined
      ? null
      : seatLink(this.#session.api.http.url, this.id, this.seat, this.token);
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

  /** In an entry whose `actions` are `["next"]`, deals the next puzzle. In a live one, it deals the puzzle that is open. */
  next(): Promise<Update> {
    return refreshingIfRefused(this.#session, send(this.#session, 'other', 'next', {}));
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

  giveTurn(seat: number, { seen = this.game, ...options }: MoveOptions & RulingOptions = {}): Promise<Update> {
    return sendOnPuzzle(this.#session, 'turn', { seat }, seen, options);
  }

  /** Adds `amount`, which may be negative, to a seat's bank or winnings. */
  adjust({ seat, amount, reason, account }: CommandFields['adjust'], options: RulingOptions = {}): Promise<Update> {
    return sendRuling(this.#session, 'adjust', { seat, amount, reason, account }, options);
  }

  /** Accepts a spoken answer, by default from whoever has the turn. */
  accept(seat?: number, { seen = this.game, ...options }: MoveOptions & RulingOptions = {}): Promise<Update> {
    return sendOnPuzzle(this.#session, 'accept', { seat: seat ?? seen.turn ?? undefined }, seen, options);
  }

  skip({ seen = this.game, ...options }: MoveOptions & RulingOptions = {}): Promise<Update> {
    return sendOnPuzzle(this.#session, 'skip', {}, seen, options);
  }

  remove(seat: number, options: RulingOptions = {}): Promise<Update> {
    return sendRuling(this.#session, 'remove', { seat }, options);
  }

  /** Needs rules version 2. */
  rename(seat: number, name: string, options: RulingOptions = {}): Promise<Update> {
    return sendRuling(this.#session, 'rename', { seat, name }, options);
  }

  lock(): Promise<Update> {
    return send(this.#session, 'ruling', 'lock', {});
  }

  /** With a seat, lets one device join for it, after which the game is locked again. */
  unlock(seat?: number, options: RulingOptions = {}): Promise<Update> {
    return sendRuling(this.#session, 'unlock', { seat }, options);
  }

  /** Everyone sees that the host looked. */
  peek({ seen = this.game }: MoveOptions = {}): Promise<Update & { readonly answer: string }> {
    return sendOnPuzzle(this.#session, 'peek', {}, seen);
  }

  addBot(level: BotLevel, seat?: number, options: RulingOptions = {}): Promise<Update> {
    return sendRuling(this.#session, 'bot', { level, seat }, options);
  }

  end(): Promise<Update> {
    return send(this.#session, 'ruling', 'end', {});
  }

  // The next game.

  /** The host's: a new game with the same seats and tokens. Its mode, rules and pack are this one's unless given. */
  async rematch(options: RematchOptions = {}): Promise<Created> {
    const { api, token } = this.#session;
    const [first] = (await api.page(this.id, 0, 1)).commits;
    const was = first?.command.type === 'create' ? first.command : {};
    return createGame(api, rematchRequest(this.game, was, options), { token });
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

export function seatLink(url: string, gameId: string, seat: number, token: string): string {
  return `${url}/#/play/${gameId}/${seat}?token=${token}`;
}

export async function createGame(api: Api, request: CreateRequest, asking: Asking): Promise<Created> {
  const reply = await api.create(request, asking);
  checkAnswers(reply.commit, { type: 'create', ...recordedOptions(request) });
  const players = reply.players.map((player) => ({
    ...player,
    link: seatLink(api.http.url, reply.game.id, player.seat, player.token),
  }));
  return { host: handleAfter(api, reply, reply.hostToken), players, code: reply.code ?? null };
}

export interface Joiner {
  readonly name?: string;
  /** A team's. */
  readonly seat?: number;
  /** Needs the operator key. */
  readonly userId?: string;
  /** Fails with `stale-version` unless the game is at this version. */
  readonly expectedVersion?: number;
}

export async function joinGame(
  api: Api,
  id: string,
  { name, seat, userId, expectedVersion }: Joiner,
): Promise<GameHandle> {
  const request = { name, seat, userId, expectedVersion };
  const reply = await api.command(id, 'other', 'join', request, {
    keys: userId === undefined ? undefined : 'operator',
  });
  // A team's further device may be answered with a commit that was there before it.
  if (reply.game.seating !== 'teams') checkAnswers(reply.commit, { type: 'join', name, seat });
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

function handleAfter(api: Api, { game, commit, receipt }: Update, token: string): GameHandle {
  const ledger = new Ledger(game, []);
  ledger.record(commit, receipt);
  return new GameHandle({ api, ledger, token });
}
