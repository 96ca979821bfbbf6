import { CloudFormationClient, DescribeStacksCommand } from '@aws-sdk/client-cloudformation';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { SQSClient } from '@aws-sdk/client-sqs';
import { deadLetterQueuesFrom, tableNamesFrom, urlFrom } from '../aws/outputs.ts';
import { silenceSdkNotice } from './sdk-notice.ts';
import type { AdminTables } from './tables.ts';

/** A deployed stack's tables. Credentials, and the region unless it is given, come from where the AWS CLI finds them. */
export async function openStackTables(stack: string, region: string | undefined): Promise<AdminTables> {
  silenceSdkNotice();
  const options = {
    // The AWS CLI and CDK read AWS_DEFAULT_REGION, and this SDK does not.
    region: region || process.env.AWS_REGION || process.env.AWS_DEFAULT_REGION || undefined,
    requestHandler: { connectionTimeout: 5_000, requestTimeout: 20_000, throwOnRequestTimeout: true },
  };
  const cloudFormation = new CloudFormationClient(options);
  try {
    await cloudFormation.config.region().catch((cause: unknown) => {
      throw new Error('no region is set. Pass --region, or set AWS_REGION.', { cause });
    });
    const { Stacks } = await cloudFormation.send(new DescribeStacksCommand({ StackName: stack }));
    const names = tableNamesFrom(Stacks?.[0]?.Outputs);
    const client = new DynamoDBClient(options);
    const deadLetters = { client: new SQSClient(options), urls: deadLetterQueuesFrom(Stacks?.[0]?.Outputs) };
    const url = urlFrom(Stacks?.[0]?.Outputs);
    return {
      client,
      names,
      addresses: url === undefined ? undefined : { url, networkUrls: [url] },
      deadLetters,
      async close() {
        for (const each of [client, deadLetters.client]) each.destroy();
      },
    };
  } catch (error) {
    throw new Error(`Cannot open the stack ${stack}: ${error instanceof Error ? error.message : error}`, {
      cause: error,
    });
  } finally {
    cloudFormation.destroy();
  }
}
