// One synth with every option set, and one that must fail.
import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { App, CfnResource, Stack } from 'aws-cdk-lib';
import { Bucket } from 'aws-cdk-lib/aws-s3';
import { afterAll, describe, expect, it } from 'vitest';
import { Fairwheel } from '../../../infra/aws/index.ts';
import { bundleFolder } from '../../../infra/bundles.ts';
import { appWith, functionNamed, readStack, resources } from '../../support/template.ts';

const scratch = [];
afterAll(() => {
  for (const folder of scratch) rmSync(folder, { recursive: true, force: true });
});

function packFolder(text) {
  const folder = mkdtempSync(join(tmpdir(), 'fairwheel-packs-'));
  scratch.push(folder);
  writeFileSync(join(folder, 'rivers.txt'), text);
  return folder;
}

describe('a throwaway stage with every option', () => {
  const createKey = 'correct-horse-battery-staple';
  const { app, outdir } = appWith({
    stage: 'test',
    throwaway: 'true',
    createKey,
    corsOrigins: 'https://quiz.example.com,https://quiz.example.com/',
    rateLimit: '7',
    burstLimit: '70',
    createRateLimit: '0.1',
    createBurstLimit: '3',
    reactorParallelism: '4',
    alarmEmail: 'ops@example.com',
    packs: packFolder('Orinoco\nZambezi\n'),
    brand: JSON.stringify({
      name: 'Otter Quiz',
      logo: 'data:image/png;base64,AAAA',
      primaryColor: '#0a66c2',
      backgroundColor: '#fff',
    }),
  });
  scratch.push(outdir);
  const { messages } = app.synth().getStackByName('Fairwheel-test');
  const { template, assets } = readStack(outdir, 'Fairwheel-test');
  const folderOf = (name) => assets[functionNamed(template, name).Code.S3Key];
  const textUnder = (folder) =>
    readdirSync(folder, { recursive: true })
      .filter((file) => file.endsWith('.json'))
      .map((file) => readFileSync(join(folder, file), 'utf8'))
      .join('\n');

  it('leaves nothing behind when it is destroyed', () => {
    const all = Object.values(template.Resources);
    expect(all.filter(({ DeletionPolicy = 'Delete' }) => DeletionPolicy !== 'Delete')).toEqual([]);
    expect(JSON.stringify(all)).not.toMatch(/"(DeletionProtection|PointInTimeRecovery)Enabled":true/);
  });

  it("holds the key's hash and never the key, and does not warn", () => {
    const hash = createHash('sha256').update(createKey).digest('hex');
    expect(functionNamed(template, 'create').Environment.Variables.CREATE_KEY_HASH).toBe(hash);
    expect(textUnder(outdir)).not.toContain(createKey);
    expect(messages).toEqual([]);
  });

  it('takes the origins, each once, the throttles and the address', () => {
    const limits = (rate, burst) => ({ ThrottlingRateLimit: rate, ThrottlingBurstLimit: burst });
    expect(resources(template, 'ApiGatewayV2::Stage')).toMatchObject([
      { RouteSettings: { $default: limits(7, 70) } },
      { DefaultRouteSettings: limits(7, 70), RouteSettings: { 'POST /games': limits(0.1, 3) } },
    ]);
    expect(JSON.stringify(template)).toContain('"AllowOrigins":["https://quiz.example.com"]');
    expect(resources(template, 'SNS::Subscription')).toMatchObject([
      { Protocol: 'email', Endpoint: 'ops@example.com' },
    ]);
  });

  it("takes the reactor's parallelism", () => {
    const stream = resources(template, 'Lambda::EventSourceMapping').find(({ StartingPosition }) => StartingPosition);
    expect(stream.ParallelizationFactor).toBe(4);
  });

  it('puts the brand beside the function that serves the page', () => {
    expect(JSON.parse(readFileSync(join(folderOf('web'), 'branding.json'), 'utf8'))).toMatchObject({
      name: 'Otter Quiz',
      logo: { type: 'image/png', base64: 'AAAA' },
      colours: { '--primary': '#0a66c2', '--night': '#ffffff' },
    });
    expect(readdirSync(bundleFolder('web'))).not.toContain('branding.json');
  });

  it("gives a pack's answers to create alone, and leaves the build as it was", () => {
    expect(textUnder(folderOf('create'))).toContain('ZAMBEZI');
    expect(textUnder(folderOf('packs'))).toContain('{"name":"rivers","language":"en","size":2}');
    expect(textUnder(folderOf('packs'))).not.toContain('ZAMBEZI');
    expect(textUnder(bundleFolder('create'))).not.toContain('ZAMBEZI');
  });
});

it("names create's throttle even when it equals the stage's, since an update would leave the old one in force", () => {
  const { app, outdir } = appWith({ rateLimit: '5', burstLimit: '50', createRateLimit: '5', createBurstLimit: '50' });
  scratch.push(outdir);
  app.synth();
  const [, { RouteSettings }] = resources(readStack(outdir, 'Fairwheel').template, 'ApiGatewayV2::Stage');
  expect(RouteSettings['POST /games']).toEqual({ ThrottlingRateLimit: 5, ThrottlingBurstLimit: 50 });
});

describe('a synth fails', () => {
  it('on a bad pack, with its file and line', () => {
    const packs = packFolder('Orinoco\nZambezi\n1234\n');
    const stack = new Stack(new App({ outdir: packs }));
    expect(() => new Fairwheel(stack, 'Games', { packs })).toThrow(/rivers\.txt, line 3/);
  });

  it('on a background that no text can be read on, by name', () => {
    const stack = new Stack(new App({ outdir: packFolder('') }));
    expect(() => new Fairwheel(stack, 'Games', { brand: { backgroundColor: '#777' } })).toThrow(
      '"brand.backgroundColor"',
    );
  });

  it("on a finding of cdk-nag, and on one of CDK's template validation", () => {
    const { app, stack, outdir } = appWith();
    scratch.push(outdir);
    new Bucket(stack, 'Unlogged');
    const create = stack.node.findAll().find((node) => node instanceof CfnResource && node.memorySize);
    create.memorySize = 64;
    expect(() => app.synth()).toThrow();
    const { pluginReports } = JSON.parse(readFileSync(join(outdir, 'validation-report.json'), 'utf8'));
    const failed = pluginReports.filter(({ conclusion }) => conclusion === 'failure');
    expect(failed.map(({ pluginName }) => pluginName).sort()).toEqual(['AwsSolutions', 'CloudFormation Validate']);
  });
});
