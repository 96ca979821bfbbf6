import type { ChallengeVerdict } from '../../domain/challenge/audit/verdict.ts';
import type { Challenge, EntrantReport, PuzzleReport } from '../../domain/challenge/schema.ts';
import { entryOfToken } from '../../domain/model/claims.ts';
import type { ChallengeReply, ReplyOf } from '../../functions/api/replies.ts';
import type { ChallengeRequest } from '../../functions/api/routes/challenges.ts';
import { type Api, challengePath } from './api.ts';
import { exportLines } from './challenge-export.ts';
import { ChallengeWatch } from './challenge-watch.ts';
import { FairwheelError } from './errors.ts';
import { GameHandle, openGame, seatLink } from './handle.ts';
import { Ledger } from './ledger.ts';
import type { Watcher, WatcherOptions } from './watcher.ts';

export type NewChallenge = ChallengeRequest;

/** What lets somebody play an entry. Whoever has the token or the link can. */
export interface Invitation {
  readonly entrantId: string;
  readonly token: string;
  readonly link: string;
}

export interface Entered extends Invitation {
  /** As it is now. The host may have changed it since the entry was made. */
  readonly name: string;
  /** It waits in its lobby until `start()`, or in a live challenge, `next()`. */
  readonly game: GameHandle;
}

export interface Report {
  readonly entrants: readonly EntrantReport[];
  readonly puzzles: readonly PuzzleReport[];
}

interface Progress {
  /** Told how many entries have been fetched. */
  readonly onProgress?: (entries: number) => void;
}

/** One challenge, as its host, an entrant or anybody sees it. */
export class ChallengeHandle {
  readonly id: string;
  readonly token: string | undefined;
  /** Who the server says that the token is, or without one, the account. */
  readonly role: ReplyOf<'challenge'>['role'];
  readonly #api: Api;
  readonly #listeners = new Set<() => void>();
  #challenge: Challenge;
  #entrant: ReplyOf<'challenge'>['entrant'];

  /** Handles come from a client's `createChallenge` and `challenge`. */
  constructor(api: Api, { challenge, role, entrant }: ChallengeReply, token: string | undefined) {
    this.id = challenge.id;
    this.token = token;
    this.role = role;
    this.#api = api;
    this.#challenge = challenge;
    this.#entrant = entrant;
  }

  /** The newest that a reply, `refresh` or `watch` has brought. */
  get challenge(): Challenge {
    return this.#challenge;
  }

  /** With an entry's token, whose it is, as of the last `refresh`. */
  get entrant(): ReplyOf<'challenge'>['entrant'] {
    return this.#entrant;
  }

  /** Milliseconds to add to `Date.now()` for the server's time, which a live puzzle's times are in. */
  get clockOffset(): number {
    return this.#api.http.clockOffset;
  }

  /** Where people enter, on the backend's page. */
  get link(): string {
    return `${this.#api.http.url}/#/challenge/${this.id}`;
  }

  async refresh(): Promise<Challenge> {
    await this.#read();
    return this.#challenge;
  }

  /** Calls `listener` whenever `challenge` or `entrant` has changed, until stopped. It may pass over a state that came between. */
  watch(listener: (challenge: Challenge) => void, options: WatcherOptions = {}): Watcher {
    const watched = {
      api: this.#api,
      isHost: this.role === 'host',
      listeners: this.#listeners,
      challenge: (): Challenge => this.#challenge,
      // A push is for everybody, so it lacks what only some may see.
      take: (pushed: Challenge): void => this.#take({ ...this.#challenge, ...pushed }),
      read: (signal: AbortSignal): Promise<ReplyOf<'challenge'>> => this.#read(signal),
    };
    return new ChallengeWatch(watched, listener, options);
  }

