import type { SeriesVerdict } from '../../domain/series/audit/verdict.ts';
import type { Series } from '../../domain/series/schema.ts';
import type { ReplyOf } from '../../functions/api/replies.ts';
import type { BankRequest, MemberRequest, SeriesRequest } from '../../functions/api/routes/series.ts';
import type { Member } from '../../functions/api/series-replies.ts';
import { type Api, challengePath, seriesPath } from './api.ts';
import { ChallengeHandle, type NewChallenge } from './challenge.ts';
import { FairwheelError } from './errors.ts';
import type { SeriesProgress } from './series-export.ts';

export type NewSeries = SeriesRequest;

/** What lets somebody act as a member. Whoever has the token, the code or the link can. */
export interface Membership {
  readonly memberId: string;
  readonly token: string;
  readonly code: string;
  readonly link: string;
}

export type Gradebook = Omit<ReplyOf<'gradebook'>, 'next'>;

interface Page {
  readonly limit?: number;
  readonly after?: string;
}

interface Period {
  /** `all`, which is the default, a month such as `2027-01`, or an ISO week such as `2027-W03`. */
  readonly period?: string;
}

interface Keyed {
  readonly idempotencyKey?: string;
}

/** One series, as its host, a member or anybody sees it. */
export class SeriesHandle {
  readonly id: string;
  readonly token: string | undefined;
  /** Who the server says that the token is, or without one, the account. */
  readonly role: ReplyOf<'series'>['role'];
  /** After a create, the indexes of the puzzles that were in its list twice, and so left out. */
  readonly skipped: readonly number[];
  readonly #api: Api;
  #series: Series;

  /** Handles come from a client's `createSeries`, `series` and `signIn`. */
  constructor(
    api: Api,
    reply: ReplyOf<'series'> & { readonly skipped?: readonly number[] },
    token: string | undefined,
  ) {
    this.id = reply.series.id;
    this.token = token;
    this.role = reply.role;
    this.skipped = reply.skipped ?? [];
    this.#api = api;
    this.#series = reply.series;
  }

  /** The newest that a reply or `refresh` has brought. */
  get series(): Series {
    return this.#series;
  }

  /** Add it to `Date.now()` for the server's time. */
  get clockOffset(): number {
    return this.#api.http.clockOffset;
  }

  /** Where people find it, on the backend's page. */
  get link(): string {
    return `${this.#api.http.url}/#/series/${this.id}`;
  }

  /** The link that signs a member in. */
  linkOf(token: string): string {
    return `${this.link}?token=${token}`;
  }

  async refresh(): Promise<Series> {
    this.#series = (await this.#get<ReplyOf<'series'>>('', 'series')).series;
    return this.#series;
  }

  /** Where it is invited, this is for the host or the operator. A `ref` or a `userId` that is there gives that member again. */
  async addMember({ idempotencyKey, ...who }: MemberRequest & Keyed): Promise<Membership & { readonly name: string }> {
    const asking = { token: this.token, idempotencyKey, keys: 'both' } as const;
    const added = await this.#api.post<ReplyOf<'addMember'>>(`${seriesPath(this.id)}/members`, 'memberId', who, asking);
    return { ...added, link: this.linkOf(added.token) };
  }

  challenges(page: Page = {}): Promise<ReplyOf<'seriesChallenges'>> {
    return this.#get('/challenges', 'challenges', page);
  }

  /** One of its challenges, with this handle's token. A member's `enter()` then gives their one entry. */
  async challenge(id: string): Promise<ChallengeHandle> {
    const reply = await this.#api.get<ReplyOf<'challenge'>>(
      challengePath(id),
      'challenge',
      {},
      { token: this.token, keys: 'both' },
    );
    return new ChallengeHandle(this.#api, reply, this.token);
  }

  standings(page: Page & Period = {}): Promise<ReplyOf<'seriesStandings'>> {
    return this.#get('/standings', 'standings', page);
  }

  /** With a member's token: their streak, their entries that are under way, and a page of their results. */
  me(page: Page = {}): Promise<ReplyOf<'me'>> {
    return this.#get('/me', 'member', page);
  }

