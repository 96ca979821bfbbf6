// Checks the construct's props and fills in their defaults. Free of CDK, so that mistakes are tested without a synth.

import type { ICertificate } from 'aws-cdk-lib/aws-certificatemanager';
import type { IEventBus } from 'aws-cdk-lib/aws-events';
import type { IKey } from 'aws-cdk-lib/aws-kms';
import type { HostedZoneAttributes } from 'aws-cdk-lib/aws-route53';
import * as v from 'valibot';
import { list, refusalOf, whole } from '../../domain/fields.ts';
import { accountIdIn } from '../../functions/api/account-key.ts';
import { mustBeLetIn, type Route } from '../../functions/api/route.ts';
import { brand } from '../brand.ts';
import { FRAME_ANCESTOR, KEY, RETAIN_DAYS } from '../deployment.ts';
import type { FairwheelProps } from './props.ts';

/** API Gateway's quota on bursts, which is 1,250 in some regions and cannot be raised, and Lambda's on a shard's batches. */
const MOST = { burst: 5_000, parallelism: 10 } as const;

const RATE = 'must be a number of requests a second, above 0';
const ORIGIN = 'must be "*" or an origin as a browser sends it, such as https://quiz.example.com';
const ORIGINS = 'must be a list of at least one origin';
const EMAIL = 'must be an email address';
const FOLDER = 'must be the path of a folder';
const HOST_NAME = 'must be a host name in lower case, such as quiz.example.com';
const ZONE = 'must be a hosted zone, or its "hostedZoneId" and "zoneName"';
const SWITCH = 'must be true or false';
// biome-ignore format: the only periods that CloudWatch Logs takes
const LOG_DAYS = [1, 3, 5, 7, 14, 30, 60, 90, 120, 150, 180, 365, 400, 545, 731, 1096, 1827, 2192, 2557, 2922, 3288, 3653];

const rate = v.pipe(v.number(RATE), v.gtValue(0, RATE), v.finite(RATE));
const burst = whole(1, MOST.burst);

