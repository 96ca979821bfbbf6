// One synth of the stack as `npx cdk deploy` makes it, with no option set.
import { rmSync } from 'node:fs';
import { Template } from 'aws-cdk-lib/assertions';
import { afterAll, describe, expect, it } from 'vitest';
import { routeKey } from '../../../functions/api/route.ts';
import { routes } from '../../../functions/api/routes.ts';
import { FUNCTIONS } from '../../../infra/manifest.ts';
import { ALARM_METRICS } from '../../bench/bill.ts';
import { appWith, functionNamed, nameOf, readStack, resources, statementsOf } from '../../support/template.ts';

const { app, outdir } = appWith();
const { messages } = app.synth().getStackByName('Fairwheel');
const { template } = readStack(outdir, 'Fairwheel');
afterAll(() => rmSync(outdir, { recursive: true }));

const all = (type) => resources(template, type);
const lambdas = all('Lambda::Function');
const [events, secrets, records, views] = all('DynamoDB::Table');
const stage = (name) => all('ApiGatewayV2::Stage').find(({ StageName }) => StageName === name);

function actionsOn(table, lambda) {
  return statementsOf(template, lambda)
    .filter(({ Resource }) => JSON.stringify(Resource).includes(`["${table.id}","Arn"]`))
    .flatMap(({ Action }) => Action);
}

describe('the tables', () => {
  it('keep their logical ids and keys, since a change to either replaces a table', () => {
    const keys = ({ id, KeySchema }) => [id, ...KeySchema.map(({ AttributeName }) => AttributeName)];
    expect(all('DynamoDB::Table').map(keys)).toEqual([
      ['events26E65764', 'gameId', 'version'],
      ['secretsE5A2BDAA', 'gameId'],
      ['records86D700F3', 'pk', 'sk'],
      ['viewsA98CB045', 'pk', 'sk'],
    ]);
  });

  it('are protected, backed up and retained, except the views, and expire only the items that say so', () => {
    for (const table of [events, secrets, records]) {
      expect(table).toMatchObject({
        BillingMode: 'PAY_PER_REQUEST',
        DeletionProtectionEnabled: true,
        PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
        DeletionPolicy: 'Retain',
        UpdateReplacePolicy: 'Retain',
      });
      expect(table.TimeToLiveSpecification).toEqual({ AttributeName: 'expires', Enabled: true });
    }
    expect(views).toMatchObject({ DeletionPolicy: 'Delete', TimeToLiveSpecification: { AttributeName: 'expires' } });
  });
});

describe('the functions', () => {
  it("are the manifest's but for the bus's, on Node 24 and arm64, with logs kept for 90 days", () => {
    expect(lambdas.map(nameOf)).toEqual(Object.keys(FUNCTIONS).filter((name) => name !== 'publisher'));
    for (const { Runtime, Architectures, LoggingConfig } of lambdas) {
      const { RetentionInDays } = template.Resources[LoggingConfig.LogGroup.Ref].Properties;
      expect([Runtime, Architectures, RetentionInDays]).toEqual(['nodejs24.x', ['arm64'], 90]);
    }
  });

  it('can only query and put commits', () => {
    const actions = new Set(lambdas.flatMap((lambda) => actionsOn(events, lambda)));
    expect(actions).toEqual(new Set(['dynamodb:Query', 'dynamodb:PutItem']));
  });

  it('cannot touch secrets unless they decide, and only those that make games can put them', () => {
    const readers = Object.keys(FUNCTIONS).filter((name) => FUNCTIONS[name].entry.startsWith('queries/'));
    for (const name of [...readers, 'reactor', 'socket', 'deliver', 'sweep']) {
      expect(actionsOn(secrets, functionNamed(template, name)), name).toEqual([]);
    }
    const writers = lambdas.filter((lambda) => actionsOn(secrets, lambda).some((each) => each !== 'dynamodb:GetItem'));
    expect(writers.map(nameOf)).toEqual(['create', 'challenge-create', 'enter', 'worker']);
  });

  it('start no other function, so the queues bound all work for later', () => {
    expect(JSON.stringify(lambdas.map((lambda) => statementsOf(template, lambda)))).not.toContain('lambda:Invoke');
    const queueReaders = all('Lambda::EventSourceMapping').filter(({ StartingPosition }) => !StartingPosition);
    expect(queueReaders.map(({ ScalingConfig }) => ScalingConfig.MaximumConcurrency)).toEqual([2, 2, 2]);
  });

  it('have no wildcard but the two that AWS requires', () => {
    const wild = lambdas
      .flatMap((lambda) => statementsOf(template, lambda))
      .filter(({ Condition: _, ...statement }) => JSON.stringify(statement).includes('*'));
    expect(new Set(wild.flatMap(({ Action }) => Action))).toEqual(
      new Set(['dynamodb:ListStreams', 'execute-api:ManageConnections']),
    );
  });
});