  /** The host's handle, or a client with the operator key, invites. `userId` needs that key, and `ref` either. A series' member sends nothing. */
  async enter({
    idempotencyKey,
    ...who
  }: {
    readonly name?: string;
    readonly userId?: string;
    readonly ref?: string;
    readonly idempotencyKey?: string;
  } = {}): Promise<Entered> {
    const asking = { token: this.token, idempotencyKey, keys: 'both' } as const;
    const { entrantId, name, game, token, receipt } = await this.#api.post<ReplyOf<'enter'>>(
      `${challengePath(this.id)}/entries`,
      'entrantId',
      who,
      asking,
    );
    return {
      ...this.#invitation(entrantId, game.id, token),
      name,
      game: new GameHandle({ api: this.#api, ledger: new Ledger(game, [receipt]), token }),
    };
  }

  /** Opens the entry that this handle's token is for. */
  async entry(): Promise<GameHandle> {
    const own = entryOfToken(this.token);
    if (own === null) throw new FairwheelError('unauthorized', "This is not an entry's token.");
    return openGame(this.#api, own.gameId, this.token, []);
  }

  /** Once a series' challenge has closed: an ordinary game of its puzzles, which counts for nothing. */
  async practice(): Promise<GameHandle> {
    const asking = { token: this.token, keys: 'both' } as const;
    const { game, token, receipt } = await this.#api.post<ReplyOf<'practice'>>(
      `${challengePath(this.id)}/practice`,
      'game',
      {},
      asking,
    );
    return new GameHandle({ api: this.#api, ledger: new Ledger(game, [receipt]), token });
  }

  standings(page: { readonly limit?: number; readonly after?: string } = {}): Promise<ReplyOf<'standings'>> {
    return this.#get('/standings', 'standings', page);
  }

  /** Replays every entry of a closed challenge, and ranks them again. The audit's code is loaded on the first call. */
  async verify(progress: Progress = {}): Promise<ChallengeVerdict> {
    const [{ auditChallenge }, keys] = await Promise.all([
      import('../../domain/challenge/audit/audit.ts'),
      this.#api.keys(),
    ]);
    return auditChallenge(this.export(progress), { challengeId: this.id, trust: { keys } });
  }

  /** The lines of `fairwheel challenge export`, fetched a few entries ahead of their reader. Nothing is checked. */
  export({ onProgress }: Progress = {}): AsyncGenerator<object> {
    return exportLines(this.#api, this.id, this.token, onProgress);
  }

  // The host's.

  /** Every entrant, from all the report's pages, and each puzzle over all of them. */
  async report(): Promise<Report> {
    let { entrants, puzzles, next } = await this.#get<ReplyOf<'report'>>('/report', 'entrants');
    while (next !== null) {
      const page: ReplyOf<'report'> = await this.#get('/report', 'entrants', { after: next });
      if (page.next !== null && page.next <= next)
        throw new FairwheelError('bad-reply', "The report's pages do not move on.");
      entrants = entrants.concat(page.entrants);
      puzzles = puzzles.map((puzzle, at) => summed(puzzle, page.puzzles[at]));
      next = page.next;
    }
    return { entrants, puzzles };
  }

  /** Opens a live challenge's puzzle, counted from 1. For one that has been opened already, it does nothing. */
  async next(number: number): Promise<Challenge> {
    return (await this.#rule('next', { number })).challenge;
  }

  /** Ends a live challenge's puzzle now, and shows its answer. */
  async reveal(number: number): Promise<Challenge> {
    return (await this.#rule('reveal', { number })).challenge;
  }

  /** Closing goes on by itself. `refresh` says when it is `closed`. */
  async close(): Promise<Challenge> {
    return (await this.#rule('close', {})).challenge;
  }

  async move(closesAt: string): Promise<Challenge> {
    return (await this.#rule('move', { closesAt })).challenge;
  }

  /** How many may enter without an invitation. 0 shuts strangers out. */
  async limit(maxEntrants: number): Promise<Challenge> {
    return (await this.#rule('limit', { maxEntrants })).challenge;
  }

  /** One entrant's id, or up to 200. */
  async remove(who: string | readonly string[], reason: string): Promise<Challenge> {
    const named = typeof who === 'string' ? { entrantId: who } : { entrantIds: who };
    return (await this.#rule('remove', { ...named, reason })).challenge;
  }

  async rename(entrantId: string, name: string): Promise<Challenge> {
    return (await this.#rule('rename', { entrantId, name })).challenge;
  }

  /** Gives a lost device its entry back. The audit lists that the host asked. */
  async linkFor(entrantId: string): Promise<Invitation> {
    const { gameId, token } = await this.#rule<ReplyOf<'linkEntrant'>>('link', { entrantId });
    return this.#invitation(entrantId, gameId, token);
  }

  #invitation(entrantId: string, gameId: string, token: string): Invitation {
    return { entrantId, token, link: seatLink(this.#api.http.url, gameId, 0, token) };
  }

  #get<Reply>(path: string, expect: string, query?: Record<string, string | number | undefined>): Promise<Reply> {
    return this.#api.get(challengePath(this.id) + path, expect, query, { token: this.token, keys: 'both' });
  }

  async #rule<Reply extends ChallengeReply>(ruling: string, body: object): Promise<Reply> {
    const reply = await this.#api.post<Reply>(`${challengePath(this.id)}/host/${ruling}`, 'challenge', body, {
      token: this.token,
      keys: 'create',
    });
    this.#take(reply.challenge);
    return reply;
  }

  async #read(signal?: AbortSignal): Promise<ReplyOf<'challenge'>> {
    const asking = { token: this.token, keys: 'both', signal } as const;
    const reply = await this.#api.get<ReplyOf<'challenge'>>(challengePath(this.id), 'challenge', {}, asking);
    this.#api.socketUrl = reply.socketUrl;
    this.#take(reply.challenge, reply.entrant);
    return reply;
  }

  /** Replies and pushes overtake one another, so an older one changes nothing. */
  #take(challenge: Challenge, entrant = this.#entrant): void {
    if (isOlder(challenge, this.#challenge)) return;
    const isNew = JSON.stringify([challenge, entrant]) !== JSON.stringify([this.#challenge, this.#entrant]);
    if (!isNew) return;
    [this.#challenge, this.#entrant] = [challenge, entrant];
    for (const listener of this.#listeners) listener();
  }
}

/** Time alone ends a puzzle, so that can happen within one version. */
function isOlder(one: Challenge, other: Challenge): boolean {
  if (one.version !== other.version) return one.version < other.version;
  return one.live?.phase === 'playing' && other.live?.phase === 'between';
}

function summed(one: PuzzleReport, other: PuzzleReport | undefined): PuzzleReport {
  if (other === undefined) return one;
  const seconds = Math.round((one.seconds + other.seconds) * 1_000) / 1_000;
  return {
    ...one,
    played: one.played + other.played,
    solved: one.solved + other.solved,
    misses: one.misses + other.misses,
    seconds,
  };
}
