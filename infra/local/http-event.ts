// An HTTP request as API Gateway hands it to a Lambda: payload format 2.0.
import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import { type Route, routeKey } from '../../functions/api/route.ts';
import { sourceOf } from './this-machine.ts';

/** Any other body, or one with no content type, is sent in base64. */
const PLAIN_BODY = /^\s*(text\/|application\/(json|xml|javascript)\s*(;|$))/i;

export type GatewayRoute = Pick<Route, 'method' | 'path' | 'lambda'>;

interface Match {
  readonly route: GatewayRoute;
  /** Decoded. */
  readonly path: string;
  readonly parameters: Readonly<Record<string, string>>;
}

/** The path is decoded before it is matched, so `%2F` is a slash like any other. A fixed segment beats a parameter. */
export function matchRoute(routes: readonly GatewayRoute[], method: string | undefined, path: string): Match | null {
  const segments = path.split('/');
  const matches = routes.flatMap((route) => {
    const pattern = route.path.split('/');
    if (route.method !== method || pattern.length !== segments.length) return [];
    const parameters: Record<string, string> = {};
    for (const [at, part] of pattern.entries()) {
      const segment = segments[at];
      if (part.startsWith('{') && segment) parameters[part.slice(1, -1)] = segment;
      else if (part !== segment) return [];
    }
    return [{ route, path, parameters }];
  });
  return matches.sort((a, b) => Object.keys(a.parameters).length - Object.keys(b.parameters).length)[0] ?? null;
}

export function httpEvent(
  request: IncomingMessage,
  match: Match,
  query: string,
  body: Buffer,
  now: Date,
): APIGatewayProxyEventV2 {
  const sourceIp = sourceOf(request);
  const { cookie, ...sent } = request.headersDistinct;
  const headers: Record<string, string | undefined> = {
    ...Object.fromEntries(Object.entries(sent).map(([name, values]) => [name, values?.join(',')])),
    'x-forwarded-for': [...(sent['x-forwarded-for'] ?? []), request.socket.remoteAddress].join(', '),
    'x-forwarded-port': String(request.socket.localPort),
    // Behind a proxy that speaks TLS, a browser opens only a `wss:` socket. A false claim misleads only its sender.
    'x-forwarded-proto': /^https\b/i.test(sent['x-forwarded-proto']?.[0] ?? '') ? 'https' : 'http',
  };
  const domainName = headers.host ?? '';
  const isBase64Encoded = body.length > 0 && !PLAIN_BODY.test(headers['content-type'] ?? '');
  const key = routeKey(match.route);
  const [, day, month, year, time] = now.toUTCString().split(' ');
  return {
    version: '2.0',
    routeKey: key,
    rawPath: match.path,
    rawQueryString: query,
    ...(cookie && { cookies: cookie.flatMap((line) => line.split(/; */)) }),
    headers,
    ...(query !== '' && { queryStringParameters: queryValues(query) }),
    ...(Object.keys(match.parameters).length > 0 && { pathParameters: match.parameters }),
    requestContext: {
      accountId: '000000000000',
      apiId: 'local',
      domainName,
      domainPrefix: domainName.replace(/[.:].*/, ''),
      http: {
        method: match.route.method,
        path: match.path,
        protocol: `HTTP/${request.httpVersion}`,
        sourceIp,
        userAgent: headers['user-agent'] ?? '',
      },
      requestId: randomUUID(),
      routeKey: key,
      stage: '$default',
      time: `${day}/${month}/${year}:${time} +0000`,
      timeEpoch: now.getTime(),
    },
    ...(body.length > 0 && { body: body.toString(isBase64Encoded ? 'base64' : 'utf8') }),
    isBase64Encoded,
  };
}

function queryValues(query: string): Record<string, string> {
  const values = new Map<string, string>();
  for (const [name, value] of new URLSearchParams(query)) {
    values.set(name, values.has(name) ? `${values.get(name)},${value}` : value);
  }
  return Object.fromEntries(values);
}
