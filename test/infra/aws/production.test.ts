// The options that a stack in production wants. A synth fails on any finding of cdk-nag.
import { rmSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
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

  it('never holds the operator key, and stays under 350 resources', () => {
    expect(JSON.stringify(template)).not.toContain(operatorKey);
    expect(Object.keys(template.Resources).length).toBeLessThan(350);
  });
});

it('without monitoring has no alarm, metric or dashboard, and without a zone says where to point its names', () => {
  const template = templateWith({ monitoring: 'false', domain });
  const types = Object.values(template.Resources).map(({ Type }) => Type);
  expect(types.filter((type) => /CloudWatch|MetricFilter|Route53/.test(type))).toEqual([]);
  expect(Object.keys(template.Outputs).filter((name) => name.includes('DomainTarget'))).toHaveLength(2);
});
