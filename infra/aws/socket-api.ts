import { Stack, Validations } from 'aws-cdk-lib';
import { WebSocketApi, WebSocketStage } from 'aws-cdk-lib/aws-apigatewayv2';
import { WebSocketLambdaIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import type { Role } from 'aws-cdk-lib/aws-iam';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import type { Construct } from 'constructs';
import type { Options } from './options.ts';
import { throttleRoutes } from './throttle.ts';

/**
 * The stage's own throttle may count the functions' pushes too, so it leaves room for a full game.
 * What clients send is held to the much lower throttles on `$connect` and `$default`.
 */
const STAGE_THROTTLE = { rateLimit: 500, burstLimit: 1_000 } as const;

interface Sockets {
  readonly api: WebSocketApi;
  readonly stage: WebSocketStage;
}

/** The API comes before its routes, because the function that serves them needs its address. */
export function createSocketApi(scope: Construct, { rateLimit, burstLimit }: Options): Sockets {
  const api = new WebSocketApi(scope, 'Sockets', { apiName: `${Stack.of(scope).stackName}-sockets` });
  Validations.of(api).acknowledge({
    id: 'AwsSolutions-APIG4',
    reason: "A socket only receives a game's public log, which anybody with its id may watch.",
  });
  const stage = new WebSocketStage(scope, 'SocketStage', {
    webSocketApi: api,
    stageName: 'live',
    autoDeploy: true,
    throttle: {
      rateLimit: Math.max(rateLimit, STAGE_THROTTLE.rateLimit),
      burstLimit: Math.max(burstLimit, STAGE_THROTTLE.burstLimit),
    },
  });
  Validations.of(stage).acknowledge({
    id: 'AwsSolutions-APIG1',
    reason: "A WebSocket API's access log needs a role set for the whole account. The function logs each message.",
  });
  throttleRoutes(
    stage,
    ['$default', '$connect'].map((key) => [key, { rateLimit, burstLimit }]),
  );
  return { api, stage };
}

export function routeSockets({ api, stage }: Sockets, lambda: IFunction): void {
  for (const key of ['$default', '$disconnect', '$connect']) {
    // An integration lets the gateway invoke only for the first route that uses it, so each route has its own.
    stage.node.addDependency(api.addRoute(key, { integration: new WebSocketLambdaIntegration('Integration', lambda) }));
  }
}

export function grantPush({ stage }: Sockets, role: Role): void {
  stage.grantManagementApiAccess(role);
  Validations.of(role).acknowledge({
    id: 'AwsSolutions-IAM5',
    reason: "Connection ids cannot be known in advance. The wildcard stays within this one stage's connections.",
  });
}
