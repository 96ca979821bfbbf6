import { describe, expect, it } from 'vitest';
import { deploymentFrom } from '../../../infra/aws/context.ts';
import { optionsFrom } from '../../../infra/aws/options.ts';
import { tableNamesFrom } from '../../../infra/aws/outputs.ts';

describe('options as context', () => {
  it('reads the same from the command line as from a JSON file', () => {
    const typed = { corsOrigins: ['https://a.example', 'http://localhost:5173'], rateLimit: 0.5, throwaway: true };
    const text = { corsOrigins: 'https://a.example/, http://localhost:5173', rateLimit: '0.5', throwaway: 'true' };
    const expected = { stackName: 'Fairwheel-test', options: typed };
    expect(deploymentFrom({ stage: 'test', ...typed })).toMatchObject(expected);
    expect(deploymentFrom({ stage: 'test', ...text })).toMatchObject(expected);
  });

  it('takes "false" for false, and a key of digits for text', () => {
    const { stackName, options } = deploymentFrom({ throwaway: 'false', createKey: '0123456789012345' });
    expect([stackName, options.throwaway, options.createKey]).toEqual(['Fairwheel', false, '0123456789012345']);
  });

  it('takes a rate above the default quota, which an account can have raised', () => {
    expect(deploymentFrom({ rateLimit: '25000' }).options.rateLimit).toBe(25_000);
  });

  it.each([
    [{ createKey: '' }, '"createKey" must be 16 to 256'],
    [{ createKey: 'a key with some spaces' }, '"createKey" must be 16 to 256'],
    [{ createKey: '{{resolve:ssm:/fairwheel/key}}' }, '"createKey" must be known at synth'],
    [
      { encryptionKey: 'arn:aws:kms:us-east-1:111122223333:alias/games' },
      '"encryptionKey" must be a key, and not an alias',
    ],
    [{ public: 'true', createKey: 'a-key-that-is-long-enough' }, 'Give one of them'],
    [{ createKey: `fwk_${'a'.repeat(16)}_${'b'.repeat(32)}` }, "must not be an account's key"],
    [{ eventBus: 'games' }, '"eventBus" must be the construct, or its ARN'],
    [{ eventBus: 'arn:aws:events:us-east-1:111122223333:rule/games' }, '"eventBus" must be a bus'],
    [{ public: 'yes' }, '"public" must be true or false'],
    [{ corsOrigins: '' }, '"corsOrigins" must be a list'],
    [{ corsOrigins: 'https://a.example,b.example' }, '"corsOrigins[1]" must be "*" or an origin'],
    [{ corsOrigins: 'https://a.example/quiz' }, '"corsOrigins[0]" must be'],
    [{ corsOrigins: 'https://*.a.example' }, '"corsOrigins[0]" must be'],
    [{ rateLimit: 'fast' }, '"rateLimit" must be a number'],
    [{ rateLimit: '0' }, '"rateLimit" must be a number'],
    [{ createRateLimit: '-1' }, '"createRateLimit" must be a number'],
    [{ burstLimit: '1.5' }, '"burstLimit" must be a whole number from 1 to 5000'],
    [{ createBurstLimit: '' }, '"createBurstLimit" must be a whole number'],
    [{ rateLimit: Infinity }, '"rateLimit" must be a number'],
    [{ reactorParallelism: '11' }, '"reactorParallelism" must be a whole number from 1 to 10'],
    [{ alarmEmail: 'ops' }, '"alarmEmail" must be an email address'],
    [{ throwaway: 'yes', stage: 'test' }, '"throwaway" must be true or false'],
    [{ throwaway: 'true' }, '"throwaway" needs a "stage"'],
    [{ stage: 'my stage' }, '"stage" must be 1 to 32'],
    [{ packs: '' }, '"packs" must be the path of a folder'],
    [{ 'create-key': 'a-key-that-is-long-enough' }, 'It is spelled "createKey"'],
    [{ corsOrigin: '*' }, 'It is spelled "corsOrigins"'],
  ])('refuses %j by name', (context, message) => {
    expect(() => deploymentFrom(context)).toThrow(message);
  });

  it('refuses a short key without quoting it', () => {
    expect(() => optionsFrom({ createKey: 'hunter2' })).toThrow(/^(?!.*hunter2).*"createKey" must be 16/);
  });

  it('refuses a prop that does not exist', () => {
    expect(() => optionsFrom({ cors: ['*'] })).toThrow('"cors" is not a known field');
  });
});

describe("a stack's outputs", () => {
  const outputs = ['events', 'secrets', 'records', 'views'].map((table) => ({
    OutputValue: `my-${table}`,
    Description: `Fairwheel ${table} table`,
  }));

  it("name the tables, among other people's outputs", () => {
    const theirs = { OutputKey: 'EventsTable', OutputValue: 'their-events' };
    expect(tableNamesFrom([theirs, ...outputs])).toEqual({
      events: 'my-events',
      secrets: 'my-secrets',
      records: 'my-records',
      views: 'my-views',
    });
  });

  it('are refused when they name no Fairwheel, or two', () => {
    expect(() => tableNamesFrom(undefined)).toThrow('No output of the stack names a Fairwheel events table');
    expect(() => tableNamesFrom([...outputs, ...outputs])).toThrow('more than one Fairwheel');
  });
});
