// Runs the synthesized template: its tables on DynamoDB Local, and its bundles under their own roles.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { Fairwheel } from '../../../client/sdk/index.ts';
import { makeAccount } from '../../../functions/accounts/accounts.ts';
import { storesOf, UNHURRIED } from '../../../infra/admin/tables.ts';
import { packageRoot } from '../../../infra/bundles.ts';
import { tablesAt } from '../../../infra/local/tables.ts';
import { homework } from '../../support/challenges.ts';
import { startDynamoDbLocal } from '../../support/dynamodb-local.ts';
import { newKey } from '../../support/http.ts';
import { functionNamed, nameOf, readStack, resources, statementsOf } from '../../support/template.ts';
import * as accountScenarios from './account-scenarios.ts';
import * as busScenarios from './bus-scenarios.ts';
import { describingStacks } from './cloud/cloudformation.ts';
import { deploy } from './cloud/deploy.ts';
import { grantFor } from './cloud/iam.ts';
import { arn } from './cloud/resolve.ts';
import * as entryScenarios from './entry-scenarios.ts';
import * as liveScenarios from './live-scenarios.ts';
import { runNode } from './run-node.ts';
import * as scenarios from './scenarios.ts';
import * as seriesScenarios from './series-scenarios.ts';

const { OPERATOR_KEY, spendAll, lastCaller, ...plays } = {
  ...scenarios,
  ...accountScenarios,
  ...entryScenarios,
  ...liveScenarios,
  ...seriesScenarios,
};
const ID = 'a'.repeat(32);
const scratch = mkdtempSync(join(tmpdir(), 'fairwheel-stack-'));
const synthesized = synthesize();
const database = await startDynamoDbLocal();

/** As an operator does it, with the default throttles and no create key. */
function synthesize(...options) {
  const packs = mkdtempSync(join(scratch, 'packs-'));
  writeFileSync(join(packs, 'rivers.txt'), 'Nile\n');
  const outdir = mkdtempSync(join(scratch, 'cdk-'));
  const flags = ['--quiet', '--no-notices', '--no-lookups', '--output', outdir];
  const context = ['-c', `operatorKey=${OPERATOR_KEY}`, '-c', `packs=${packs}`, ...options];
  execFileSync('npx', ['cdk', 'synth', ...flags, ...context], { cwd: packageRoot() });
  return readStack(outdir, 'Fairwheel');
}

afterAll(async () => {
  await database.close();
  rmSync(scratch, { recursive: true });
});

async function firstAccount({ dynamodb, tables: names }) {
  const { client, close } = tablesAt(dynamodb);
  const { key } = await makeAccount(storesOf({ client, names }).rows, 'Host', newKey(), UNHURRIED);
  await close();
  return key;
}

/** Plays on a deployment of its own, after `change` has had a copy of the template. Any fault fails it. */
async function run(play, change = () => {}, assembly = synthesized) {
  const template = structuredClone(assembly.template);
  change(template);
  const stack = await deploy({ ...assembly, template }, database.endpoint);
  try {
    stack.journal.check();
    stack.accountKey = await firstAccount(stack);
    await stack.journal.run(play(stack));
    return stack;
  } finally {
    await stack.close();
  }
}

describe('the template', () => {
  const played = [];

  it.each(Object.entries(plays))('runs %s', async (_, play) => {
    played.push(await run(play));
  });

  it('lets a stranger make accounts, up to the limit, where it is public', async () => {
    const opened = (template) =>
      Object.assign(functionNamed(template, 'account').Environment.Variables, { IS_PUBLIC: 'true' });
    const play = async (stack) => {
      const stranger = new Fairwheel({ url: stack.url });
      await stranger.createAccount({ name: 'Ada' });
      await spendAll(stack, lastCaller(stack), 'accounts');
      await expect(stranger.createAccount({ name: 'Ben' })).rejects.toMatchObject({ code: 'rate-limited' });
    };
    played.push(await run(play, opened));
  });

  it('had every route and function reached', () => {
    const { template } = synthesized;
    const all = [
      ...resources(template, 'ApiGatewayV2::Route').map(({ RouteKey }) => RouteKey),
      ...resources(template, 'Lambda::Function').map(nameOf),
    ];
    expect(all.filter((each) => !played.some(({ journal }) => journal.used.has(each)))).toEqual([]);
  });

  it('had every grant used, so none can be taken away unnoticed', () => {
    // CDK adds these to a queue's reader or writer, and only Lambda's own poller would call them.
    const forLambda = /^sqs:(GetQueue|ChangeMessageVisibility)/;
    const unused = played[0].functions.flatMap(({ name, grants }, at) =>
      grants
        .filter(
          ({ action }, n) => !forLambda.test(action) && !played.some((each) => each.functions[at].grants[n].isUsed),
        )
        .map(({ action, resource, key }) => `${name}: ${action} on ${resource} ${key}`),
    );
    // Any command ends a game whose log it fills. The commands share their code, and no scenario plays 5,000 commits.
    const atTheLimit = /^(spin|vowel|pass|buzz|join|leave|next): dynamodb:PutItem .* jobs#all$/;
    expect(unused.filter((line) => !atTheLimit.test(line))).toEqual([]);
  });
});

