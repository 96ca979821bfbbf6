import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Annotations, CfnOutput, Stage } from 'aws-cdk-lib';
import type { ITable } from 'aws-cdk-lib/aws-dynamodb';
import type { ITopic } from 'aws-cdk-lib/aws-sns';
import { Construct } from 'constructs';
import { sha256Hex } from '../../domain/model/hash.ts';
import { readPackFolder } from '../../puzzles/files/folder.ts';
import { FUNCTIONS } from '../manifest.ts';
import { folderWithPacks } from '../pack-bundles.ts';
import { createAlarms, createAlarmTopic } from './alarms.ts';
import { createDashboard } from './dashboard.ts';
import { readQueue, readStream } from './event-sources.ts';
import { GameFunction, type Provisions } from './game-function.ts';
import { createHttpApi } from './http-api.ts';
import { troubleMetrics } from './metrics.ts';
import { optionsFrom } from './options.ts';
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
  /** Where every alarm is published. */
  readonly alarmTopic: ITopic;

  constructor(scope: Construct, id: string, props: FairwheelProps = {}) {
    super(scope, id);
    const options = optionsFrom(props);
    const { createKey } = options;
    const packs = options.packs === undefined ? [] : readPackFolder(options.packs);
    if (createKey === undefined) {
      Annotations.of(this).addWarningV2(
        'fairwheel:noCreateKey',
        'There is no "createKey", so anybody who finds the URL can create games, at your cost.',
      );
    }

    const tables = createTables(this, options.throwaway);
    const queues = createQueues(this);
    const sockets = createSocketApi(this, options);
    const provisions: Provisions = {
      CREATE_KEY_HASH: { value: createKey === undefined ? '' : sha256Hex(createKey) },
      PUBLIC_URL: { value: '' },
      SOCKET_URL: { value: sockets.stage.url },
      SOCKET_ENDPOINT: { value: sockets.stage.callbackUrl, grant: (role) => grantPush(sockets, role) },
      TIMER_QUEUE_URL: {
        value: queues.timers.queueUrl,
        grant: (role) => queues.timers.grant(role, 'sqs:SendMessage'),
      },
    };

    const scratch = emptyScratchFolder(this);
    const functions = new Map<string, GameFunction>();
    for (const [name, spec] of Object.entries(FUNCTIONS)) {
      const folder = folderWithPacks(name, packs, scratch);
      const built = new GameFunction(this, name, { spec, folder, tables, provisions });
      functions.set(name, built);
      if (spec.trigger === 'stream') readStream(built, tables.events, queues.deadRecords, options.reactorParallelism);
      if (spec.trigger === 'queue') readQueue(built, queues.timers);
      if (spec.trigger === 'socket') routeSockets(sockets, built.lambda);
    }
    const gateway = createHttpApi(this, functions, options);

    const watched = { gateway, functions, tables, queues };
    const topic = createAlarmTopic(this, options.alarmEmail);
    const dashboard = createDashboard(this, watched, createAlarms(this, troubleMetrics(this, watched), topic));

    this.url = gateway.api.apiEndpoint;
    this.socketUrl = sockets.stage.url;
    this.eventsTable = tables.events;
    this.secretsTable = tables.secrets;
    this.alarmTopic = topic;
    new CfnOutput(this, 'Url', { value: this.url, description: 'Fairwheel API and web client' });
    new CfnOutput(this, 'SocketUrl', { value: this.socketUrl, description: 'Fairwheel WebSocket API' });
    new CfnOutput(this, 'DashboardName', { value: dashboard.dashboardName, description: 'Fairwheel dashboard' });
  }
}

/** Inside the cloud assembly, so that it outlives the synth when CDK is told not to copy assets. */
function emptyScratchFolder(construct: Construct): string {
  const folder = join(Stage.of(construct)?.outdir ?? 'cdk.out', `fairwheel-packs-${construct.node.addr}`);
  rmSync(folder, { recursive: true, force: true });
  return folder;
}
