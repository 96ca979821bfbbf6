// Reads an API Gateway request, once, at the edge.

import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import * as v from 'valibot';
import { refusalOf } from '../../domain/fields.ts';
import { Refusal } from '../../domain/refusal.ts';
import { type Problem, problem } from '../api/problems.ts';

export type HttpEvent = APIGatewayProxyEventV2;

export const NO_SUCH_GAME = problem('not-found', 'There is no game with this id.');

const utf8 = new TextDecoder('utf-8', { fatal: true });

export function parse<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output | Problem {
  const result = v.safeParse(schema, input, { abortEarly: true });
  return result.success ? result.output : refusalOf(result.issues[0]);
}

export function bodyOf<Output>(
  event: HttpEvent,
  schema: v.GenericSchema<unknown, Output>,
  maxBytes: number,
): Output | Problem {
  const json = jsonOf(event, maxBytes);
  return json instanceof Refusal ? json : parse(schema, json);
}

/** The body is JSON whatever its content type says. None at all reads as `{}`. */
export function jsonOf(event: HttpEvent, maxBytes: number): object | Problem {
  const bytes = Buffer.from(event.body ?? '', event.isBase64Encoded ? 'base64' : 'utf8');
  if (bytes.length > maxBytes)
    return problem('too-large', `The body is over this route's limit of ${maxBytes / 1024} KB.`);
  let json: unknown;
  try {
    json = JSON.parse(utf8.decode(bytes).trim() || '{}');
  } catch {
    return problem('invalid-request', 'The body is not JSON in UTF-8.');
  }
  if (typeof json === 'object' && json !== null && !Array.isArray(json)) return json;
  return problem('invalid-request', 'The body must be a JSON object.');
}

export function isGameId(id: string): boolean {
  return /^[\da-f]{32}$/.test(id);
}

/** The id in the path, or null if no game could have it. */
export function gameIdOf(event: HttpEvent): string | null {
  const id = event.pathParameters?.id ?? '';
  return isGameId(id) ? id : null;
}

export function tokenOf(event: HttpEvent): string | null {
  return /^Bearer +(\S+) *$/i.exec(event.headers.authorization ?? '')?.[1] ?? null;
}

export function idempotencyKeyOf(event: HttpEvent): string | null | Problem {
  const key = event.headers['idempotency-key'] ?? null;
  if (key === null || /^[ -~]{16,128}$/.test(key)) return key;
  return problem('invalid-request', '"Idempotency-Key" must be 16 to 128 random ASCII characters.');
}

/** When the gateway received the request, so that a cold start does not use up a player's seconds. */
export function receivedAt(event: HttpEvent): number {
  return event.requestContext.timeEpoch;
}
