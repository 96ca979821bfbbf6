// The routes as functions. Only the route table's types are imported: its schemas stay out of a browser's bundle,
// so a caller says what kind a command is, and the compiler holds that to the table.

import { LIMITS } from '../../domain/limits.ts';
import type { CommandFields, KindOf } from '../../domain/model/commands.ts';
import type { Commit } from '../../domain/model/commit.ts';
import type { ReplyOf } from '../../functions/api/replies.ts';
import type { RoutedCommand } from '../../functions/api/routes/commands.ts';
import type { CreateRequest } from '../../functions/api/routes/games.ts';
import { FairwheelError } from './errors.ts';
import type { Http } from './http.ts';
import { randomHex } from './random.ts';

export class Api {
  readonly http: Http;
  /** Known once any game has been fetched. */
  socketUrl: string | null = null;
  readonly #createKey: string | undefined;

  constructor(http: Http, createKey: string | undefined) {
    this.http = http;
    this.#createKey = createKey;
  }

  create(request: CreateRequest, token?: string): Promise<ReplyOf<'create'>> {
    return this.#post('/games', request, {
      ...bearer(token),
      ...header('x-create-key', 'create key', this.#createKey),
    });
  }

  command<Type extends RoutedCommand>(
    id: string,
    kind: KindOf<Type>,
    type: Type,
    request: CommandFields[Type],
    token?: string,
    signal?: AbortSignal,
  ): Promise<ReplyOf<Type>> {
    return this.#post(`${gamePath(id)}/${kind === 'ruling' ? 'host/' : ''}${type}`, request, bearer(token), signal);
  }

  async game(id: string, version?: number, signal?: AbortSignal): Promise<ReplyOf<'game'>> {
    const path = gamePath(id) + (version === undefined ? '' : `?version=${version}`);
    const reply = await this.http.send<ReplyOf<'game'>>({ method: 'GET', path, expect: 'receipt', signal });
    this.socketUrl = reply.socketUrl;
    return reply;
  }

  page(id: string, after: number, limit?: number, signal?: AbortSignal): Promise<ReplyOf<'history'>> {
    const path = `${gamePath(id)}/history?after=${after}${limit === undefined ? '' : `&limit=${limit}`}`;
    return this.http.send({ method: 'GET', path, expect: 'commits', signal });
  }

  async history(id: string, after: number, signal?: AbortSignal): Promise<Commit[]> {
    const all: Commit[] = [];
    for (let from = after; ; ) {
      const { commits, next } = await this.page(id, from, undefined, signal);
      all.push(...commits);
      if (next === null) return all;
      if (!(next > from)) throw new FairwheelError('bad-reply', "The history's pages do not move on.");
      if (next > LIMITS.commits) throw new FairwheelError('bad-reply', 'The history is longer than any game.');
      from = next;
    }
  }

  /** An id is 32 hex digits, and a code is far shorter. */
  async gameId(idOrCode: string): Promise<string> {
    const text = idOrCode.trim();
    if (text.length > 16) return text;
    const path = `/codes/${segment(text.replace(/[\s-]/g, ''), 'No game has this code.')}`;
    return (await this.http.send<ReplyOf<'code'>>({ method: 'GET', path, expect: 'gameId' })).gameId;
  }

  packs(): Promise<ReplyOf<'packs'>> {
    return this.http.send({ method: 'GET', path: '/packs', expect: 'packs' });
  }

  #post<Reply>(path: string, body: unknown, own: Record<string, string>, signal?: AbortSignal): Promise<Reply> {
    const headers = { ...own, 'content-type': 'application/json', 'idempotency-key': randomHex() };
    return this.http.send({ method: 'POST', path, headers, body: JSON.stringify(body), expect: 'commit', signal });
  }
}

function gamePath(id: string): string {
  return `/games/${segment(id, 'There is no game with this id.')}`;
}

/** The gateway decodes a path before it routes, so other characters would reach another route or none. */
function segment(text: string, notFound: string): string {
  if (/^[\w-]{1,64}$/.test(text)) return text;
  throw new FairwheelError('not-found', notFound);
}

function bearer(token: string | undefined): Record<string, string> {
  return header('authorization', 'token', token && `Bearer ${token}`);
}

/** `fetch` would refuse such a value with a message that quotes it. */
function header(name: string, what: string, value: string | undefined): Record<string, string> {
  if (!value) return {};
  if (/^[ -~]*$/.test(value.trim())) return { [name]: value.trim() };
  throw new FairwheelError('unauthorized', `The ${what} must be printable ASCII.`);
}
