import { SendMessageCommand, SQSClient } from '@aws-sdk/client-sqs';
import type { Timer } from '../../domain/game/timers.ts';
import { setting } from '../settings.ts';
import { awsCall, CLIENT_OPTIONS } from './aws.ts';

/** SQS delays by whole seconds, up to this many. A timer that is due later arrives early and is sent again. */
const LONGEST_DELAY_SECONDS = 900;

const sqs = new SQSClient(CLIENT_OPTIONS);

export async function schedule(timer: Timer, abortSignal: AbortSignal): Promise<void> {
  const seconds = Math.ceil((timer.dueAt - Date.now()) / 1_000);
  const command = new SendMessageCommand({
    QueueUrl: setting('TIMER_QUEUE_URL'),
    MessageBody: JSON.stringify(timer),
    DelaySeconds: Math.min(Math.max(seconds, 0), LONGEST_DELAY_SECONDS),
  });
  await awsCall(sqs.send(command, { abortSignal }));
}

/** What the projector is sent. */
export interface GameEnding {
  readonly gameId: string;
}

export async function announceEnding(ending: GameEnding, abortSignal: AbortSignal): Promise<void> {
  const command = new SendMessageCommand({
    QueueUrl: setting('RESULT_QUEUE_URL'),
    MessageBody: JSON.stringify(ending),
  });
  await awsCall(sqs.send(command, { abortSignal }));
}
