// The floor: one conditional put of the request, with no read, no rules and no log line.
import { DynamoDBClient, PutItemCommand } from '@aws-sdk/client-dynamodb';
import { CLIENT_OPTIONS } from '../../../functions/adapters/aws.ts';

const client = new DynamoDBClient({ ...CLIENT_OPTIONS, cacheMiddleware: true });

export async function handler({ pathParameters, body }) {
  const Item = {
    aggregateId: { S: `bare#${pathParameters.id}` },
    version: { N: String(JSON.parse(body).expectedVersion + 1) },
    body: { S: body },
  };
  const TableName = process.env.RIVALS_TABLE;
  await client.send(new PutItemCommand({ TableName, Item, ConditionExpression: 'attribute_not_exists(version)' }));
  return { statusCode: 200 };
}
