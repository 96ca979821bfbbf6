// Reads an API Gateway request, once, at the edge.

import * as v from 'valibot';
import { refusalOf } from '../../domain/fields.ts';
import { Refusal, refuse } from '../../domain/refusal.ts';
import { BODY_BYTES, hasBody, isGuarded, type Route } from '../api/route.ts';
import { type Caller, callerOf } from './caller.ts';
import type { HttpEvent } from './event.ts';

export interface Request<Input> {
  /** The path's one parameter, if it has one. */
  readonly id: string;
  readonly input: Input;
  readonly caller: Caller;
  readonly idempotencyKey: string | null;
  /** When the gateway received it, so that a cold start does not use up a player's seconds. */
  readonly receivedAt: number;
  readonly event: HttpEvent;
}

/** Judges a body before its route's schema does. */
export type Precheck = (body: object) => Refusal | null;

const utf8 = new TextDecoder('utf-8', { fatal: true });

export function requestOf<Schema extends Route['input']>(
  event: HttpEvent,
  route: Route & { readonly input: Schema },
  precheck?: Precheck,
): Request<v.InferOutput<Schema>> | Refusal {
  const { headers, queryStringParameters: query = {}, pathParameters = {}, requestContext } = event;
  const sent = hasBody(route) ? jsonOf(event, route.bodyBytes ?? BODY_BYTES.other) : query;
  if (sent instanceof Refusal) return sent;
  const unknown =
    isGuarded(route) && Object.keys(query).find((name) => hasBody(route) || !Object.hasOwn(route.input.entries, name));
  const refusal =
    typeof unknown === 'string' ? refuse('unknown-field', { field: unknown.slice(0, 80) }) : precheck?.(sent);
  if (refusal) return refusal;
  const parsed = v.safeParse<Schema>(route.input, sent, { abortEarly: true });
  if (!parsed.success) return refusalOf(parsed.issues[0]);
  const idempotencyKey = (route.method === 'GET' ? undefined : headers['idempotency-key']) ?? null;
  if (idempotencyKey !== null && !/^[ -~]{16,128}$/.test(idempotencyKey)) return refuse('bad-idempotency-key');
  const caller = callerOf(route, event, parsed.output);
  if (caller instanceof Refusal) return caller;
  const [id = ''] = Object.values(pathParameters);
  return { id, input: parsed.output, caller, idempotencyKey, receivedAt: requestContext.timeEpoch, event };
}

/** The body is JSON whatever its content type says. None at all reads as `{}`. */
function jsonOf(event: HttpEvent, maxBytes: number): object | Refusal {
  const bytes = Buffer.from(event.body ?? '', event.isBase64Encoded ? 'base64' : 'utf8');
  if (bytes.length > maxBytes) return refuse('body-too-large', { kilobytes: maxBytes / 1024 });
  let json: unknown;
  try {
    json = JSON.parse(utf8.decode(bytes).trim() || '{}');
  } catch {
    return refuse('body-not-json');
  }
  return typeof json === 'object' && json !== null && !Array.isArray(json) ? json : refuse('body-not-object');
}

/** Whether a game or a challenge could have it. */
export function isId(id: string): boolean {
  return /^[\da-f]{32}$/.test(id);
}
