// A program written against a release works in every later one, so nothing that a release named is ever gone.
import { describe, expect, test } from 'vitest';
import { RELEASES, TODAY } from './releases.ts';
import { apiOf, commandsOf, exportsOf, templateOf } from './surface.ts';

/** What holds data or an address, with the properties that CloudFormation can change only by replacing it. */
const IRREPLACEABLE = {
  'AWS::DynamoDB::Table': ['TableName', 'KeySchema', 'AttributeDefinitions', 'LocalSecondaryIndexes'],
  'AWS::SQS::Queue': ['QueueName', 'FifoQueue'],
  'AWS::ApiGatewayV2::Api': ['ProtocolType'],
  'AWS::ApiGatewayV2::Stage': ['ApiId', 'StageName'],
  'AWS::ApiGatewayV2::Route': ['ApiId', 'RouteKey'],
  'AWS::SNS::Topic': ['TopicName', 'FifoTopic'],
};

function fixedPartsOf({ file, Resources, Outputs }) {
  const resources = Object.entries(Resources).flatMap(([id, { Type, Properties = {}, DeletionPolicy }]) =>
    Type in IRREPLACEABLE
      ? JSON.stringify([id, Type, DeletionPolicy, ...IRREPLACEABLE[Type].map((name) => Properties[name])])
      : [],
  );
  return [file, ...resources, ...Object.entries(Outputs).map(([id, { Value }]) => JSON.stringify([id, Value]))];
}

describe.each(RELEASES)('nothing is gone since the release $name', (release) => {
  test.each([
    ['routes, fields, codes and schema names', apiOf, ['post /games is create', 'ProblemCode = game-full']],
    ['commands and flags', commandsOf, ['verify --receipt', 'admin games --player']],
    ['exports, methods and props', exportsOf, ['./client Verdict', 'GameHandle.spin', 'FairwheelProps.createKey']],
    [
      'tables, queues, addresses and outputs',
      async (copy) => fixedPartsOf(await templateOf(copy)),
      [expect.stringContaining('DynamoDB::Table')],
    ],
  ])('%s', async (_, namesOf, known) => {
    const [released, today] = await Promise.all([namesOf(release), namesOf(TODAY)]);
    expect(released).toEqual(expect.arrayContaining(known));
    const kept = new Set(today);
    expect([...new Set(released)].filter((name) => !kept.has(name))).toEqual([]);
  });
});
