import { Stack } from 'aws-cdk-lib';
import { Alarm, type IMetric, TreatMissingData } from 'aws-cdk-lib/aws-cloudwatch';
import { SnsAction } from 'aws-cdk-lib/aws-cloudwatch-actions';
import { PolicyStatement, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { Topic } from 'aws-cdk-lib/aws-sns';
import { EmailSubscription } from 'aws-cdk-lib/aws-sns-subscriptions';
import type { Construct } from 'constructs';
import type { Trouble } from './metrics.ts';

/** Each alarm goes off when its metric reaches the threshold within five minutes. Its mail quotes the description. */
const ALARMS: readonly (readonly [Trouble, threshold: number, description: string])[] = [
  ['ServerErrors', 1, "The API answered 5xx. The access log names the route, and that function's log the cause."],
  ['ReactionErrors', 1, 'A function that serves no route failed. Its log has the cause.'],
  ['ThrottledRequests', 10, "Requests met the API's throttle, or the account's Lambda concurrency ran out."],
  ['ThrottledTables', 10, 'DynamoDB throttled reads or writes.'],
  ['DeadLetters', 1, 'A timer or a job was given up on. "fairwheel admin retry" sends it again.'],
  [
    'WebhookGivenUp',
    1,
    'A delivery failed for three days, or its receiver answered 410 and was disabled. "fairwheel admin webhooks list" says which. If it was to the event bus, "fairwheel admin retry" sends it again.',
  ],
  ['SlowReactions', 30_000, 'The reactor is 30 seconds or more behind the log, so pushes and timers are late.'],
  ['LateTimers', 30, "Deadlines and bots' moves have been waiting in their queue for 30 seconds or more."],
  ['LateJobs', 120, 'Results and closings have been waiting in their queue for two minutes or more.'],
];

export function createAlarmTopic(scope: Construct, email: string | undefined): Topic {
  const topic = new Topic(scope, 'Alarms', { enforceSSL: true });
  // The policy that demands TLS replaces the topic's default one, which is what let CloudWatch publish.
  topic.addToResourcePolicy(
    new PolicyStatement({
      principals: [new ServicePrincipal('cloudwatch.amazonaws.com')],
      actions: ['sns:Publish'],
      resources: [topic.topicArn],
      conditions: { StringEquals: { 'aws:SourceAccount': Stack.of(scope).account } },
    }),
  );
  if (email !== undefined) topic.addSubscription(new EmailSubscription(email));
  return topic;
}

export function createAlarms(scope: Construct, metrics: Readonly<Record<Trouble, IMetric>>, topic: Topic): Alarm[] {
  return ALARMS.map(([trouble, threshold, alarmDescription]) => {
    const alarm = new Alarm(scope, trouble, {
      metric: metrics[trouble],
      threshold,
      alarmDescription,
      evaluationPeriods: 1,
      treatMissingData: TreatMissingData.NOT_BREACHING,
    });
    alarm.addAlarmAction(new SnsAction(topic));
    return alarm;
  });
}
