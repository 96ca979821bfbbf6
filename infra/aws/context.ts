// Reads the app's options from CDK context. On the command line every value is text; in a JSON file it may be typed.
import * as v from 'valibot';
import { KEY, keysIn } from '../deployment.ts';
import { type Options, optionsFrom } from './options.ts';
import type { FairwheelProps } from './props.ts';

interface Deployment {
  readonly stackName: string;
  readonly options: Options;
}

type Reader = (text: string) => unknown;

const asText: Reader = (text) => text;
const asNumber: Reader = (text) => (/^\d*\.?\d+$/.test(text) ? Number(text) : text);
const asList: Reader = (text) => text.split(/[\s,]+/).filter((item) => item !== '');
const asKeys: Reader = (text) =>
  keysIn(text).length > 1 && keysIn(text).every((key) => KEY.pattern.test(key)) ? keysIn(text) : text;
const asJson: Reader = (text) => v.safeParse(v.pipe(v.string(), v.parseJson()), text).output;
const asBoolean: Reader = (text) => (text === 'true' || text === 'false' ? text === 'true' : text);

const READERS: Readonly<Record<keyof FairwheelProps, Reader>> = {
  createKey: asKeys,
  operatorKey: asKeys,
  public: asBoolean,
  retainDays: asNumber,
  frameAncestors: asList,
  brand: asJson,
  domain: asJson,
  encryptionKey: asText,
  eventBus: asText,
  tracing: asBoolean,
  logRetentionDays: asNumber,
  monitoring: asBoolean,
  corsOrigins: asList,
  rateLimit: asNumber,
  burstLimit: asNumber,
  createRateLimit: asNumber,
  createBurstLimit: asNumber,
  reactorParallelism: asNumber,
  alarmEmail: asText,
  throwaway: asBoolean,
  packs: asText,
};

export function deploymentFrom(context: Readonly<Record<string, unknown>>): Deployment {
  refuseMisspellings(Object.keys(context));
  const props = Object.entries(READERS).map(([name, read]) => {
    const value = context[name];
    return [name, typeof value === 'string' ? read(value) : value];
  });
  const options = optionsFrom(Object.fromEntries(props));
  const { stage } = context;
  if (stage === undefined) {
    if (!options.throwaway) return { stackName: 'Fairwheel', options };
    throw new Error('The option "throwaway" needs a "stage", so that it never unprotects the main stack\'s games.');
  }
  if (typeof stage === 'string' && /^[A-Za-z\d][A-Za-z\d-]{0,31}$/.test(stage)) {
    return { stackName: `Fairwheel-${stage}`, options };
  }
  throw new Error('The option "stage" must be 1 to 32 letters, digits and hyphens, such as "test".');
}

/** Context is shared with other tools, so only a key that is plainly meant for us is refused. */
function refuseMisspellings(keys: readonly string[]): void {
  const loosely = (key: string): string => key.toLowerCase().replace(/[-_]|s$/g, '');
  const names = ['stage', ...Object.keys(READERS)];
  for (const key of keys) {
    const meant = names.find((name) => name !== key && loosely(name) === loosely(key));
    if (meant) throw new Error(`There is no option "${key}". It is spelled "${meant}".`);
  }
}