describe('a first deploy in a new account', () => {
  it('needs no reserved concurrency, fixed name, container or account-wide setting', () => {
    const properties = Object.values(template.Resources)
      .filter(({ Type }) => !/Permission|EventSourceMapping|MetricFilter/.test(Type))
      .flatMap(({ Properties = {} }) => Object.keys(Properties));
    const risky = /Concurren|PackageType|^(Table|Function|Queue|Topic|Role|LogGroup|Alarm|Dashboard)Name$/;
    // The access log's name must begin with /aws/vendedlogs/, and the rest of it is the stack's own.
    expect(properties.filter((name) => risky.test(name))).toEqual(['LogGroupName']);
    const { LogGroupName } =
      template.Resources[stage('$default').AccessLogSettings.DestinationArn['Fn::GetAtt'][0]].Properties;
    expect(JSON.stringify(LogGroupName)).toMatch(/"\/aws\/vendedlogs\/.*"Ref":"Http/);
    expect(all('ApiGateway::Account')).toEqual([]);
    expect(stage('live').AccessLogSettings).toBeUndefined();
  });

  it('has no cycle, and makes each stage after the routes that it throttles', () => {
    expect(() => Template.fromJSON(template)).not.toThrow();
    for (const { AutoDeploy, RouteSettings, DependsOn } of all('ApiGatewayV2::Stage')) {
      const before = all('ApiGatewayV2::Route').filter(({ id }) => DependsOn.includes(id));
      expect(before.map(({ RouteKey }) => RouteKey)).toEqual(expect.arrayContaining(Object.keys(RouteSettings)));
      expect(AutoDeploy).toBe(true);
    }
  });

  it('lets nobody create, warns of nothing, and prints the command that makes the first account', () => {
    expect(JSON.stringify(template)).not.toContain('IS_PUBLIC');
    expect(messages).toEqual([]);
    expect(template.Outputs.FirstAccount.Value['Fn::Join'][1]).toEqual([
      'npx fairwheel admin accounts add Host --stack ',
      { Ref: 'AWS::StackName' },
      ' --region ',
      { Ref: 'AWS::Region' },
    ]);
  });

  it('sets an environment variable to an empty string only where it must, and stays under 350 resources', () => {
    const empty = lambdas.flatMap((lambda) =>
      Object.entries(lambda.Environment?.Variables ?? {}).flatMap(([name, value]) =>
        value === '' ? `${nameOf(lambda)} ${name}` : [],
      ),
    );
    // The first release's code needs these two during an upgrade.
    expect(empty).toEqual(['create CREATE_KEY_HASH', 'web PUBLIC_URL']);
    expect(Object.keys(template.Resources).length).toBeLessThan(350);
  });
});

describe('the APIs', () => {
  it("have the route table's routes and the socket's three", () => {
    expect(new Set(all('ApiGatewayV2::Route').map(({ RouteKey }) => RouteKey))).toEqual(
      new Set([...Object.values(routes).map(routeKey), '$connect', '$default', '$disconnect']),
    );
  });

  it('let any origin send the headers that the API reads', () => {
    expect(
      all('ApiGatewayV2::Api').find(({ ProtocolType }) => ProtocolType === 'HTTP').CorsConfiguration,
    ).toMatchObject({
      AllowOrigins: ['*'],
      AllowHeaders: [
        'authorization',
        'content-type',
        'idempotency-key',
        'if-none-match',
        'x-create-key',
        'x-operator-key',
      ],
      ExposeHeaders: ['etag', 'location', 'retry-after'],
    });
  });

  it('let 28 pupils in within ten seconds, even if all routes shared one bucket', () => {
    const inTenSeconds = ({ ThrottlingBurstLimit, ThrottlingRateLimit }) =>
      ThrottlingBurstLimit + 10 * ThrottlingRateLimit;
    const requestsEach = { page: 6, code: 1, game: 2, join: 1, history: 2 };
    const each = Object.values(requestsEach).reduce((sum, requests) => sum + requests);
    expect(inTenSeconds(stage('$default').DefaultRouteSettings)).toBeGreaterThanOrEqual(28 * each);
    expect(stage('live').RouteSettings.$default.ThrottlingBurstLimit).toBeGreaterThanOrEqual(28);
    // Each join is pushed to everybody who is already there.
    expect(inTenSeconds(stage('live').DefaultRouteSettings)).toBeGreaterThanOrEqual(28 * 28);
  });

  it('throttle $connect, and name in each stage exactly the routes that they always have', () => {
    // A stage keeps a route's setting that an update leaves out, and refuses one for a route that is gone.
    expect(Object.keys(stage('live').RouteSettings).sort()).toEqual(['$connect', '$default']);
    const rulings = (kind, names) => names.split(' ').map((name) => `POST /${kind}/{id}/host/${name}`);
    expect(Object.keys(stage('$default').RouteSettings).sort()).toEqual(
      [
        ...['POST /games', 'POST /challenges', 'GET /challenges/{id}/report', 'GET /health'],
        ...['POST /accounts', 'GET /account', 'DELETE /account', 'POST /account/key', 'GET /lists/{shareId}'],
        ...['GET /account/hosted', 'POST /account/hosted', 'GET /account/lists'],
        ...['GET', 'PUT', 'DELETE'].map((method) => `${method} /account/lists/{id}`),
        ...['POST', 'DELETE'].map((method) => `${method} /account/lists/{id}/share`),
        ...rulings('games', 'accept adjust bot end lock pause peek remove rename resume skip start turn unlock'),
        ...rulings('challenges', 'close limit link move next remove rename reveal'),
        ...['POST /series', 'GET /series/{id}/members', 'GET /series/{id}/report'],
        ...rulings('series', 'end erase link puzzles remove rename'),
      ].sort(),
    );
  });

  it('throttle create and the rulings harder, yet let each of them start a game', () => {
    expect(stage('$default').RouteSettings).toMatchObject({
      'POST /games': { ThrottlingRateLimit: 1, ThrottlingBurstLimit: 30 },
      'POST /games/{id}/host/end': { ThrottlingRateLimit: 3, ThrottlingBurstLimit: 200 },
    });
  });
});

