// One request, sent as often as it takes.

import type { Route } from '../../functions/api/route.ts';
import { backoff } from './backoff.ts';
import { FairwheelError } from './errors.ts';
import { TIMING } from './timing.ts';

/** An address that has never answered is more likely mistyped than busy. */
const RETRIES_BEFORE_FIRST_REPLY = 2;

interface HttpRequest {
  readonly method: Route['method'];
  readonly path: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: string;
  /** A field that this route's reply always has. */
  readonly expect: string;
  readonly signal?: AbortSignal;
}

interface Failure {
  readonly error: FairwheelError;
  /** The least wait before another try, or null if another would fare no better. */
  readonly retryAfter: number | null;
}

export class Http {
  readonly url: string;
  readonly #retries: number;
  #clockOffset: number | null = null;
  #hasAnswered = false;

  constructor(url: string, retries: number) {
    this.url = baseUrl(url);
    this.#retries = retries;
  }

  get clockOffset(): number {
    return this.#clockOffset ?? 0;
  }

  /** Every try has the same headers and body, so a command keeps its idempotency key. */
  async send<Reply>(request: HttpRequest): Promise<Reply> {
    for (let failures = 0; ; failures++) {
      const outcome = await this.#attempt<Reply>(request);
      if ('reply' in outcome) return outcome.reply;
      const { error, retryAfter } = outcome;
      const retries = this.#hasAnswered ? this.#retries : Math.min(this.#retries, RETRIES_BEFORE_FIRST_REPLY);
      if (retryAfter === null || retryAfter > TIMING.longestRetryAfter || failures >= retries) throw error;
      await pause(retryAfter + backoff(failures, TIMING.retry), request.signal);
    }
  }

  async #attempt<Reply>({ path, expect, signal, ...init }: HttpRequest): Promise<{ reply: Reply } | Failure> {
    signal?.throwIfAborted();
    const controller = new AbortController();
    const abort = (): void => controller.abort();
    const stall = setTimeout(abort, TIMING.stall);
    signal?.addEventListener('abort', abort);
    try {
      const sentAt = Date.now();
      const response = await fetch(this.url + path, { ...init, signal: controller.signal });
      const body = parseObject<Reply>(await response.text());
      this.#hasAnswered = true;
      if (!response.ok) return this.#failureOf(response, body ?? {});
      if (body?.[expect] === undefined) return { error: this.#notFairwheel(response), retryAfter: null };
      if (typeof body.now === 'string') this.#setClock(Date.parse(body.now), sentAt);
      return { reply: body };
    } catch (cause) {
      signal?.throwIfAborted();
      const why = controller.signal.aborted ? 'it did not answer in time' : rootCause(cause);
      return {
        error: new FairwheelError('unreachable', `Cannot reach ${this.url}: ${why}.`, { cause }),
        retryAfter: 0,
      };
    } finally {
      clearTimeout(stall);
      signal?.removeEventListener('abort', abort);
    }
  }

  #failureOf(response: Response, { code, detail, field, reason, values }: Record<string, unknown>): Failure {
    const { status, headers } = response;
    const asked = retryAfterMs(headers.get('retry-after'));
    // A caller's own limit lasts minutes or hours, which is for a person to wait out.
    const isLimit = code === 'rate-limited';
    const retryAfter = (status === 429 && !isLimit) || status >= 500 ? asked : null;
    const details = {
      status,
      ...(isLimit && { retryAfter: Math.ceil(asked / 1_000) }),
      ...(typeof field === 'string' && { field }),
      ...(typeof reason === 'string' && { reason }),
      ...(typeof values === 'object' && { values: { ...values } }),
    };
    const failure = (code: string, message: string): Failure => ({
      error: new FairwheelError(code, message, details),
      retryAfter,
    });
    if (typeof code === 'string' && typeof detail === 'string') return failure(code, detail);
    // The gateway's own errors, and a proxy's, have no code.
    if (status === 429) return failure('throttled', 'The server is taking too many requests. Try again in a moment.');
    if (status === 413) return failure('too-large', 'The request is too large.');
    if (status >= 500) return failure('unavailable', `The server is not available (HTTP ${status}). Try again.`);
    return { error: this.#notFairwheel(response), retryAfter };
  }

  #notFairwheel({ status }: Response): FairwheelError {
    const message = `${this.url} does not answer as a Fairwheel backend does (HTTP ${status}). Check the URL.`;
    return new FairwheelError('bad-reply', message, { status });
  }

  /** The server read its clock between the sending and now. The offset moves only as far as that demands. */
  #setClock(serverTime: number, sentAt: number): void {
    const least = serverTime - Date.now();
    if (!Number.isNaN(least))
      this.#clockOffset = Math.min(Math.max(this.#clockOffset ?? least, least), serverTime - sentAt);
  }
}

function baseUrl(url: string): string {
  try {
    const { protocol, origin, pathname } = new URL(url);
    if (protocol === 'http:' || protocol === 'https:') return origin + pathname.replace(/\/+$/, '');
  } catch {
    // Refused below, like any other address that is not HTTP.
  }
  throw new FairwheelError('invalid-request', `${JSON.stringify(url)} is not an http:// or https:// URL.`);
}

/** Null unless the text is a JSON object. Its fields are taken on trust. */
export function parseObject<Shape>(text: string): (Shape & Record<string, unknown>) | null {
  try {
    return /^\s*\{/.test(text) ? JSON.parse(text) : null;
  } catch {
    return null;
  }
}

/** The header holds seconds or a date. */
function retryAfterMs(header: string | null): number {
  const ms = /^\d+$/.test(header ?? '') ? Number(header) * 1_000 : Date.parse(header ?? '') - Date.now();
  return Number.isNaN(ms) ? 0 : Math.max(ms, 0);
}

function rootCause(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const inner: unknown = error instanceof AggregateError ? error.errors[0] : error.cause;
  return inner === undefined ? error.message.replace(/\.$/, '') : rootCause(inner);
}

/** Ends early when the signal is aborted. */
export function pause(ms: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, ms);
    signal?.addEventListener('abort', end);
  });
}
