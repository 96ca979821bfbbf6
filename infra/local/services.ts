// What the functions take for AWS.

import type { IncomingHttpHeaders } from 'node:http';
import type { SQSRecord } from 'aws-lambda';
import type { QueueName } from '../manifest.ts';
import type { EventSource } from './event-source.ts';
import type { Invoke } from './lambdas.ts';
import { sendMessage } from './queue.ts';
import { jsonReply, type Reply } from './servers.ts';
import type { SocketGateway } from './socket-gateway.ts';
import type { CommitStream } from './stream.ts';

export type Services = (
  request: { method?: string; url?: string; headers: IncomingHttpHeaders },
  body: Buffer,
) => Promise<Reply>;

export function servicesOf(
  stream: CommitStream,
  queues: Readonly<Record<QueueName, EventSource<SQSRecord>>>,
  sockets: SocketGateway,
  invoke: Invoke,
): Services {
  return async ({ method, url = '', headers }, body) => {
    const target = String(headers['x-amz-target']);
    if (target.startsWith('DynamoDB_')) return stream.relay(headers, body);
    if (target === 'AmazonSQS.SendMessage') return sendMessage(queues, body);
    const [, connectionId] = /^\/(?:@|%40)connections\/([^/?]+)$/.exec(url) ?? [];
    if (connectionId)
      return method === 'POST'
        ? sockets.post(decodeURIComponent(connectionId), body)
        : sockets.describe(decodeURIComponent(connectionId));
    const [, name] = /^\/2015-03-31\/functions\/([\w-]+)\/invocations$/.exec(url) ?? [];
    if (name === undefined)
      return jsonReply(400, { __type: 'UnknownOperationException', message: 'The local runtime has no such call.' });
    // The failure is logged, and the sweeper starts a worker again.
    invoke(name, JSON.parse(body.toString())).catch(() => undefined);
    return { status: 202, headers: {}, body: '' };
  };
}
