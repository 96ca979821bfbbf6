// Stands where the HTTP API stands: its routing, limits, CORS and its own errors.

import { createServer, type IncomingMessage, type OutgoingHttpHeaders, type Server } from 'node:http';
import type { APIGatewayProxyStructuredResultV2 } from 'aws-lambda';
import type { Authorized } from '../../functions/http/event.ts';
import { CORS } from '../cors.ts';
import { type GatewayRoute, httpEvent, matchRoute } from './http-event.ts';
import { NotServed } from './lambdas.ts';
import { jsonReply, type Reply, writeReply } from './servers.ts';
import type { Triggers } from './triggers.ts';

const HEAD_BYTES = 10_240;
/** Lambda's limit on an event or a result, which is met before the gateway's 10 MB. */
const PAYLOAD_BYTES = 6 * 1024 * 1024;
/** JSON spends at most six bytes on a character, so a body of this length need not be measured. */
const SURELY_FITS = PAYLOAD_BYTES / 8;
const KEEP_ALIVE_MS = 120_000;

const MESSAGES = {
  400: 'Bad Request',
  404: 'Not Found',
  413: 'Request Entity Too Large',
  431: 'Request Header Fields Too Large',
  500: 'Internal Server Error',
  503: 'Service Unavailable',
} as const;

interface GatewayOptions {
  readonly clock?: DateConstructor;
  /** Stands where a Lambda authorizer would. */
  readonly authorize?: (request: IncomingMessage) => Authorized;
}

export function createHttpGateway(
  routes: readonly GatewayRoute[],
  invoke: Triggers['request'],
  options: GatewayOptions = {},
): Server {
  return createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, async (request, response) => {
    try {
      const reply = await answer(request, routes, invoke, options);
      writeReply(response, { ...reply, headers: { ...reply.headers, ...corsHeaders(request) } });
    } catch (error) {
      writeReply(response, gatewayError(error instanceof NotServed ? 503 : 500));
    }
  });
}

async function answer(
  request: IncomingMessage,
  routes: readonly GatewayRoute[],
  invoke: Triggers['request'],
  { clock = Date, authorize }: GatewayOptions,
): Promise<Reply> {
  const { method, url = '', rawHeaders } = request;
  if (`${method} ${url} HTTP/1.1`.length + rawHeaders.join('').length > HEAD_BYTES) return gatewayError(431);
  if (isPreflight(request)) return { status: 204, headers: {}, body: '' };
  const [, rawPath = '', query = ''] = /^([^?]*)\??(.*)$/s.exec(url) ?? [];
  const path = decoded(rawPath);
  if (path === null) return gatewayError(400);
  const match = matchRoute(routes, method, path);
  if (match === null) return gatewayError(404);
  const body = await bodyOf(request);
  const event = body && httpEvent(request, match, query, body, new clock());
  if (event === null || isTooLarge(event)) return gatewayError(413);
  if (authorize) Object.assign(event.requestContext, { authorizer: authorize(request) });
  const result = await invoke<APIGatewayProxyStructuredResultV2 | undefined>(match.route.lambda, event);
  return isTooLarge(result) ? gatewayError(500) : replyOf(result);
}

function replyOf(result: APIGatewayProxyStructuredResultV2 | undefined): Reply {
  if (result?.statusCode === undefined) return jsonReply(200, result ?? null);
  const headers = Object.entries(result.headers ?? {})
    .filter(([name]) => !/^access-control-/i.test(name))
    .map(([name, value]) => [name, String(value)]);
  return {
    status: result.statusCode,
    headers: { ...Object.fromEntries(headers), ...(result.cookies && { 'set-cookie': result.cookies }) },
    body: Buffer.from(result.body ?? '', result.isBase64Encoded ? 'base64' : 'utf8'),
  };
}

/** Null as soon as it is too large. The rest is read and dropped, so that the sender hears the refusal. */
function bodyOf(request: IncomingMessage): Promise<Buffer | null> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > PAYLOAD_BYTES) resolve(null);
      else chunks.push(chunk);
    });
    request.on('end', () => resolve(Buffer.concat(chunks))).on('error', reject);
  });
}

function isTooLarge(payload: { readonly body?: string } | undefined): boolean {
  if (payload?.body !== undefined && payload.body.length < SURELY_FITS) return false;
  return Buffer.byteLength(JSON.stringify(payload ?? null)) > PAYLOAD_BYTES;
}

function decoded(path: string): string | null {
  try {
    return decodeURIComponent(path);
  } catch {
    return null;
  }
}

function gatewayError(status: keyof typeof MESSAGES): Reply {
  return jsonReply(status, { message: MESSAGES[status] });
}

function isPreflight({ method, headers }: IncomingMessage): boolean {
  return method === 'OPTIONS' && headers.origin !== undefined && 'access-control-request-method' in headers;
}

function corsHeaders(request: IncomingMessage): OutgoingHttpHeaders {
  if (request.headers.origin === undefined) return {};
  return {
    'access-control-allow-origin': '*',
    'access-control-expose-headers': CORS.exposeHeaders.join(','),
    ...(isPreflight(request) && {
      'access-control-allow-methods': CORS.allowMethods.join(','),
      'access-control-allow-headers': CORS.allowHeaders.join(','),
      'access-control-max-age': String(CORS.maxAgeSeconds),
    }),
  };
}
