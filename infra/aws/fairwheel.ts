import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Aws, CfnOutput, Stage } from 'aws-cdk-lib';
import type { HttpApi, WebSocketApi } from 'aws-cdk-lib/aws-apigatewayv2';
import type { ITable } from 'aws-cdk-lib/aws-dynamodb';
import { Grant, type Role } from 'aws-cdk-lib/aws-iam';
import { Key } from 'aws-cdk-lib/aws-kms';
import type { Function as LambdaFunction } from 'aws-cdk-lib/aws-lambda';
import type { ITopic } from 'aws-cdk-lib/aws-sns';
import type { Queue } from 'aws-cdk-lib/aws-sqs';
import { Construct } from 'constructs';
import { keysOf } from '../../domain/tables.ts';
import { QUEUE_SETTINGS } from '../../functions/settings.ts';
import { brandingOf } from '../brand.ts';
import { settingsOf } from '../deployment.ts';
import { FUNCTIONS } from '../manifest.ts';
import { operatorPacks } from '../operator-packs.ts';
import { folderWith } from '../own-bundles.ts';
import { createAlarms, createAlarmTopic } from './alarms.ts';
import { createDashboard } from './dashboard.ts';
import { nameApi } from './domains.ts';
import { readQueue, readStream, runEachMinute } from './event-sources.ts';
import { GameFunction, type Provision, type Provisions } from './game-function.ts';
import { createHttpApi } from './http-api.ts';
import { createKeyGrant } from './key-grant.ts';
import { troubleMetrics } from './metrics.ts';
import { optionsFrom } from './options.ts';
import { URL_OUTPUT } from './outputs.ts';
import type { FairwheelProps } from './props.ts';
import { createQueues } from './queues.ts';
import { createSocketApi, grantPush, routeSockets } from './socket-api.ts';
import { createTables } from './tables.ts';

/** The whole backend: the HTTP and WebSocket APIs, the functions, the tables, the queues, alarms and a dashboard. */
export class Fairwheel extends Construct {
  /** The HTTP API, which also serves the web client. It has no trailing slash. */
  readonly url: string;
  readonly socketUrl: string;
  /** Every game's commits. It holds no secret. */
  readonly eventsTable: ITable;
  /** Every game's seed and answers. Whoever can read it can cheat. */
  readonly secretsTable: ITable;
  /** Challenges, entrants' names, user ids, public keys and webhooks. */
  readonly recordsTable: ITable;
  readonly httpApi: HttpApi;
  readonly socketApi: WebSocketApi;
  /** By name, such as `spin` or `reactor`. A later release may add, merge or split functions. */
  readonly functions: Readonly<Record<string, LambdaFunction>>;
  /** Where every alarm is published. Without `monitoring`, nothing is. */
  readonly alarmTopic: ITopic;

  constructor(scope: Construct, id: string, props: FairwheelProps = {}) {
    super(scope, id);
    const options = optionsFrom(props);
    const { domain, encryptionKey, eventBus, reactorParallelism } = options;
    const packs = options.packs === undefined ? [] : operatorPacks(options.packs);
    const branding = options.brand && brandingOf(options.brand);

    const key =
      typeof encryptionKey === 'string' ? Key.fromKeyArn(this, 'EncryptionKey', encryptionKey) : encryptionKey;
    const tables = createTables(this, options.throwaway, key);
    const keyGrant = key && createKeyGrant(this, key, tables);
    const queues = createQueues(this);
    const sockets = createSocketApi(this, options);
    const publicUrl = domain && `https://${domain.name}`;
    this.socketUrl = domain ? `wss://${domain.socketName}` : sockets.stage.url;
    const functions = new Map<string, GameFunction>();
    const sending = (queue: Queue): Provision => ({
      value: queue.queueUrl,
      grant: (role) => queue.grant(role, 'sqs:SendMessage'),
    });
    const settings = settingsOf(options, { publicUrl, hasEventBus: eventBus !== undefined });
    const provisions: Provisions = {
      ...Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, { value }])),
      PROMPT_QUEUE_URL: { value: queues.timers.queueUrl },
      EVENT_BUS: { value: eventBus, grant: (role) => eventBus && grantPublishing(eventBus, role) },
      SOCKET_URL: { value: this.socketUrl },
      SOCKET_ENDPOINT: { value: sockets.stage.callbackUrl, grant: (role) => grantPush(sockets, role) },
      ...Object.fromEntries(keysOf(QUEUE_SETTINGS).map((name) => [QUEUE_SETTINGS[name], sending(queues[name])])),
    };

    const scratch = emptyScratchFolder(this);
    for (const [name, spec] of Object.entries(FUNCTIONS)) {
      if (spec.trigger === 'feed' && eventBus === undefined) continue;
      const folder = folderWith(name, { packs, branding }, scratch);
      const built = new GameFunction(this, name, { spec, folder, tables, keyGrant, provisions, options });
      functions.set(name, built);
      if (spec.trigger === 'stream' || spec.trigger === 'feed')
        readStream(built, tables.events, queues.deadRecords, reactorParallelism);
      for (const queue of keysOf(QUEUE_SETTINGS))
        if (spec.trigger === queue) readQueue(built, queues[queue], reactorParallelism);
      if (spec.trigger === 'schedule') runEachMinute(built);
      if (spec.trigger === 'socket') routeSockets(sockets, built.lambda);
    }
    const gateway = createHttpApi(this, functions, options);

    if (domain) {
      const first = nameApi(this, 'Domain', { ...gateway, domainName: domain.name }, domain);
      const second = nameApi(this, 'SocketDomain', { ...sockets, domainName: domain.socketName }, domain);
      // API Gateway takes one new name in 30 seconds.
      second.node.addDependency(first);
      // A name or a certificate that is refused then fails the deploy before there is a table to leave behind.
      for (const table of Object.values(tables)) table.node.addDependency(second);
    }

    const topic = createAlarmTopic(this, options.alarmEmail);
    if (options.monitoring) {
      const watched = { gateway, functions, tables, queues };
      const dashboard = createDashboard(this, watched, createAlarms(this, troubleMetrics(this, watched), topic));
      new CfnOutput(this, 'DashboardName', { value: dashboard.dashboardName, description: 'Fairwheel dashboard' });
    }

    this.url = publicUrl ?? gateway.api.apiEndpoint;
    this.httpApi = gateway.api;
    this.socketApi = sockets.api;
    this.functions = Object.fromEntries(Array.from(functions, ([name, { lambda }]) => [name, lambda]));
    this.recordsTable = tables.records;
    this.eventsTable = tables.events;
    this.secretsTable = tables.secrets;
    this.alarmTopic = topic;
    new CfnOutput(this, 'Url', { value: this.url, description: URL_OUTPUT });
    new CfnOutput(this, 'FirstAccount', {
      value: `npx fairwheel admin accounts add Host --stack ${Aws.STACK_NAME} --region ${Aws.REGION}`,
      description: 'Run this for a key that can create games, and a link that signs a browser in',
    });
    new CfnOutput(this, 'SocketUrl', { value: this.socketUrl, description: 'Fairwheel WebSocket API' });
  }
}

function grantPublishing(busArn: string, grantee: Role): void {
  Grant.addToPrincipal({ grantee, actions: ['events:PutEvents'], resourceArns: [busArn] });
}

/** Inside the cloud assembly, so that it outlives the synth when CDK is told not to copy assets. */
function emptyScratchFolder(construct: Construct): string {
  const folder = join(Stage.of(construct)?.outdir ?? 'cdk.out', `fairwheel-bundles-${construct.node.addr}`);
  rmSync(folder, { recursive: true, force: true });
  return folder;
}
