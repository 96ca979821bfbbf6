import { Duration, Validations } from 'aws-cdk-lib';
import { Queue, QueueEncryption } from 'aws-cdk-lib/aws-sqs';
import type { Construct } from 'constructs';
import type { QueueName } from '../manifest.ts';
import { FUNCTIONS } from '../manifest.ts';

export interface Queues {
  /** Deadlines and bots' turns, each delayed until it is due. */
  readonly timers: Queue;
  readonly deadTimers: Queue;
  /** Games that have ended. */
  readonly results: Queue;
  readonly deadResults: Queue;
  /** Pointers to stream records that the reactor gave up on. */
  readonly deadRecords: Queue;
}

const SECURE = { enforceSSL: true, encryption: QueueEncryption.SQS_MANAGED } as const;
const TRIES = 5;

export function createQueues(scope: Construct): Queues {
  const deadLetters = (id: string): Queue => new Queue(scope, id, { ...SECURE, retentionPeriod: Duration.days(14) });
  // The queues keep their first logical ids, since a new id would replace a queue that has timers in it.
  const deadTimers = deadLetters('DeadPrompts');
  const deadRecords = deadLetters('DeadRecords');
  Validations.of(deadRecords).acknowledge({
    id: 'AwsSolutions-SQS3',
    reason: "This is a dead-letter queue: the rule does not recognise a stream's failure destination as one.",
  });
  const deadResults = deadLetters('DeadResults');
  const queue = (id: string, name: QueueName, dead: Queue): Queue => {
    const consumers = Object.values(FUNCTIONS).filter(({ trigger }) => trigger === name);
    return new Queue(scope, id, {
      ...SECURE,
      // Six times the consumer's timeout, as Lambda advises, so that a throttled batch can be tried again in time.
      visibilityTimeout: Duration.seconds(6 * Math.max(...consumers.map(({ timeoutSeconds }) => timeoutSeconds))),
      deadLetterQueue: { queue: dead, maxReceiveCount: TRIES },
    });
  };
  return {
    timers: queue('Prompts', 'timers', deadTimers),
    results: queue('Results', 'results', deadResults),
    deadTimers,
    deadResults,
    deadRecords,
  };
}