const key = v.pipe(
  v.string(KEY.rule),
  v.check((text) => !/\$\{Token\[|\{\{resolve:/.test(text), 'must be known at synth, when it is hashed'),
  v.regex(KEY.pattern, KEY.rule),
  v.check((text) => accountIdIn(text) === null, "must not be an account's key, which works with no option set"),
);

const keys = v.lazy((input) => (Array.isArray(input) ? list(key, 8) : key));

/** One of CDK's objects, or what can say the same in context. */
function resource<Resource>(attribute: string, message: string): v.GenericSchema<Resource> {
  return v.custom<Resource>((input) => typeof Object(input)[attribute] === 'string', message);
}

function arnOr<Resource>(service: string, attribute: string): v.GenericSchema<Resource | string> {
  const message = `must be the construct, or its ARN in ${service}`;
  const arn = v.pipe(v.string(message), v.regex(new RegExp(`^(arn:[^:]+:${service}:|\\$\\{Token\\[)`), message));
  return v.lazy((input) => (typeof input === 'string' ? arn : resource<Resource>(attribute, message)));
}

/** DynamoDB would take an alias, but IAM cannot name a key by one, so no function could read a table. */
const encryptionKey = v.pipe(
  arnOr<IKey>('kms', 'keyArn'),
  v.check(
    (key) =>
      !('aliasName' in Object(key)) &&
      /:key\/|^\$\{Token\[[^\]]*\]\}$/.test(typeof key === 'string' ? key : key.keyArn),
    'must be a key, and not an alias. "aws kms describe-key --key-id ALIAS" gives the key\'s ARN',
  ),
);

const eventBus = v.pipe(
  arnOr<IEventBus>('events', 'eventBusArn'),
  v.transform((bus) => (typeof bus === 'string' ? bus : bus.eventBusArn)),
  v.regex(/:event-bus\/[^*]+$|^\$\{Token\[[^\]]*\]\}$/, 'must be a bus, whose ARN ends in ":event-bus/NAME"'),
);

const hostName = v.pipe(v.string(HOST_NAME), v.regex(/^(?:(?:[a-z\d-]+\.)+[a-z\d-]+|.*\$\{Token\[.*)$/, HOST_NAME));

const domain = v.pipe(
  v.strictObject({
    name: hostName,
    socketName: hostName,
    certificate: arnOr<ICertificate>('acm', 'certificateArn'),
    hostedZone: v.optional(
      v.pipe(
        resource<HostedZoneAttributes>('hostedZoneId', ZONE),
        v.check(({ zoneName }) => typeof zoneName === 'string', ZONE),
      ),
    ),
  }),
  v.check(
    ({ name, socketName }) => name !== socketName,
    'must have two names: an HTTP API and a WebSocket API cannot share one',
  ),
);

const origin = v.pipe(
  v.string(ORIGIN),
  v.transform((text) => text.replace(/\/$/, '')),
  v.check((text) => text === '*' || text.includes('${Token[') || URL.parse(text)?.origin === text, ORIGIN),
  // API Gateway takes no wildcard for a subdomain, and would say so only halfway through a deploy.
  v.check((text) => text === '*' || !text.includes('*'), ORIGIN),
);

const origins = v.pipe(
  v.array(origin, ORIGINS),
  v.minLength(1, ORIGINS),
  // API Gateway refuses a list that names an origin twice.
  v.transform((list) => [...new Set(list)]),
);

// A burst of 200 lets a class of 28 load the page, look up a code, join and subscribe all at once.
// A rate of 30 lets them all poll each second, where a firewall blocks sockets.
// A burst of 30 creates lets each of them start a game of their own.
const schema = v.strictObject({
  createKey: v.optional(keys),
  operatorKey: v.optional(keys),
  public: v.optional(v.boolean(SWITCH), false),
  retainDays: v.optional(
    v.pipe(v.number(RETAIN_DAYS.rule), v.gtValue(0, RETAIN_DAYS.rule), v.maxValue(RETAIN_DAYS.most, RETAIN_DAYS.rule)),
  ),
  frameAncestors: v.optional(
    list(
      v.pipe(
        v.string(FRAME_ANCESTOR.rule),
        v.transform((text) => text.replace(/\/$/, '')),
        v.regex(FRAME_ANCESTOR.pattern, FRAME_ANCESTOR.rule),
      ),
      20,
    ),
  ),
  brand: v.optional(brand),
  domain: v.optional(domain),
  encryptionKey: v.optional(encryptionKey),
  eventBus: v.optional(eventBus),
  tracing: v.optional(v.boolean(SWITCH), false),
  logRetentionDays: v.optional(v.picklist(LOG_DAYS, `must be one of ${LOG_DAYS.join(', ')}`), 90),
  monitoring: v.optional(v.boolean(SWITCH), true),
  corsOrigins: v.optional(origins, ['*']),
  rateLimit: v.optional(rate, 30),
  burstLimit: v.optional(burst, 200),
  createRateLimit: v.optional(rate, 1),
  createBurstLimit: v.optional(burst, 30),
  reactorParallelism: v.optional(whole(1, MOST.parallelism), 1),
  alarmEmail: v.optional(v.pipe(v.string(EMAIL), v.regex(/^(?:[^\s@,]+@[^\s@,]+\.\w+|\$\{Token\[.+)$/, EMAIL))),
  throwaway: v.optional(v.boolean(SWITCH), false),
  packs: v.optional(v.pipe(v.string(FOLDER), v.nonEmpty(FOLDER))),
} satisfies Record<keyof FairwheelProps, unknown>);

export type Options = v.InferOutput<typeof schema>;

/** Throws an error that names the option, and never quotes its value: it may be the key. */
export function optionsFrom(props: unknown): Options {
  const result = v.safeParse(schema, props, { abortEarly: true });
  if (!result.success) throw new Error(`The option ${refusalOf(result.issues[0]).detail}`);
  const { createKey, operatorKey, monitoring, alarmEmail } = result.output;
  if ([operatorKey].flat().some((each) => each !== undefined && [createKey].flat().includes(each)))
    throw new Error('The option "operatorKey" must differ from "createKey", which people type into a page.');
  if (result.output.public && createKey !== undefined)
    throw new Error(
      'The option "public" lets anybody create, and "createKey" only those who have it. Give one of them.',
    );
  if (!monitoring && alarmEmail !== undefined)
    throw new Error('The option "alarmEmail" needs "monitoring", which has the alarms.');
  return result.output;
}

export interface Limits {
  readonly rateLimit: number;
  readonly burstLimit: number;
}

export function limitsOf(route: Route, options: Options): Limits {
  return ownLimitsOf(route, options) ?? { rateLimit: options.rateLimit, burstLimit: options.burstLimit };
}

/** Each route's throttle adds to the worst bill. Those that are seldom used are many, so each gets a tenth. */
export function ownLimitsOf(route: Route, options: Options): Limits | null {
  const { rateLimit, burstLimit, createRateLimit, createBurstLimit } = options;
  if (mustBeLetIn(route)) return { rateLimit: createRateLimit, burstLimit: createBurstLimit };
  return route.isSeldom ? { rateLimit: rateLimit / 10, burstLimit } : null;
}