  /** Verifies each of a period's challenges, and adds them up again. The audit's code is loaded on the first call. */
  async verify(options: Period & SeriesProgress = {}): Promise<SeriesVerdict> {
    const [{ auditSeries }, keys] = await Promise.all([import('../../domain/series/audit/audit.ts'), this.#api.keys()]);
    return auditSeries(this.export(options), { seriesId: this.id, period: options.period ?? 'all', trust: { keys } });
  }

  /** The lines of `fairwheel series export`, fetched a little ahead of their reader. */
  async *export({ period = 'all', onProgress }: Period & SeriesProgress = {}): AsyncGenerator<object> {
    const { seriesLines } = await import('./series-export.ts');
    yield* seriesLines(this.#api, this.id, this.token, period, onProgress);
  }

  // The host's.

  /** Its next challenge, or with `replaces` and `members` a second chance. Resolves to the host's handle on it. */
  async setChallenge({ idempotencyKey, ...request }: Omit<NewChallenge, 'seriesId'> & Keyed): Promise<ChallengeHandle> {
    const asking = { token: this.token, idempotencyKey, keys: 'both' } as const;
    const body = { ...request, seriesId: this.id };
    const reply = await this.#api.post<ReplyOf<'challenge'>>('/challenges', 'challenge', body, asking);
    return new ChallengeHandle(this.#api, reply, this.token);
  }

  /** Every member, from all the pages. */
  async members(): Promise<Member[]> {
    return (await this.#pages<ReplyOf<'members'>>('/members', {})).flatMap(({ members }) => members);
  }

  /** Every member by every closed challenge, from all the pages. */
  async report(period: Period = {}): Promise<Gradebook> {
    const pages = await this.#pages<ReplyOf<'gradebook'>>('/report', period);
    return { challenges: pages.at(-1)?.challenges ?? [], members: pages.flatMap(({ members }) => members) };
  }

  async rename(memberId: string, name: string): Promise<Series> {
    return (await this.#rule('rename', { memberId, name })).series;
  }

  /** The reason is public. */
  async remove(memberId: string, reason?: string): Promise<Series> {
    return (await this.#rule('remove', { memberId, reason })).series;
  }

  /** Gives a member a new token and code, and stops the old ones. The audit lists that the host asked. */
  async linkFor(memberId: string): Promise<Membership> {
    const { token, code } = await this.#rule<ReplyOf<'linkMember'>>('link', { memberId });
    return { memberId, token, code, link: this.linkOf(token) };
  }

  /** Adds to a schedule's bank. `skipped` has the indexes of the puzzles that the series has had already. */
  async addPuzzles(request: BankRequest): Promise<Pick<ReplyOf<'addPuzzles'>, 'series' | 'skipped'>> {
    const { series, skipped } = await this.#rule<ReplyOf<'addPuzzles'>>('puzzles', request);
    return { series, skipped };
  }

  async end(): Promise<Series> {
    return (await this.#rule('end', {})).series;
  }

  async erase(): Promise<Series> {
    return (await this.#rule('erase', {})).series;
  }

  #get<Reply>(path: string, expect: string, query: Page & Period = {}): Promise<Reply> {
    return this.#api.get(seriesPath(this.id) + path, expect, { ...query }, { token: this.token, keys: 'both' });
  }

  async #pages<Reply extends { readonly next: string | null }>(path: string, query: Period): Promise<Reply[]> {
    const pages = [await this.#get<Reply>(path, 'members', query)];
    for (let after = pages[0]?.next; after; after = pages.at(-1)?.next) {
      const page = await this.#get<Reply>(path, 'members', { ...query, after });
      if (page.next !== null && page.next <= after) throw new FairwheelError('bad-reply', 'The pages do not move on.');
      pages.push(page);
    }
    return pages;
  }

  async #rule<Reply extends ReplyOf<'series'>>(ruling: string, body: object): Promise<Reply> {
    const asking = { token: this.token, keys: 'create' } as const;
    const reply = await this.#api.post<Reply>(`${seriesPath(this.id)}/host/${ruling}`, 'series', body, asking);
    this.#series = reply.series;
    return reply;
  }
}
