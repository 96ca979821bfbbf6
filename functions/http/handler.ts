import type { APIGatewayProxyStructuredResultV2 } from 'aws-lambda';
import type { InferOutput } from 'valibot';
import { Refusal, refuse } from '../../domain/refusal.ts';
import type { ProblemBody } from '../api/problem-body.ts';
import { PROBLEMS } from '../api/problems.ts';
import { type Route, routeKey } from '../api/route.ts';
import { REQUEST_BUDGET_MS, withinBudget } from '../invocation/budget.ts';
import { type Call, type LogFields, Unavailable } from '../invocation/call.ts';
import { logLine } from '../invocation/log-line.ts';
import type { HttpEvent } from './event.ts';
import { type Precheck, type Request, requestOf } from './request.ts';

export type HttpReply = APIGatewayProxyStructuredResultV2 & { readonly statusCode: number };

export type Served = Promise<HttpReply | Refusal>;
export type Serve<Input> = (request: Request<Input>, call: Call) => Served;

export interface Endpoint {
  readonly name: string;
  readonly routeKey: string;
  serve(event: HttpEvent, call: Call): Promise<HttpReply | Refusal>;
}

/** Serves one route. `serve` is given a request whose input has been parsed, and whose keys have been checked. */
export function endpoint<Name extends string, Routes extends Readonly<Record<Name, Route>>>(
  routes: Routes,
  name: Name,
  serve: Serve<InferOutput<Routes[Name]['input']>>,
  precheck?: Precheck,
): Endpoint {
  return {
    name,
    routeKey: routeKey(routes[name]),
    async serve(event, call) {
      const request = requestOf<Routes[Name]['input']>(event, routes[name], precheck);
      return request instanceof Refusal ? request : serve(request, call);
    },
  };
}

export function json(body: unknown, statusCode = 200, headers: Record<string, string> = {}): HttpReply {
  return {
    statusCode,
    headers: {
      'content-type': 'application/json',
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
      ...headers,
    },
    body: JSON.stringify(body),
  };
}

/** Makes a Lambda of one or more routes. The time limit, errors and the log line are handled here, once. */
export function httpHandler(...endpoints: readonly Endpoint[]): (event: HttpEvent) => Promise<HttpReply> {
  return async (event) => {
    const startedAt = Date.now();
    const found = endpoints.find((each) => each.routeKey === event.routeKey);
    const { requestId } = event.requestContext;
    const log: LogFields = { action: found?.name ?? 'unknown', requestId };
    let outcome: HttpReply | Refusal = refuse('no-such-route');
    let failure: unknown;
    try {
      if (found) outcome = await withinBudget(REQUEST_BUDGET_MS, (signal) => found.serve(event, { signal, log }));
    } catch (error) {
      failure = error;
      outcome = error instanceof Unavailable ? refuse('database-down') : refuse('internal', { requestId });
    }
    const reply = outcome instanceof Refusal ? problemReply(outcome) : outcome;
    const code = outcome instanceof Refusal ? outcome.code : undefined;
    logLine({ ...log, status: reply.statusCode, code }, startedAt, failure);
    return reply;
  };
}

function problemReply({ code, reason, values, detail, field }: Refusal): HttpReply {
  const [status, title] = PROBLEMS[code];
  const body: ProblemBody = {
    type: `urn:fairwheel:problem:${code}`,
    title,
    status,
    code,
    reason,
    values,
    detail,
    field,
  };
  return json(body, status, {
    'content-type': 'application/problem+json',
    ...(status === 401 && { 'www-authenticate': 'Bearer' }),
    ...(status === 429 && { 'retry-after': String(values.seconds) }),
    ...(status === 503 && { 'retry-after': '1' }),
  });
}
