// Stands where SQS stands. It is in memory: after a restart the reactor sends again what running games need.

import { createHash, randomUUID } from 'node:crypto';
import type { SQSRecord } from 'aws-lambda';
import * as v from 'valibot';
import type { QueueName } from '../manifest.ts';
import { IDENTITY } from './database.ts';
import type { EventSource } from './event-source.ts';
import { jsonReply, type Reply } from './servers.ts';

const sendMessageInput = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    QueueUrl: v.pipe(
      v.string(),
      v.transform((url) => url.replace(/.*\//, '')),
      v.picklist(['timers', 'results']),
    ),
    MessageBody: v.pipe(v.string(), v.nonEmpty()),
    DelaySeconds: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(900)), 0),
  }),
);

export function sendMessage(queues: Readonly<Record<QueueName, EventSource<SQSRecord>>>, request: Buffer): Reply {
  const { success, output, issues } = v.safeParse(sendMessageInput, request.toString());
  if (!success) return jsonReply(400, { __type: 'InvalidParameterValue', message: issues[0].message });
  const now = String(Date.now());
  const record: SQSRecord = {
    messageId: randomUUID(),
    receiptHandle: randomUUID(),
    body: output.MessageBody,
    md5OfBody: createHash('md5').update(output.MessageBody).digest('hex'),
    attributes: {
      ApproximateReceiveCount: '1',
      SentTimestamp: now,
      SenderId: IDENTITY.accessKeyId,
      ApproximateFirstReceiveTimestamp: now,
    },
    messageAttributes: {},
    eventSource: 'aws:sqs',
    eventSourceARN: `arn:aws:sqs:${IDENTITY.region}:000000000000:${output.QueueUrl}`,
    awsRegion: IDENTITY.region,
  };
  queues[output.QueueUrl].add(record.messageId, record.messageId, record, output.DelaySeconds * 1_000);
  return jsonReply(200, { MessageId: record.messageId, MD5OfMessageBody: record.md5OfBody });
}
