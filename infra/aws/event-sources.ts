import { Duration, Validations } from 'aws-cdk-lib';
import type { Table } from 'aws-cdk-lib/aws-dynamodb';
import { Rule, Schedule } from 'aws-cdk-lib/aws-events';
import { LambdaFunction } from 'aws-cdk-lib/aws-events-targets';
import { FilterCriteria, FilterRule, StartingPosition } from 'aws-cdk-lib/aws-lambda';
import { DynamoEventSource, SqsDlq, SqsEventSource } from 'aws-cdk-lib/aws-lambda-event-sources';
import type { Queue } from 'aws-cdk-lib/aws-sqs';
import type { GameFunction } from './game-function.ts';

/** A failing record holds up its whole shard, so the reactor gives it up soon. The log itself loses nothing by that. */
const SOON = { retryAttempts: 5, maxRecordAge: Duration.hours(1) } as const;
/** The publisher fails only where it cannot write down what it owes, so it tries for almost as long as a record lasts. */
const LATE = { maxRecordAge: Duration.hours(23) } as const;

export function readStream(reader: GameFunction, events: Table, deadRecords: Queue, parallelism: number): void {
  reader.lambda.addEventSource(
    new DynamoEventSource(events, {
      // LATEST would miss what is written while the mapping starts.
      startingPosition: StartingPosition.TRIM_HORIZON,
      filters: [FilterCriteria.filter({ eventName: FilterRule.isEqual('INSERT') })],
      batchSize: 25,
      // One game's records may then be handled side by side, which is safe: a reader goes by the log, not the record.
      parallelizationFactor: parallelism,
      reportBatchItemFailures: true,
      bisectBatchOnError: true,
      ...(reader.spec.trigger === 'feed' ? LATE : SOON),
      onFailure: new SqsDlq(deadRecords),
    }),
  );
  Validations.of(reader).acknowledge({
    id: 'AwsSolutions-IAM5[Resource::*]',
    reason: 'Lambda needs dynamodb:ListStreams to read a stream, and that action cannot be tied to a resource.',
  });
}

/** A new account has 10 invocations at once for the whole stack, and a queue would take them all. */
export function readQueue(reader: GameFunction, queue: Queue, parallelism: number): void {
  reader.lambda.addEventSource(
    new SqsEventSource(queue, { batchSize: 10, reportBatchItemFailures: true, maxConcurrency: 2 * parallelism }),
  );
}

export function runEachMinute(runner: GameFunction): void {
  new Rule(runner, 'EachMinute', {
    schedule: Schedule.rate(Duration.minutes(1)),
    targets: [new LambdaFunction(runner.lambda)],
  });
}