describe('the template with an event bus', () => {
  const assembly = synthesize('-c', `eventBus=${arn('events', 'event-bus/games')}`);
  const played = [];

  it.each(Object.entries(busScenarios))('runs %s', async (_, play) => {
    played.push(await run(play, undefined, assembly));
  });

  it('lets only two functions publish, and each grant that the bus brings is used', () => {
    const grants = played.flatMap(({ functions }) =>
      functions.flatMap(({ name, grants }) =>
        grants
          .filter(({ action }) => (name === 'publisher' || action.startsWith('events:')) && !/GetQueue/.test(action))
          .map(({ action, key, isUsed }) => ({ grant: `${name}: ${action} ${key}`, isUsed })),
      ),
    );
    const named = (list) => [...new Set(list.map(({ grant }) => grant))].sort();
    expect(named(grants.filter(({ isUsed }) => isUsed))).toEqual(named(grants));
    expect(named(grants).filter((grant) => grant.includes('events:'))).toEqual([
      'deliver: events:PutEvents *',
      'publisher: events:PutEvents *',
    ]);
  });

  it('has what the default template lacks', () => {
    for (const word of [/publisher/, /EVENT_BUS/, /PutEvents/])
      expect([assembly, synthesized].map(({ template }) => word.test(JSON.stringify(template)))).toEqual([true, false]);
  });
});

it('one sweep closes all of 130 challenges that fall due together', async () => {
  const unthrottled = (template) => {
    for (const { RouteSettings } of resources(template, 'ApiGatewayV2::Stage'))
      delete RouteSettings['POST /challenges'];
  };
  await run(async (stack) => {
    const client = new Fairwheel({ url: stack.url, createKey: stack.accountKey });
    const midnight = Date.now() + 3_600_000;
    const open = [];
    while (open.length < 130)
      open.push(await client.createChallenge(homework({ closesAt: new Date(midnight).toISOString() })));
    vi.useFakeTimers({ toFake: ['Date'], now: midnight, shouldAdvanceTime: true });
    onTestFinished(() => vi.useRealTimers());
    await stack.aMinutePasses();
    for (const host of open)
      await stack.journal.until('the seal', async () => (await host.refresh()).status === 'closed', 250);
  }, unthrottled);
});

describe('the test turns red without', () => {
  const grant = (name, action, resource) => (template) => {
    const statement = statementsOf(template, functionNamed(template, name)).find(
      ({ Action, Resource }) => [Action].flat().includes(action) && JSON.stringify(Resource).includes(resource),
    );
    statement.Action = [statement.Action].flat().filter((each) => each !== action);
  };
  const variable = (name, key) => (template) => delete functionNamed(template, name).Environment.Variables[key];
  const resource = (type, test) => (template) => delete template.Resources[resources(template, type).find(test).id];
  const route = (key) => resource('ApiGatewayV2::Route', ({ RouteKey }) => RouteKey === key);
  const permission = (name) => (template) =>
    resource(
      'Lambda::Permission',
      ({ FunctionName }) => FunctionName['Fn::GetAtt'][0] === functionNamed(template, name).id,
    )(template);
  const { classic, pushes, timeRunsOutThroughTheQueue: deadline } = plays;

  it.each([
    ['a grant', classic, grant('vowel', 'dynamodb:GetItem', 'secrets'), 'vowel may not dynamodb:GetItem'],
    ['the grant to schedule', deadline, grant('reactor', 'sqs:SendMessage', 'Prompts'), 'may not sqs:SendMessage'],
    [
      'a grant whose refusal the handler swallows',
      pushes,
      grant('reactor', 'dynamodb:DeleteItem', 'views'),
      'reactor may not dynamodb:DeleteItem',
    ],
    [
      'the grant to push',
      pushes,
      grant('reactor', 'execute-api:ManageConnections', '@connections'),
      'reactor may not execute-api:ManageConnections',
    ],
    ['a variable', classic, variable('history', 'EVENTS_TABLE'), 'EVENTS_TABLE is not set'],
    ["a reaction's variable", deadline, variable('prompter', 'SECRETS_TABLE'), 'SECRETS_TABLE is not set'],
    ['a route', classic, route('POST /games/{id}/vowel'), /404|Not Found/],
    ["a socket's route", pushes, route('$disconnect'), 'no route $disconnect'],
    ["the gateway's permission", classic, permission('guess'), 'The gateway may not invoke guess'],
  ])('%s', async (_, play, change, message) => {
    await expect(run(play, change)).rejects.toThrow(message);
  });
});

