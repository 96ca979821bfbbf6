import type { APIGatewayEventRequestContextV2, APIGatewayProxyEventV2WithRequestContext } from 'aws-lambda';

/** What an authorizer in front of the gateway says of a caller. No request can set it, and a stack has no authorizer. */
export interface Authorized {
  readonly lambda?: { readonly isThisMachine?: boolean };
}

export type HttpEvent = APIGatewayProxyEventV2WithRequestContext<
  APIGatewayEventRequestContextV2 & { readonly authorizer?: Authorized }
>;
