// The construct's options. Each is also a CDK context key of the same name, in this repository's app.

import type { ICertificate } from 'aws-cdk-lib/aws-certificatemanager';
import type { IEventBus } from 'aws-cdk-lib/aws-events';
import type { IKey } from 'aws-cdk-lib/aws-kms';
import type { HostedZoneAttributes } from 'aws-cdk-lib/aws-route53';

export interface FairwheelProps {
  /**
   * A key that lets whoever sends it as `X-Create-Key` create games, challenges and accounts: 16 to 256 ASCII
   * characters with no space. Only its SHA-256 reaches the template. Give several to replace one without a gap.
   * @default - only accounts and the operator may create
   */
  readonly createKey?: string | readonly string[];
  /**
   * The key that your own server sends as `X-Operator-Key`, to list results and to name its users. As `createKey`.
   * @default - whatever needs it is refused
   */
  readonly operatorKey?: string | readonly string[];
  /**
   * Whether anybody may create games, challenges and accounts, at your cost, and so see the answers of your `packs`.
   * @default false
   */
  readonly public?: boolean;
  /**
   * How many days a new game is kept, from its creation; a challenge, from its latest possible close.
   * @default - for ever
   */
  readonly retainDays?: number;
  /**
   * The origins whose pages may show the web client in a frame.
   * @default - none
   */
  readonly frameAncestors?: readonly string[];
  /**
   * Your own name, logo and colours for the web client.
   * @default - Fairwheel's
   */
  readonly brand?: {
    /** What the page calls itself, in up to 40 characters. */
    readonly name?: string;
    /** The path of a PNG, JPEG, WebP or SVG file of up to 200 KB, or an `https:` or `data:` URL. It is shown in a square. */
    readonly logo?: string;
    /** For buttons, links and headings, such as `#0a66c2`. */
    readonly primaryColor?: string;
    /** Light or dark. The text's colours follow from it. */
    readonly backgroundColor?: string;
  };
  /**
   * Names of your own for the two APIs.
   * @default - API Gateway's own names
   */
  readonly domain?: {
    /** For the HTTP API and the web client. */
    readonly name: string;
    readonly socketName: string;
    /** It covers both names, and is in the stack's region. */
    readonly certificate: ICertificate | string;
    /** Gets a record for each name. Without it, the stack's outputs say what to point them at. */
    readonly hostedZone?: HostedZoneAttributes;
  };
  /**
   * A KMS key for the tables, or its ARN. An alias is refused.
   * @default - a key that AWS owns
   */
  readonly encryptionKey?: IKey | string;
  /**
   * An EventBridge bus, or its ARN, that is sent every commit of every game and all that a webhook is. The events hold
   * names, user ids and solved answers.
   * @default - none
   */
  readonly eventBus?: IEventBus | string;
  /**
   * Whether every function is traced with X-Ray.
   * @default false
   */
  readonly tracing?: boolean;
  /**
   * How long logs are kept: one of the periods that CloudWatch Logs offers.
   * @default 90
   */
  readonly logRetentionDays?: number;
  /**
   * False leaves out the alarms and the dashboard, which are most of an idle stack's cost.
   * @default true
   */
  readonly monitoring?: boolean;
  /**
   * The origins whose pages may call the API, such as `https://quiz.example.com`.
   * @default ['*']
   */
  readonly corsOrigins?: readonly string[];
  /**
   * Requests a second that each route lets through, from all callers together. Socket messages count as a route,
   * and each of a host's or an account's routes gets a tenth of this.
   * @default 30
   */
  readonly rateLimit?: number;
  /**
   * Requests that each route lets through at once.
   * @default 200
   */
  readonly burstLimit?: number;
  /**
   * `rateLimit` for `POST /games`, `POST /challenges`, `POST /series` and `POST /accounts`.
   * @default 1
   */
  readonly createRateLimit?: number;
  /**
   * `burstLimit` for the same four.
   * @default 30
   */
  readonly createBurstLimit?: number;
  /**
   * How many batches of each stream shard are pushed and scheduled at once, from 1 to 10. Each queue gets twice as
   * many. So it also sets how fast challenges close and webhooks are sent. Raise it if the alarm `SlowReactions`,
   * `LateTimers` or `LateJobs` goes off under load.
   * @default 1
   */
  readonly reactorParallelism?: number;
  /**
   * The address that alarms are mailed to, once its owner has confirmed the subscription.
   * @default - alarms go only to `alarmTopic`
   */
  readonly alarmEmail?: string;
  /**
   * Whether deleting the stack deletes every game too. A throwaway stack has no backups.
   * @default false
   */
  readonly throwaway?: boolean;
  /**
   * A folder of puzzle lists, one pack a file, to deal from beside the built-in packs.
   * @default - only the built-in packs
   */
  readonly packs?: string;
}
