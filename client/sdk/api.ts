// The routes as functions. Only the route table's types are imported: its schemas stay out of a browser's bundle,
// so a caller says what kind a command is, and the compiler holds that to the table.

import { LIMITS } from '../../domain/limits.ts';
import type { CommandFields, KindOf } from '../../domain/model/commands.ts';
import type { Commit, Receipt } from '../../domain/model/commit.ts';
import type { PublicKey } from '../../domain/model/signed.ts';
import type { Result } from '../../domain/results/schema.ts';
import type { ReplyOf } from '../../functions/api/replies.ts';
import type { RoutedCommand } from '../../functions/api/routes/commands.ts';
import type { CreateRequest } from '../../functions/api/routes/games.ts';
import { type ErrorCode, FairwheelError } from './errors.ts';
import type { Http } from './http.ts';
import { randomHex } from './random.ts';

export interface Keys {
  readonly createKey?: string | undefined;
  readonly operatorKey?: string | undefined;
}

export interface Asking {
  readonly token?: string | undefined;
  readonly idempotencyKey?: string | undefined;
  /** The deployment's keys go only to the routes that take them. */
  readonly keys?: 'both' | 'create' | 'operator' | undefined;
  readonly signal?: AbortSignal | undefined;
}

export class Api {
  readonly http: Http;
  /** Known once any game or challenge has been fetched. */
  socketUrl: string | null = null;
  #keys: Keys;

  constructor(http: Http, keys: Keys) {
    this.http = http;
    this.#keys = keys;
  }

  /** For when an account's key has been replaced. */
  useCreateKey(createKey: string): void {
    this.#keys = { ...this.#keys, createKey };
  }

  create(request: CreateRequest, { token, idempotencyKey }: Asking = {}): Promise<ReplyOf<'create'>> {
    return this.post('/games', 'commit', request, { token, idempotencyKey, keys: 'both' });
  }

  command<Type extends RoutedCommand>(
    id: string,
    kind: KindOf<Type>,
    type: Type,
    request: CommandFields[Type],
    asking: Asking = {},
  ): Promise<ReplyOf<Type>> {
    return this.post(`${gamePath(id)}/${kind === 'ruling' ? 'host/' : ''}${type}`, 'commit', request, asking);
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
    return (await this.log(id, after, signal)).commits;
  }

  /** The commits after a version, and the receipt for the last. */
  async log(
    id: string,
    after: number,
    signal?: AbortSignal,
  ): Promise<{ commits: Commit[]; receipt: Receipt | undefined }> {
    const all: Commit[] = [];
    for (let from = after; ; ) {
      const { commits, receipt, next } = await this.page(id, from, undefined, signal);
      all.push(...commits);
      if (next === null) return { commits: all, receipt };
      if (!(next > from)) throw new FairwheelError('bad-reply', "The history's pages do not move on.");
      if (next > LIMITS.commits) throw new FairwheelError('bad-reply', 'The history is longer than any game.');
      from = next;
    }
  }

  async keys(): Promise<readonly PublicKey[]> {
    return (await this.get<ReplyOf<'keys'>>('/.well-known/jwks.json', 'keys')).keys;
  }

  async result(id: string): Promise<Result> {
    return (await this.get<ReplyOf<'result'>>(`${gamePath(id)}/result`, 'result')).result;
  }

  /** An id is 32 hex digits, and a code is far shorter. */
  async gameId(idOrCode: string): Promise<string> {
    const text = idOrCode.trim();
    if (text.length > 16) return text;
    const path = `/codes/${segment(text.replace(/[\s-]/g, ''), 'No game has this code.')}`;
    return (await this.get<ReplyOf<'code'>>(path, 'gameId', {}, { keys: 'both' })).gameId;
  }

  packs(): Promise<ReplyOf<'packs'>> {
    return this.http.send({ method: 'GET', path: '/packs', expect: 'packs' });
  }

  /** `expect` is a field that the reply always has. */
  get<Reply>(path: string, expect: string, query: Query = {}, asking: Asking = {}): Promise<Reply> {
    return this.http.send({
      method: 'GET',
      path: path + searchOf(query),
      headers: this.#credentials(asking),
      expect,
      signal: asking.signal,
    });
  }

  post<Reply>(path: string, expect: string, body: unknown, asking: Asking): Promise<Reply> {
    return this.change('POST', path, expect, body, asking);
  }

  /** A DELETE has no body. */
  change<Reply>(
    method: 'POST' | 'PUT' | 'DELETE',
    path: string,
    expect: string,
    body: unknown,
    asking: Asking,
  ): Promise<Reply> {
    const { idempotencyKey = randomHex(), signal } = asking;
    const headers = {
      ...this.#credentials(asking),
      ...(body !== undefined && { 'content-type': 'application/json' }),
      'idempotency-key': idempotencyKey,
    };
    if (!/^[ -~]{16,128}$/.test(idempotencyKey))
      throw new FairwheelError('invalid-request', '"idempotencyKey" must be 16 to 128 random ASCII characters.');
    return this.http.send({ method, path, headers, body: JSON.stringify(body), expect, signal });
  }

  #credentials({ token, keys }: Asking): Record<string, string> {
    return {
      ...bearer(token),
      ...(keys && keys !== 'operator' && header('x-create-key', 'create key', this.#keys.createKey)),
      ...(keys && keys !== 'create' && header('x-operator-key', 'operator key', this.#keys.operatorKey)),
    };
  }
}

type Query = Readonly<Record<string, string | number | undefined>>;

export function searchOf(query: Query): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return given.length > 0 ? `?${new URLSearchParams(given)}` : '';
}

export function challengePath(idOrCode: string): string {
  return `/challenges/${segment(idOrCode.replace(/[\s-]/g, ''), 'There is no challenge with this id or code.')}`;
}

export function seriesPath(idOrCode: string): string {
  return `/series/${segment(idOrCode.replace(/[\s-]/g, ''), 'There is no series with this id or code.')}`;
}

function gamePath(id: string): string {
  return `/games/${segment(id, 'There is no game with this id.')}`;
}

/** The gateway decodes a path before it routes, so other characters would reach another route or none. */
export function segment(text: string, refusal: string, code: ErrorCode = 'not-found'): string {
  if (/^[\w-]{1,64}$/.test(text)) return text;
  throw new FairwheelError(code, refusal);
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