describe("with a function's own credentials", () => {
  /** The calls that got through, as `function: operation`, after one game was played. */
  async function allowed(names, table, operations, change) {
    const passed = [];
    await run(async (stack) => {
      await plays.solo(stack);
      // From here on, refusals are what is wanted.
      stack.journal.fault = () => {};
      const TableName = stack.tables[table];
      const [{ gameId, version }] = (await stack.database('Scan', { TableName })).Items;
      const Key = { gameId, version };
      const inputs = {
        GetItem: { TableName, Key },
        BatchGetItem: { RequestItems: { [TableName]: { Keys: [Key] } } },
        Query: { TableName, KeyConditionExpression: 'gameId = :id', ExpressionAttributeValues: { ':id': gameId } },
        Scan: { TableName },
        UpdateItem: { TableName, Key, UpdateExpression: 'REMOVE attempt' },
        DeleteItem: { TableName, Key },
        BatchWriteItem: { RequestItems: { [TableName]: [{ DeleteRequest: { Key } }] } },
      };
      for (const { name, grants } of stack.functions.filter((lambda) => names.includes(lambda.name))) {
        for (const operation of operations) {
          // PartiQL names its table inside a statement, so only the policy is asked.
          const isAllowed = inputs[operation]
            ? (await callAs(name, stack, operation, inputs[operation])).status !== 403
            : grantFor(grants, `dynamodb:${operation}`, arn('dynamodb', `table/${TableName}`));
          if (isAllowed) passed.push(`${name}: ${operation}`);
        }
      }
    }, change);
    return passed;
  }

  function callAs(name, { servicesUrl }, operation, input) {
    const headers = { authorization: `Credential=${name}/`, 'x-amz-target': `DynamoDB_20120810.${operation}` };
    return fetch(servicesUrl, { method: 'POST', headers, body: JSON.stringify(input) });
  }

  it('the read routes, the reactor and the socket cannot read secrets, as a move can', async () => {
    const { template } = synthesized;
    const readers = resources(template, 'ApiGatewayV2::Route')
      .filter(({ RouteKey }) => RouteKey.startsWith('GET '))
      .map(({ Target }) => template.Resources[Target['Fn::Join'][1][1].Ref].Properties.IntegrationUri['Fn::GetAtt'][0])
      .map((id) => nameOf(template.Resources[id].Properties));
    expect(readers).toEqual(expect.arrayContaining(['game', 'history', 'code', 'packs']));
    const reads = ['GetItem', 'BatchGetItem', 'Query', 'Scan', 'PartiQLSelect'];
    const reactions = ['reactor', 'socket', 'deliver', 'sweep'];
    expect(await allowed([...readers, ...reactions, 'spin'], 'secrets', reads)).toEqual(['spin: GetItem']);
  });

  it.each([
    ['keys', 'Query', 'records', 'keys#all', ['webhooks#all', `notes#${ID}`]],
    ['challenge', 'Query', 'records', `challenge#${ID}`, ['webhooks#all', `notes#${ID}`, `user#${ID}`]],
    ['challenge', 'Query', 'views', `standings#${ID}`, ['results#all']],
    ['join', 'PutItem', 'records', `notes#${ID}`, ['webhooks#all', 'keys#all', `challenge#${ID}`, `roster#${ID}`]],
    ['enter', 'PutItem', 'secrets', ID, ['signing-key', `challenge#${ID}#0`]],
    ['report', 'GetItem', 'secrets', `challenge#${ID}#0`, [ID, 'signing-key']],
    ['enter', 'PutItem', 'views', `progress#${ID}`, [`standings#${ID}`, 'results#all']],
    ['solve', 'Query', 'records', `challenge#${ID}`, [`roster#${ID}`, 'accounts#all']],
    ['shared-list', 'GetItem', 'records', `lists#${ID}`, ['webhooks#all', `roster#${ID}`]],
    ['spin', 'GetItem', 'records', 'address-key#all', ['accounts#all', `list-contents#${ID}`]],
    ['enter', 'PutItem', 'records', `roster#${ID}`, ['accounts#all', `hosts#${ID}`]],
    ['spin', 'GetItem', 'secrets', ID, [`challenge#${ID}#0`]],
  ])('%s may %s in %s %s, and not %j', async (name, operation, table, own, others) => {
    await run(async (stack) => {
      stack.journal.fault = () => {};
      const passes = async (S) => {
        const Key = table === 'secrets' ? { gameId: { S } } : { pk: { S }, sk: { S: 'x' } };
        const input = {
          Query: { KeyConditionExpression: 'pk = :pk', ExpressionAttributeValues: { ':pk': { S } } },
          GetItem: { Key },
          PutItem: { Item: Key },
        }[operation];
        return (await callAs(name, stack, operation, { TableName: stack.tables[table], ...input })).status === 200;
      };
      expect(await Promise.all([own, ...others].map(passes))).toEqual([true, ...others.map(() => false)]);
    });
  });

  it('no function can update or delete a commit, unless it is granted that', async () => {
    const everyone = resources(synthesized.template, 'Lambda::Function').map(nameOf);
    const changes = ['UpdateItem', 'DeleteItem', 'BatchWriteItem', 'PartiQLUpdate', 'PartiQLDelete', 'DeleteTable'];
    expect(await allowed(everyone, 'events', changes)).toEqual([]);

    const widened = (template) => {
      const [statement] = statementsOf(template, functionNamed(template, 'packs'));
      Object.assign(statement, { Action: ['logs:*', 'dynamodb:Update*'], Resource: '*' });
    };
    expect(await allowed(everyone, 'events', changes, widened)).toEqual(['packs: UpdateItem']);
  });
});

