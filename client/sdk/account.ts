import type { Account, Hosted, List, ListSummary } from '../../functions/api/account-replies.ts';
import type { ReplyOf } from '../../functions/api/replies.ts';
import type { ListRequest } from '../../functions/api/routes/accounts.ts';
import { type Api, searchOf, segment } from './api.ts';
import { hasCode } from './errors.ts';

export type NewList = Omit<ListRequest, 'expectedVersion'>;

interface Repeatable {
  /** Your own, so that a request whose reply was lost can be sent again by any process. */
  readonly idempotencyKey?: string;
}

const AS_ACCOUNT = { keys: 'create' } as const;

/** An account's challenges and lists. Every call fails with `unauthorized` unless the client has the account's key. */
export class AccountHandle {
  readonly #api: Api;

  /** A client's `account` is one. */
  constructor(api: Api) {
    this.#api = api;
  }

  async get(): Promise<Account> {
    return (await this.#api.get<ReplyOf<'account'>>('/account', 'account', {}, AS_ACCOUNT)).account;
  }

  /** The old key stops at once, everywhere. This client goes on with the new one. */
  async replaceKey(options: Repeatable = {}): Promise<string> {
    const { key } = await this.#api.post<ReplyOf<'replaceKey'>>(
      '/account/key',
      'key',
      {},
      { ...options, ...AS_ACCOUNT },
    );
    this.#api.useCreateKey(key);
    return key;
  }

  /** Its lists go with it. Its challenges stay, for whoever has their hosts' tokens. */
  async delete(): Promise<void> {
    await this.#api.change('DELETE', '/account', 'deleted', undefined, AS_ACCOUNT);
  }

  /** A page of what it hosts, newest first. */
  async hosted(page: { readonly limit?: number; readonly after?: string } = {}): Promise<ReplyOf<'hosted'>> {
    return this.#api.get('/account/hosted', 'hosted', page, AS_ACCOUNT);
  }

  /** Makes the account a host of a challenge that was set without it. */
  async addHosted(id: string, hostToken: string): Promise<Hosted> {
    return (await this.#api.post<ReplyOf<'addHosted'>>('/account/hosted', 'hosted', { id, hostToken }, AS_ACCOUNT))
      .hosted;
  }

  /** Every list without its puzzles, the last changed first. */
  async lists(): Promise<readonly ListSummary[]> {
    return (await this.#api.get<ReplyOf<'lists'>>('/account/lists', 'lists', {}, AS_ACCOUNT)).lists;
  }

  async list(id: string): Promise<List> {
    return (await this.#api.get<ReplyOf<'list'>>(listPath(id), 'list', {}, AS_ACCOUNT)).list;
  }

  /** `expectedVersion` is the version that this replaces, or 0 for a new list. Any other fails with `stale-version`. */
  async putList(
    id: string,
    list: NewList,
    { expectedVersion, ...options }: { readonly expectedVersion: number } & Repeatable,
  ): Promise<List> {
    const asking = { ...options, ...AS_ACCOUNT };
    return (
      await this.#api.change<ReplyOf<'putList'>>('PUT', listPath(id), 'list', { ...list, expectedVersion }, asking)
    ).list;
  }

  /** A list that is not there counts as deleted, since an earlier try of this request may have done it. */
  async deleteList(id: string, only: { readonly expectedVersion?: number } = {}): Promise<void> {
    await this.#api.change('DELETE', listPath(id) + searchOf(only), 'deleted', undefined, AS_ACCOUNT).catch((error) => {
      if (!hasCode(error, 'not-found')) throw error;
    });
  }

  /** Resolves to the `shareId`, with which anybody can read the list until it is withdrawn. */
  async share(id: string): Promise<string> {
    return (await this.#api.post<ReplyOf<'shareList'>>(`${listPath(id)}/share`, 'shareId', {}, AS_ACCOUNT)).shareId;
  }

  async unshare(id: string): Promise<void> {
    await this.#api.change('DELETE', `${listPath(id)}/share`, 'shareId', undefined, AS_ACCOUNT);
  }
}

function listPath(id: string): string {
  return `/account/lists/${segment(id, "A list's id must be 1 to 64 letters, digits, hyphens and underscores.", 'invalid-request')}`;
}
