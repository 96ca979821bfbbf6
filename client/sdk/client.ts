import type { Commit, Receipt } from '../../domain/model/commit.ts';
import type { PublicKey } from '../../domain/model/signed.ts';
import type { Game } from '../../domain/model/view.ts';
import type { Result } from '../../domain/results/schema.ts';
import type { PackSummary } from '../../domain/text/pack.ts';
import type { SharedList } from '../../functions/api/account-replies.ts';
import type { ReplyOf } from '../../functions/api/replies.ts';
import type { CreateRequest } from '../../functions/api/routes/games.ts';
import type { ResultsQuery } from '../../functions/api/routes/operator.ts';
import { AccountHandle } from './account.ts';
import { Api, challengePath, segment, seriesPath } from './api.ts';
import { ChallengeHandle, type NewChallenge } from './challenge.ts';
import type { Joiner } from './handle.ts';
import { type Created, createGame, type GameHandle, joinGame, openGame } from './handle.ts';
import { Http } from './http.ts';
import { type NewSeries, SeriesHandle } from './series.ts';
import { type SignedLog, signedLog } from './verify.ts';

export interface ClientOptions {
  /** The backend's address, such as `http://127.0.0.1:4680`. */
  readonly url: string;
  /** An account's key, or the deployment's create key. Creating needs one, unless the backend is public or on this machine. */
  readonly createKey?: string;
  /** For your own server, never for a page: it lists results, names your users, and creates games. */
  readonly operatorKey?: string;
  /** How often a request is sent again after the gateway's 429, a 5xx, a stall or a network error. The default is 6. */
  readonly retries?: number;
}

/** With `players` the game starts at once. Without, it waits in a lobby. */
export type NewGame = Omit<CreateRequest, 'previous'>;

export interface CreateOptions {
  /** Your own, so that a create which is sent again, by any process, makes one game. It is as secret as the host's token. */
  readonly idempotencyKey?: string;
}

/** Store a handle's `token` and `receipts`, and pass them here to carry on where it left off. */
export interface OpenOptions {
  /** A seat's or the host's. Without one, the handle can only watch. */
  readonly token?: string;
  readonly receipts?: readonly Receipt[];
}

/** One backend. It holds no connection, so there is nothing to close. Every failure is a `FairwheelError`. */
export class Fairwheel {
  /** The account whose key is this client's `createKey`. */
  readonly account: AccountHandle;
  readonly #api: Api;

  constructor({ url, createKey, operatorKey, retries = 6 }: ClientOptions) {
    this.#api = new Api(new Http(url, retries), { createKey, operatorKey });
    this.account = new AccountHandle(this.#api);
  }

  get url(): string {
    return this.#api.http.url;
  }

  create({ idempotencyKey, ...game }: NewGame & CreateOptions): Promise<Created> {
    return createGame(this.#api, game, { idempotencyKey });
  }

  /** Takes a seat by `name`, or joins the team in `seat`. */
  async join(codeOrId: string, who: Joiner): Promise<GameHandle> {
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

  /** The whole log with its signature and the backend's keys, for `verify` or for a judge. Nothing is checked. */
  export(id: string): Promise<SignedLog> {
    return signedLog(this.#api, id);
  }

  /** Every public key that has signed for this backend. */
  keys(): Promise<readonly PublicKey[]> {
    return this.#api.keys();
  }

  /** Fails with `not-allowed-now` until the game has ended. */
  result(id: string): Promise<Result> {
    return this.#api.result(id);
  }

  /** A page of results, newest first. It needs the operator key. */
  async results(query: ResultsQuery = {}): Promise<ReplyOf<'results'>> {
    return this.#api.get('/operator/results', 'results', { ...query }, { keys: 'operator' });
  }

  /** Resolves to the host's handle. Keep its `token`. */
  async createChallenge({ idempotencyKey, ...request }: NewChallenge & CreateOptions): Promise<ChallengeHandle> {
    const reply = await this.#api.post<ReplyOf<'createChallenge'>>('/challenges', 'challenge', request, {
      idempotencyKey,
      keys: 'both',
    });
    return new ChallengeHandle(this.#api, reply, reply.hostToken);
  }

  /** With the host's token, an entry's, or none. With none, an account that hosts it is its host. */
  async challenge(codeOrId: string, { token }: { readonly token?: string } = {}): Promise<ChallengeHandle> {
    const reply = await this.#api.get<ReplyOf<'challenge'>>(
      challengePath(codeOrId),
      'challenge',
      {},
      { token, keys: 'both' },
    );
    this.#api.socketUrl = reply.socketUrl;
    return new ChallengeHandle(this.#api, reply, token);
  }

  /** Resolves to the host's handle. Keep its `token`. */
  async createSeries({ idempotencyKey, ...request }: NewSeries & CreateOptions): Promise<SeriesHandle> {
    const asking = { idempotencyKey, keys: 'both' } as const;
    const reply = await this.#api.post<ReplyOf<'createSeries'>>('/series', 'series', request, asking);
    return new SeriesHandle(this.#api, reply, reply.hostToken);
  }

  /** With the host's token, a member's, or none. With none, an account that hosts it is its host. */
  async series(codeOrId: string, { token }: { readonly token?: string } = {}): Promise<SeriesHandle> {
    return new SeriesHandle(
      this.#api,
      await this.#api.get<ReplyOf<'series'>>(seriesPath(codeOrId), 'series', {}, { token, keys: 'both' }),
      token,
    );
  }

  /** Takes a member's code of twelve symbols. The handle has their `token`. */
  async signIn(
    code: string,
  ): Promise<{ readonly memberId: string; readonly name: string; readonly series: SeriesHandle }> {
    const { seriesId, token, ...member } = await this.#api.post<ReplyOf<'signIn'>>(
      '/members/sign-in',
      'token',
      { code },
      { keys: 'both' },
    );
    return { ...member, series: await this.series(seriesId, { token }) };
  }

  /** For whoever may create, but not with an account's key. Keep the `key`: it cannot be shown again. */
  async createAccount({
    name,
    idempotencyKey,
  }: { readonly name: string } & CreateOptions): Promise<ReplyOf<'createAccount'>> {
    return this.#api.post('/accounts', 'key', { name }, { idempotencyKey, keys: 'both' });
  }

  /** A list that its owner has shared. It needs no key. */
  async sharedList(shareId: string): Promise<SharedList> {
    const path = `/lists/${segment(shareId, 'No list is shared under this id.')}`;
    return (await this.#api.get<ReplyOf<'sharedList'>>(path, 'list')).list;
  }

  async packs(): Promise<readonly PackSummary[]> {
    return (await this.#api.packs()).packs;
  }
}
