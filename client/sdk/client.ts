import type { Commit, Receipt } from '../../domain/model/commit.ts';
import type { Game } from '../../domain/model/view.ts';
import type { PackSummary } from '../../domain/text/pack.ts';
import type { CreateRequest } from '../../functions/api/routes/games.ts';
import { Api } from './api.ts';
import { type Created, createGame, type GameHandle, joinGame, openGame } from './handle.ts';
import { Http } from './http.ts';

export interface ClientOptions {
  /** The backend's address, such as `http://127.0.0.1:4680`. */
  readonly url: string;
  /** Needed to create games, where the deployment has one. */
  readonly createKey?: string;
  /** How often a request is sent again after a 429, a 5xx, a stall or a network error. The default is 6. */
  readonly retries?: number;
}

/** With `players` the game starts at once. Without, it waits in a lobby. */
export type NewGame = Omit<CreateRequest, 'previous'>;

/** Store a handle's `token` and `receipts`, and pass them here to carry on where it left off. */
export interface OpenOptions {
  /** A seat's or the host's. Without one, the handle can only watch. */
  readonly token?: string;
  readonly receipts?: readonly Receipt[];
}

/** One backend. It holds no connection, so there is nothing to close. Every failure is a `FairwheelError`. */
export class Fairwheel {
  readonly #api: Api;

  constructor({ url, createKey, retries = 6 }: ClientOptions) {
    this.#api = new Api(new Http(url, retries), createKey);
  }

  get url(): string {
    return this.#api.http.url;
  }

  create(options: NewGame): Promise<Created> {
    return createGame(this.#api, options);
  }

  /** Takes a seat by `name`, or joins the team in `seat`. */
  async join(codeOrId: string, who: { readonly name?: string; readonly seat?: number }): Promise<GameHandle> {
    return joinGame(this.#api, await this.#api.gameId(codeOrId), who);
  }

  /** Fails with `bad-commit` if the game has lost or changed the newest commit that `receipts` names. */
  async open(codeOrId: string, { token, receipts = [] }: OpenOptions = {}): Promise<GameHandle> {
    return openGame(this.#api, await this.#api.gameId(codeOrId), token, receipts);
  }

  /** The game as it is, or as it was at a version. */
  async game(id: string, version?: number): Promise<Game> {
    return (await this.#api.game(id, version)).game;
  }

  /** Every commit, or every one after a version, as the server gives them. Nothing is checked. */
  history(id: string, after = 0): Promise<Commit[]> {
    return this.#api.history(id, after);
  }

  async packs(): Promise<readonly PackSummary[]> {
    return (await this.#api.packs()).packs;
  }
}
