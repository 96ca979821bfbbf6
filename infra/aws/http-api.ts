import { Duration, Stack, Validations } from 'aws-cdk-lib';
import { AccessLogFormat } from 'aws-cdk-lib/aws-apigateway';
import { CorsHttpMethod, HttpApi, HttpMethod, HttpStage, LogGroupLogDestination } from 'aws-cdk-lib/aws-apigatewayv2';
import { HttpLambdaIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import type { LogGroup } from 'aws-cdk-lib/aws-logs';
import type { Construct } from 'constructs';
import { type Route, routeKey } from '../../functions/api/route.ts';
import { routes } from '../../functions/api/routes.ts';
import { CORS } from '../cors.ts';
import type { GameFunction } from './game-function.ts';
import { logGroup } from './logs.ts';
import { type Options, ownLimitsOf } from './options.ts';
import { throttleRoutes } from './throttle.ts';

export interface Gateway {
  readonly api: HttpApi;
  readonly stage: HttpStage;
  readonly accessLogs: LogGroup;
}

/**
 * No address, and no path: whoever knows a game's id may watch it. The gateway can log nothing of a function's reply
 * but its status, so the caller's hash and account are in the function's own line, under the same `requestId`.
 */
const ACCESS_LINE = {
  requestId: '$context.requestId',
  route: '$context.routeKey',
  status: '$context.status',
  /** What the Lambda service answered, which is 429 when the account has no concurrency left. */
  lambdaStatus: '$context.integration.integrationStatus',
  ms: '$context.responseLatency',
  error: '$context.integrationErrorMessage',
};

export function createHttpApi(
  scope: Construct,
  functions: ReadonlyMap<string, GameFunction>,
  options: Options,
): Gateway {
  const { corsOrigins, rateLimit, burstLimit } = options;
  const api = new HttpApi(scope, 'Http', {
    apiName: Stack.of(scope).stackName,
    createDefaultStage: false,
    corsPreflight: {
      allowOrigins: corsOrigins,
      allowMethods: CORS.allowMethods.map((method) => CorsHttpMethod[method]),
      allowHeaders: [...CORS.allowHeaders],
      exposeHeaders: [...CORS.exposeHeaders],
      maxAge: Duration.seconds(CORS.maxAgeSeconds),
    },
  });
  Validations.of(api).acknowledge({
    id: 'AwsSolutions-APIG4',
    reason:
      'Players have no accounts. Each function checks the keys and tokens itself, and anybody with an id may watch.',
  });

  // Groups under this prefix share one line of the account's log policy, which has room for few.
  const accessLogs = logGroup(scope, 'RequestLogs', options.logRetentionDays, `/aws/vendedlogs/fairwheel/${api.apiId}`);
  // Nothing writes here. A stack of the first release has its access log in it, which an upgrade must not delete.
  logGroup(scope, 'AccessLogs', options.logRetentionDays);
  const stage = new HttpStage(scope, 'HttpStage', {
    httpApi: api,
    autoDeploy: true,
    throttle: { rateLimit, burstLimit },
    accessLogSettings: {
      destination: new LogGroupLogDestination(accessLogs),
      format: AccessLogFormat.custom(JSON.stringify(ACCESS_LINE)),
    },
  });

  const table: readonly Route[] = Object.values(routes);
  const unserved = table.find(({ lambda }) => !functions.has(lambda));
  if (unserved) throw new Error(`The manifest has no function "${unserved.lambda}" for ${routeKey(unserved)}.`);
  for (const [name, { lambda }] of functions) {
    // One permission a function, for this API alone. One a route would send Lambda a dozen policy changes at once.
    const integration = new HttpLambdaIntegration('Integration', lambda, { scopePermissionToRoute: false });
    for (const { method, path } of table.filter((route) => route.lambda === name)) {
      stage.node.addDependency(...api.addRoutes({ path, methods: [HttpMethod[method]], integration }));
    }
  }
  const throttles = table.flatMap((route) => {
    const own = ownLimitsOf(route, options);
    return own ? [[routeKey(route), own] as const] : [];
  });
  throttleRoutes(stage, throttles);
  return { api, stage, accessLogs };
}
