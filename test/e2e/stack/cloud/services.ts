// The endpoint that the functions take for AWS. Every call is first put to the caller's role.
import { sendMessages } from '../../../../infra/local/queue.ts';
import { jsonReply } from '../../../../infra/local/servers.ts';
import { sendToDatabase } from './database.ts';
import { arn } from './resolve.ts';

const DENIED = jsonReply(403, { __type: 'AccessDeniedException' }, { 'x-amzn-errortype': 'AccessDeniedException' });

export async function answerCall(cloud, { method, url, headers }, body) {
  const caller = cloud.functions.find(({ name }) => headers.authorization?.includes(`Credential=${name}/`));
  const call = caller && callOf(cloud, method, url, headers['x-amz-target'] ?? '', body);
  if (!call) {
    cloud.journal.fault(
      `${caller?.name} made a call that the stack test does not know: ${headers['x-amz-target'] ?? url}`,
    );
    return DENIED;
  }
  await cloud.beforeCall?.(caller.name, call.needs);
  return call.needs.every((need) => caller.may(...need)) ? call.make() : DENIED;
}

/** The actions and resources that IAM would be asked about, and how to make the call. */
function callOf(cloud, method, url, target, body) {
  const [service, operation] = target.split('.');
  if (service === 'DynamoDB_20120810') {
    const { TableName, RequestItems = {}, ...input } = JSON.parse(body);
    const asked = TableName
      ? [[TableName, input]]
      : Object.entries(RequestItems).flatMap(([table, { Keys = [{}] }]) => Keys.map((Key) => [table, { Key }]));
    const needs = asked.map(([table, each]) => [
      `dynamodb:${operation}`,
      arn('dynamodb', `table/${table}`),
      partitionKeyIn(each),
    ]);
    return needs.length > 0 && { needs, make: () => sendToDatabase(cloud.dynamodb, target, body) };
  }
  if (target === 'AmazonSQS.SendMessageBatch') {
    const queueArn = arn('sqs', JSON.parse(body).QueueUrl.split('/').at(-1));
    return { needs: [['sqs:SendMessage', queueArn]], make: () => enqueue(cloud, queueArn, body) };
  }
  if (target === 'AWSEvents.PutEvents') {
    const input = JSON.parse(body);
    const needs = input.Entries.map(({ EventBusName }) => ['events:PutEvents', EventBusName]);
    return { needs, make: () => cloud.bus.put(input) };
  }
  const [, api, stage, connection] = /^\/([^/]+)\/([^/]+)\/@connections\/([^/]+)$/.exec(decodeURIComponent(url)) ?? [];
  const { sockets } = cloud;
  return (
    method === 'POST' &&
    api === sockets.id &&
    stage === sockets.stage && {
      needs: [
        ['execute-api:ManageConnections', arn('execute-api', `${api}/${stage}/POST/@connections/{connectionId}`)],
      ],
      make: () => sockets.post(connection, body),
    }
  );
}

function partitionKeyIn({ Item, Key = Item, KeyConditionExpression, ExpressionAttributeValues }) {
  const [, placeholder] = /^(?:gameId|pk) = (:\w+)/.exec(KeyConditionExpression) ?? [];
  if (KeyConditionExpression && !placeholder)
    throw new Error(`The stack test cannot read "${KeyConditionExpression}".`);
  return (Key?.pk ?? Key?.gameId ?? ExpressionAttributeValues?.[placeholder])?.S;
}

export function enqueue({ sources, journal }, queueArn, body) {
  journal.messages.push(...JSON.parse(body).Entries);
  const queue = sources.get(queueArn);
  if (queue) return sendMessages({ timers: queue }, JSON.stringify({ ...JSON.parse(body), QueueUrl: 'timers' }));
  journal.fault(`Nothing reads the queue ${queueArn}`);
  return DENIED;
}