describe('the event sources', () => {
  const sourceOf = (name) =>
    all('Lambda::EventSourceMapping').find(({ FunctionName }) => FunctionName.Ref === functionNamed(template, name).id);
  const queueAt = (arn) => all('SQS::Queue').find(({ id }) => id === arn['Fn::GetAtt'][0]);

  it('give the reactor keys only, with partial failures, bounded retries and dead letters', () => {
    const source = sourceOf('reactor');
    expect(events.StreamSpecification).toEqual({ StreamViewType: 'KEYS_ONLY' });
    expect(source).toMatchObject({
      EventSourceArn: { 'Fn::GetAtt': [events.id, 'StreamArn'] },
      StartingPosition: 'TRIM_HORIZON',
      FunctionResponseTypes: ['ReportBatchItemFailures'],
      BisectBatchOnFunctionError: true,
      MaximumRetryAttempts: 5,
    });
    expect(queueAt(source.DestinationConfig.OnFailure.Destination).id).toMatch(/^DeadRecords/);
  });

  it('give the prompter a standard queue, with partial failures and dead letters of its own', () => {
    const source = sourceOf('prompter');
    const queue = queueAt(source.EventSourceArn);
    expect(source.FunctionResponseTypes).toEqual(['ReportBatchItemFailures']);
    expect(source.ScalingConfig).toEqual({ MaximumConcurrency: 2 });
    expect(queue.FifoQueue).toBeUndefined();
    expect(queue.VisibilityTimeout).toBeGreaterThanOrEqual(6 * functionNamed(template, 'prompter').Timeout);
    expect(queueAt(queue.RedrivePolicy.deadLetterTargetArn).id).toMatch(/^DeadPrompts/);
  });
});

describe('the alarms', () => {
  const alarms = all('CloudWatch::Alarm');
  const metricsOf = ({ Metrics }) => Metrics.flatMap(({ MetricStat }) => MetricStat?.Metric ?? []);

  it('watch server errors, throttles and both dead-letter queues', () => {
    const watched = alarms.flatMap(metricsOf);
    expect(watched.map(({ MetricName }) => MetricName)).toEqual(
      expect.arrayContaining([
        '5xx',
        'Errors',
        'Throttles',
        'WriteThrottleEvents',
        'IteratorAge',
        'ApproximateAgeOfOldestMessage',
      ]),
    );
    expect(JSON.stringify(watched)).toMatch(/DeadPrompts.*DeadRecords/);
    expect(watched).toHaveLength(ALARM_METRICS);
    for (const alarm of alarms) expect(metricsOf(alarm).length).toBeLessThanOrEqual(10);
  });

  it('count the failures that reactions only log, and the 429s that only the access log shows', () => {
    const filters = all('Logs::MetricFilter');
    const reactions = lambdas.filter((lambda) => FUNCTIONS[nameOf(lambda)].trigger !== 'http');
    expect(new Set(filters.map(({ LogGroupName }) => LogGroupName.Ref))).toEqual(
      new Set([
        ...reactions.map(({ LoggingConfig }) => LoggingConfig.LogGroup.Ref),
        stage('$default').AccessLogSettings.DestinationArn['Fn::GetAtt'][0],
      ]),
    );
    expect(JSON.stringify(filters)).toContain('givenUp');
    for (const { MetricName, MetricNamespace } of filters.flatMap((filter) => filter.MetricTransformations)) {
      expect(alarms.flatMap(metricsOf)).toContainEqual({ MetricName, Namespace: MetricNamespace });
    }
  });

  it('go to a topic that lets CloudWatch publish, and show on the one dashboard', () => {
    const [{ Topics, PolicyDocument }] = all('SNS::TopicPolicy');
    expect(PolicyDocument.Statement).toContainEqual(
      expect.objectContaining({ Effect: 'Allow', Principal: { Service: 'cloudwatch.amazonaws.com' } }),
    );
    expect(all('CloudWatch::Dashboard')).toHaveLength(1);
    for (const { id, AlarmActions } of alarms) {
      expect(AlarmActions).toEqual(Topics);
      expect(JSON.stringify(all('CloudWatch::Dashboard'))).toContain(id);
    }
  });
});
