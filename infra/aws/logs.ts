import { RemovalPolicy } from 'aws-cdk-lib';
import { LogGroup } from 'aws-cdk-lib/aws-logs';
import type { Construct } from 'constructs';

/** Logs go with the stack. */
export function logGroup(scope: Construct, id: string, retention: number, logGroupName?: string): LogGroup {
  return new LogGroup(scope, id, { retention, logGroupName, removalPolicy: RemovalPolicy.DESTROY });
}
