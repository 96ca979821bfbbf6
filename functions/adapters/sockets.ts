import {
  ApiGatewayManagementApiClient,
  GetConnectionCommand,
  PostToConnectionCommand,
} from '@aws-sdk/client-apigatewaymanagementapi';
import pLimit from 'p-limit';
import { SOCKET_LIMITS, type SocketMessage } from '../api/socket.ts';
import type { Call } from '../invocation/call.ts';
import { setting } from '../settings.ts';
import { CLIENT_OPTIONS, isNamed } from './aws.ts';

export type Posted = 'sent' | 'gone' | 'failed';

/** Waiting for a connection counts against the time allowed to connect, so posts wait their turn here instead. */
const agent = { maxSockets: SOCKET_LIMITS.socketsPerChallenge };
const inTurn = pLimit(agent.maxSockets);

const gateway = new ApiGatewayManagementApiClient({
  ...CLIENT_OPTIONS,
  requestHandler: { ...CLIENT_OPTIONS.requestHandler, httpAgent: agent, httpsAgent: agent },
  maxAttempts: 2,
  endpoint: setting('SOCKET_ENDPOINT'),
});

export function encode(message: SocketMessage): Uint8Array {
  return Buffer.from(JSON.stringify(message));
}

/**
 * Never throws: a socket that cannot be reached is that client's loss alone, and it catches up from the history.
 * The log counts it, and names the error unless it may be the client's own doing, so that an alarm goes off.
 */
export async function post(connectionId: string, message: Uint8Array, { signal, log }: Call): Promise<Posted> {
  try {
    const command = new PostToConnectionCommand({ ConnectionId: connectionId, Data: message });
    await inTurn(() => gateway.send(command, { abortSignal: signal }));
    return 'sent';
  } catch (error) {
    if (isNamed(error, 'GoneException')) return 'gone';
    log.undelivered = (log.undelivered ?? 0) + 1;
    if (error instanceof Error && error.name !== 'LimitExceededException') log.pushError = error.name;
    return 'failed';
  }
}

export async function isGone(connectionId: string, abortSignal: AbortSignal): Promise<boolean> {
  return gateway.send(new GetConnectionCommand({ ConnectionId: connectionId }), { abortSignal }).then(
    () => false,
    (error: unknown) => isNamed(error, 'GoneException'),
  );
}
