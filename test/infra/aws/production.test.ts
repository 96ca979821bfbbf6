// The options that a stack in production wants. A synth fails on any finding of cdk-nag.

import { rmSync } from 'node:fs';
import { Stack } from 'aws-cdk-lib';
import { Template } from 'aws-cdk-lib/assertions';
import { EventBus } from 'aws-cdk-lib/aws-events';
import { Alias, Key } from 'aws-cdk-lib/aws-kms';
import { describe, expect, it } from 'vitest';
import { optionsFrom } from '../../../infra/aws/options.ts';
import { appWith, functionNamed, readStack, resources } from '../../support/template.ts';

function templateWith(options) {
  const { app, outdir } = appWith(options);
  app.synth();
  const { template } = readStack(outdir, 'Fairwheel');
  rmSync(outdir, { recursive: true });
  return template;
}

const arn = (service, name) => `arn:aws:${service}:us-east-1:111122223333:${name}/00000000-0000-0000-0000-000000000000`;
const domain = { name: 'quiz.example.com', socketName: 'live.example.com', certificate: arn('acm', 'certificate') };

describe('a stack with a name, a key and traces', () => {
  const operatorKey = 'an-operator-key-for-tests';
  const template = templateWith({
    domain: JSON.stringify({ ...domain, hostedZone: { hostedZoneId: 'Z0000000000000', zoneName: 'example.com' } }),
    encryptionKey: arn('kms', 'key'),
    tracing: 'true',
    logRetentionDays: '14',
    retainDays: '30',
    frameAncestors: 'https://school.example',
    operatorKey,
  });
  const all = (type) => resources(template, type);

  it('has a record for each name, and its page and links use them', () => {
    expect(all('Route53::RecordSet').map(({ Name }) => Name)).toEqual(['quiz.example.com.', 'live.example.com.']);
    expect(all('ApiGatewayV2::ApiMapping')).toHaveLength(2);
    expect(functionNamed(template, 'web').Environment.Variables).toMatchObject({
      PUBLIC_URL: 'https://quiz.example.com',
      SOCKET_URL: 'wss://live.example.com',
      FRAME_ANCESTORS: 'https://school.example',
    });
  });

  it('encrypts every table, traces every function and keeps logs as asked', () => {
    expect(new Set(all('DynamoDB::Table').map((table) => table.SSESpecification.KMSMasterKeyId))).toEqual(
      new Set([arn('kms', 'key')]),
    );
    expect(new Set(all('Lambda::Function').map((lambda) => lambda.TracingConfig.Mode))).toEqual(new Set(['Active']));
    expect(new Set(all('Logs::LogGroup').map((group) => group.RetentionInDays))).toEqual(new Set([14]));
  });

  it('lets every function that has a table use the key, before any table does', () => {
    const grant = all('IAM::Policy').find(({ id }) => id.includes('KeyGrant'));
    expect(grant.PolicyDocument.Statement).toEqual([
      { Action: 'kms:Decrypt', Effect: 'Allow', Resource: arn('kms', 'key') },
    ]);
    const users = all('Lambda::Function').filter(({ Environment }) => /_TABLE/.test(JSON.stringify(Environment)));
    expect(grant.Roles).toEqual(users.map(({ Role }) => ({ Ref: Role['Fn::GetAtt'][0] })));
    for (const { DependsOn } of all('DynamoDB::Table')) expect(DependsOn).toContain(grant.id);
  });

  it('makes one name after the other, and both before any table', () => {
    const [first, second] = all('ApiGatewayV2::DomainName');
    expect(second.DependsOn).toContain(first.id);
    for (const { DependsOn } of all('DynamoDB::Table')) expect(DependsOn).toContain(second.id);
  });

  it('has no circle of dependencies', () => {
    expect(() => Template.fromJSON(template)).not.toThrow();
  });

  it('never holds the operator key, and stays under 350 resources', () => {
    expect(JSON.stringify(template)).not.toContain(operatorKey);
    expect(Object.keys(template.Resources).length).toBeLessThan(350);
  });
});

it('takes a key in any form, and an alias in none', () => {
  const stack = new Stack();
  const key = new Key(stack, 'Key');
  const alias = key.addAlias('games');
  const byName = Alias.fromAliasName(stack, 'ByName', 'alias/games');
  for (const encryptionKey of [alias, byName, byName.keyArn, Key.fromKeyArn(stack, 'ByArn', arn('kms', 'alias'))])
    expect(() => optionsFrom({ encryptionKey })).toThrow('not an alias');
  for (const encryptionKey of [key, key.keyArn])
    expect(optionsFrom({ encryptionKey }).encryptionKey).toBe(encryptionKey);
});

it('takes a bus of its own stack, or an imported one', () => {
  const stack = new Stack();
  for (const eventBus of [new EventBus(stack, 'Own'), EventBus.fromEventBusName(stack, 'Named', 'games')])
    expect(optionsFrom({ eventBus }).eventBus).toBe(eventBus.eventBusArn);
});

it('without monitoring has no alarm, metric or dashboard, and without a zone says where to point its names', () => {
  const template = templateWith({ monitoring: 'false', domain });
  const types = Object.values(template.Resources).map(({ Type }) => Type);
  expect(types.filter((type) => /CloudWatch|MetricFilter|Route53/.test(type))).toEqual([]);
  expect(Object.keys(template.Outputs).filter((name) => name.includes('DomainTarget'))).toHaveLength(2);
});
