import type { APIGatewayProxyStructuredResultV2 } from 'aws-lambda';
import { Refusal } from '../../domain/refusal.ts';
import { Unavailable } from '../adapters/aws.ts';
import { bodyOfProblem, type Problem, problem } from '../api/problems.ts';
import { type Route, routeKey } from '../api/route.ts';
import { REQUEST_BUDGET_MS, withinBudget } from '../invocation/budget.ts';
import type { Call } from '../invocation/call.ts';
import { type LogFields, logLine } from '../invocation/log-line.ts';
import { gameIdOf, type HttpEvent } from './request.ts';

export type HttpReply = APIGatewayProxyStructuredResultV2 & { readonly statusCode: number };

export interface Endpoint<Name extends string> {
  readonly route: Name;
  serve(event: HttpEvent, call: Call): Promise<HttpReply | Problem>;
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

/** Makes a Lambda of one or more of a table's routes. The time limit, errors and the log line are handled here, once. */
export function httpHandler<Name extends string>(
  routes: Readonly<Record<Name, Route>>,
  ...endpoints: readonly Endpoint<NoInfer<Name>>[]
): (event: HttpEvent) => Promise<HttpReply> {
  const byKey = new Map(endpoints.map((endpoint) => [routeKey(routes[endpoint.route]), endpoint]));
  return async (event) => {
    const startedAt = Date.now();
    const endpoint = byKey.get(event.routeKey);
    const { requestId } = event.requestContext;
    const log: LogFields = { action: endpoint?.route ?? 'unknown', requestId, game: gameIdOf(event) ?? undefined };
    let outcome: HttpReply | Problem = problem('not-found', 'There is no such route.');
    let failure: unknown;
    try {
      if (endpoint) outcome = await withinBudget(REQUEST_BUDGET_MS, (signal) => endpoint.serve(event, { signal, log }));
    } catch (error) {
      failure = error;
      outcome =
        error instanceof Unavailable
          ? problem('unavailable', 'The database is not answering. Send the same request again, with the same key.')
          : problem('internal', `Something broke on the server. Its log has the cause, under request ${requestId}.`);
    }
    const reply = outcome instanceof Refusal ? problemReply(outcome) : outcome;
    const code = outcome instanceof Refusal ? outcome.code : undefined;
    logLine({ ...log, status: reply.statusCode, code }, startedAt, failure);
    return reply;
  };
}

function problemReply(refusal: Problem): HttpReply {
  const body = bodyOfProblem(refusal);
  return json(body, body.status, {
    'content-type': 'application/problem+json',
    ...(body.status === 401 && { 'www-authenticate': 'Bearer' }),
    ...(body.status === 503 && { 'retry-after': '1' }),
  });
}
