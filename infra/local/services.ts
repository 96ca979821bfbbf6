// What the functions take for AWS.

import type { IncomingHttpHeaders } from 'node:http';
import type { SQSRecord } from 'aws-lambda';
import type { QueueName } from '../../functions/settings.ts';
import type { EventBus } from './event-file.ts';
import type { EventSource } from './event-source.ts';
import { sendMessages } from './queue.ts';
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
  bus: EventBus | undefined,
): Services {
  return async ({ method, url = '', headers }, body) => {
    const target = String(headers['x-amz-target']);
    if (target.startsWith('DynamoDB_')) return stream.relay(headers, body);
    if (target === 'AmazonSQS.SendMessageBatch') return sendMessages(queues, body);
    if (target === 'AWSEvents.PutEvents' && bus) return bus(body);
    const [, connectionId] = /^\/(?:@|%40)connections\/([^/?]+)$/.exec(url) ?? [];
    if (connectionId)
      return method === 'POST'
        ? sockets.post(decodeURIComponent(connectionId), body)
        : sockets.describe(decodeURIComponent(connectionId));
    return jsonReply(400, { __type: 'UnknownOperationException', message: 'The local runtime has no such call.' });
  };
}
