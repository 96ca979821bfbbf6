// Checks the construct's props and fills in their defaults. Free of CDK, so that mistakes are tested without a synth.
import * as v from 'valibot';
import { refusalOf, whole } from '../../domain/fields.ts';
import type { Route } from '../../functions/api/route.ts';
import { routes } from '../../functions/api/routes.ts';
import { CREATE_KEY } from '../create-key.ts';
import type { FairwheelProps } from './props.ts';

/** API Gateway's quota on bursts, which an account cannot ask to have raised, and Lambda's on a shard's batches. */
const MOST = { burst: 5_000, parallelism: 10 } as const;

const RATE = 'must be a number of requests a second, above 0';
const ORIGIN = 'must be "*" or an origin as a browser sends it, such as https://quiz.example.com';
const ORIGINS = 'must be a list of at least one origin';
const EMAIL = 'must be an email address';
const FOLDER = 'must be the path of a folder';

const rate = v.pipe(v.number(RATE), v.gtValue(0, RATE), v.finite(RATE));
const burst = whole(1, MOST.burst);

const createKey = v.pipe(
  v.string(CREATE_KEY.rule),
  v.check((key) => !/\$\{Token\[|\{\{resolve:/.test(key), 'must be known at synth, when it is hashed'),
  v.regex(CREATE_KEY.pattern, CREATE_KEY.rule),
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
  createKey: v.optional(createKey),
  corsOrigins: v.optional(origins, ['*']),
  rateLimit: v.optional(rate, 30),
  burstLimit: v.optional(burst, 200),
  createRateLimit: v.optional(rate, 1),
  createBurstLimit: v.optional(burst, 30),
  reactorParallelism: v.optional(whole(1, MOST.parallelism), 1),
  alarmEmail: v.optional(v.pipe(v.string(EMAIL), v.regex(/^(?:[^\s@,]+@[^\s@,]+\.\w+|\$\{Token\[.+)$/, EMAIL))),
  throwaway: v.optional(v.boolean('must be true or false'), false),
  packs: v.optional(v.pipe(v.string(FOLDER), v.nonEmpty(FOLDER))),
} satisfies Record<keyof FairwheelProps, unknown>);

export type Options = v.InferOutput<typeof schema>;

/** Throws an error that names the option, and never quotes its value: it may be the key. */
export function optionsFrom(props: unknown): Options {
  const result = v.safeParse(schema, props, { abortEarly: true });
  if (result.success) return result.output;
  throw new Error(`The option ${refusalOf(result.issues[0]).detail}`);
}

export interface Limits {
  readonly rateLimit: number;
  readonly burstLimit: number;
}

export function limitsOf(route: Route, options: Options): Limits {
  return ownLimitsOf(route, options) ?? { rateLimit: options.rateLimit, burstLimit: options.burstLimit };
}

/** Each route's throttle adds to the worst bill. The host's routes are many and seldom used, so each gets a tenth. */
export function ownLimitsOf(route: Route, options: Options): Limits | null {
  const { rateLimit, burstLimit, createRateLimit, createBurstLimit } = options;
  if (route === routes.create) return { rateLimit: createRateLimit, burstLimit: createBurstLimit };
  return route.lambda === 'host' ? { rateLimit: rateLimit / 10, burstLimit } : null;
}
