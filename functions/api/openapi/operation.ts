import type { GenericSchema } from 'valibot';
import type { RefusalCode } from '../../../domain/refusal.ts';
import { gatewayError, problemBody } from '../problem-body.ts';
import { PROBLEMS } from '../problems.ts';
import { REPLIES } from '../replies.ts';
import { hasBody, isGuarded, type Role, type Route } from '../route.ts';
import { type RouteName, routes } from '../routes.ts';
import { refOf } from './components.ts';
import { type Json, requestSchema } from './json-schema.ts';

const text = { type: 'string' };

const PROBLEMS_OF_A_BODY: readonly RefusalCode[] = [
  'invalid-request',
  'not-found',
  'too-large',
  'key-reused',
  'busy',
  'unavailable',
];

const CREDENTIALS: Readonly<Record<Role, readonly Json[]>> = {
  anyone: [{}],
  creator: [{}, { createKey: [] }],
  account: [{ createKey: [] }],
  operator: [{ operatorKey: [] }],
  host: [{ hostToken: [] }],
  player: [{ seatToken: [] }],
  member: [{ memberToken: [] }],
};

/** By the start of the path. */
const PATH_PARAMETERS: Readonly<Record<string, string>> = {
  games: "The game's id. Whoever knows it may watch.",
  codes: 'A join code. Case, spaces and hyphens do not matter.',
  challenges: "The challenge's id, or its code.",
  series: "The series' id, or its code.",
  account: "The list's id, which you choose: 1 to 64 letters, digits, hyphens and underscores.",
  lists: 'What sharing the list gave.',
  assets: 'A name that the page refers to.',
};

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  description: 'Random, and as secret as a token. The same key and request return the first result and append nothing.',
  schema: { ...text, minLength: 16, maxLength: 128, pattern: '^[ -~]+$' },
};

const IF_NONE_MATCH = { name: 'If-None-Match', in: 'header', description: 'An earlier `ETag`.', schema: text };

function header(name: string, description: string): Json {
  return { headers: { [name]: { description, schema: text } } };
}

const ETAG = header('ETag', "Changes with the game's version.");

const PROBLEM_HEADERS: Readonly<Record<number, Json>> = {
  401: header('WWW-Authenticate', '`Bearer`.'),
  429: header('Retry-After', 'With `rate-limited`, the seconds until the caller may go on.'),
  503: header('Retry-After', 'Seconds to wait before sending the same request again.'),
};

const THROTTLED = 'With no code, the gateway throttled it: send the same request again.';
const FROM_THE_GATEWAY = { 'application/json': { schema: refOf(gatewayError) } };

export function operationOf(name: RouteName): Json {
  const route: Route = routes[name];
  const body = hasBody(route) ? requestSchema(route.input) : undefined;
  const inPath = Array.from(route.path.matchAll(/\{(\w+)\}/g), ([, parameter = '']) => ({
    name: parameter,
    in: 'path',
    required: true,
    description: PATH_PARAMETERS[route.path.split('/')[1] ?? ''],
    schema: text,
  }));
  return {
    operationId: name,
    summary: route.summary,
    tags: [tagOf(route)],
    security: securityOf(name, route),
    parameters: [
      ...inPath,
      ...(body ? [] : inQuery(route.input)),
      ...(route.method === 'GET' ? [] : [IDEMPOTENCY_KEY]),
      ...(name === 'game' ? [IF_NONE_MATCH] : []),
    ],
    ...(body && {
      requestBody: { required: Boolean(body.required?.length), content: { 'application/json': { schema: body } } },
    }),
    responses: { ...successes(name, route), ...failures(route) },
  };
}

function securityOf(name: RouteName, { who }: Route): Json[] {
  const all = who.every((role) => role === 'anyone') ? [] : who.flatMap((role) => CREDENTIALS[role]);
  const sets = [...new Map(all.map((set) => [JSON.stringify(set), set])).values()];
  // With a `seriesId`, the series' host token is enough.
  if (name === 'createChallenge') return [...sets, { hostToken: [] }];
  // A rematch also needs the host's token of the game before.
  return name === 'create' ? [...sets, ...sets.map((set) => ({ ...set, hostToken: [] }))] : sets;
}

function tagOf({ path, method, lambda }: Route): string {
  if (path.startsWith('/challenges')) return 'Challenges';
  if (/^\/(series|members)/.test(path)) return 'Series';
  if (/^\/(account|lists)/.test(path)) return 'Accounts';
  if (path.startsWith('/operator')) return 'Operator';
  return method === 'GET' ? 'Reading' : lambda === 'host' ? 'Rulings' : 'Playing';
}

function inQuery(query: GenericSchema): Json[] {
  return Object.entries(requestSchema(query).properties ?? {}).map(([name, schema]) => ({
    name,
    in: 'query',
    description: typeof schema === 'object' ? schema.description : undefined,
    schema,
  }));
}

function successes(name: RouteName, { creates }: Route): Json {
  const reply = REPLIES[name];
  const content =
    'mediaTypes' in reply
      ? Object.fromEntries(reply.mediaTypes.map((type) => [type, { schema: { type: reply.type } }]))
      : { 'application/json': { schema: refOf(reply) } };
  const again = (name === 'enter' || name === 'addMember') && {
    200: { description: 'That person was there already.', content },
  };
  if (creates) return { 201: { description: 'Created.', ...header('Location', 'Its path.'), content }, ...again };
  if (name !== 'game') return { 200: { description: 'Done.', content } };
  return { 200: { description: 'The game.', ...ETAG, content }, 304: { description: 'It has not changed.', ...ETAG } };
}

function failures(route: Route): Json {
  const { path, who, problems } = route;
  const codes = [
    ...new Set<RefusalCode>([
      ...(hasBody(route) ? PROBLEMS_OF_A_BODY : []),
      ...(isGuarded(route) ? (['invalid-request'] as const) : []),
      ...(/^\/(challenges|series)\//.test(path) ? (['rate-limited'] as const) : []),
      ...(who.every((role) => role === 'anyone') ? [] : (['unauthorized'] as const)),
      ...(!who.includes('anyone') && (who.includes('host') || who.includes('player')) ? (['forbidden'] as const) : []),
      ...problems,
      'internal',
    ]),
  ];
  const responses: Record<number, Json> = { 429: { description: THROTTLED, content: FROM_THE_GATEWAY } };
  for (const status of new Set(codes.map((code) => PROBLEMS[code][0]))) {
    const own = codes.filter((code) => PROBLEMS[code][0] === status);
    responses[status] = {
      description: [
        ...own.map((code) => `\`${code}\`: ${PROBLEMS[code][1]}.`),
        ...(status === 429 ? [THROTTLED] : []),
      ].join(' '),
      ...PROBLEM_HEADERS[status],
      content: { 'application/problem+json': { schema: refOf(problemBody) }, ...(status >= 429 && FROM_THE_GATEWAY) },
    };
  }
  return responses;
}