describe("an operator's tools, given the stack's name", () => {
  it('restore a deleted game from a backup, and leave the others as they are', async () => {
    await run(async (stack) => {
      const client = new Fairwheel({ url: stack.url, createKey: stack.accountKey });
      const options = { mode: 'count', players: ['Ada'], puzzles: [{ answer: 'Ale' }] };
      const [lost, kept] = [(await client.create(options)).host, (await client.create(options)).host];
      await lost.guess('a');
      const backup = await backUp(stack);
      await kept.guess('e');

      const cloudFormation = await describingStacks('Fairwheel', stack.outputs);
      const env = { AWS_ENDPOINT_URL: database.endpoint, AWS_ENDPOINT_URL_CLOUDFORMATION: cloudFormation.endpoint };
      const admin = (...args) => runNode(['dist/cli/fairwheel.js', 'admin', ...args, '--stack', 'Fairwheel'], env);
      const restore = (...ids) => admin('restore', ...backup, ...ids);
      try {
        await admin('delete', lost.id, '--yes');
        await expect(client.game(lost.id)).rejects.toMatchObject({ code: 'not-found' });
        await expect(restore('0'.repeat(32))).rejects.toThrow('The backup has no game 0000');
        expect(await restore()).toBe(`${lost.id}: 3 items put back\nRestored 1 of 2 games.\n`);
      } finally {
        await cloudFormation.close();
      }
      expect((await lost.guess('l')).game.board).toBe('AL_');
      expect((await client.game(kept.id)).board).toBe('__E');
    });
  });

  /** DynamoDB Local has no backups. A restored one is a new table with the same keys and items, and so is this. */
  async function backUp({ database, tables }) {
    for (const TableName of [tables.events, tables.secrets]) {
      const { KeySchema, AttributeDefinitions } = (await database('DescribeTable', { TableName })).Table;
      const copy = { TableName: `${TableName}-restored` };
      await database('CreateTable', { ...copy, KeySchema, AttributeDefinitions, BillingMode: 'PAY_PER_REQUEST' });
      for (const Item of (await database('Scan', { TableName })).Items) await database('PutItem', { ...copy, Item });
    }
    return ['--events', `${tables.events}-restored`, '--secrets', `${tables.secrets}-restored`];
  }
});
