import { resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { accountIdIn } from '../../../functions/api/account-key.ts';
import { FRAME_ANCESTOR, KEY, keysIn, RETAIN_DAYS } from '../../../infra/deployment.ts';
import { isLoopbackHost } from '../../../infra/local/addresses.ts';
import { DEFAULTS } from '../../../infra/local/defaults.ts';
import type { Runtime } from '../../../infra/local/runtime.ts';
import { counted } from '../../words/wording.ts';
import { CliError } from '../errors.ts';

interface ServeFlags {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly dynamodb?: string;
  readonly packs?: string;
  readonly brand?: string;
  readonly events?: string;
  readonly public?: boolean;
  readonly retainDays?: number;
  readonly frameAncestors?: readonly string[];
}

const HELP = `
Environment:
  FAIRWHEEL_CREATE_KEY    when set, creating needs this key or an account's, even on this machine
  FAIRWHEEL_OPERATOR_KEY  the key with which your own server lists results and names its users
  Either takes several keys, with spaces between them.

Examples:
  fairwheel serve
  fairwheel serve --host 0.0.0.0 --packs ./my-puzzles`;

export function serveCommand(): Command {
  return new Command('serve')
    .description('Run the whole backend on this machine.')
    .option('--port <number>', 'the port to listen on; 0 takes any free one', parsePort, DEFAULTS.port)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets phones join', notBlank, DEFAULTS.host)
    .option('--data <folder>', 'where the embedded database keeps the games', notBlank, DEFAULTS.data)
    .option('--dynamodb <url>', 'a DynamoDB emulator to use in place of the embedded database')
    .option('--packs <folder>', 'puzzle files to serve as packs, beside the built-in ones')
    .option('--public', "let anybody create games and accounts, and so see your packs' answers")
    .option('--retain-days <days>', 'remove each new game this long after it is created', parseDays)
    .option('--frame-ancestors <origins>', 'the origins whose pages may embed the web client', parseOrigins)
    .option('--brand <file>', "a JSON file with the page's name, logo, primaryColor and backgroundColor")
    .option('--events <file>', 'append every commit, and all that a webhook is sent, as JSON Lines', notBlank)
    .addHelpText('after', HELP)
    .action(serve);
}

async function serve(flags: ServeFlags): Promise<void> {
  // The same variable gives the other commands an account's key, which is no setting of a server's.
  const createKey = keysFrom('FAIRWHEEL_CREATE_KEY').filter((key) => accountIdIn(key) === null);
  const operatorKey = keysFrom('FAIRWHEEL_OPERATOR_KEY');
  if (operatorKey.some((key) => createKey.includes(key)))
    throw new CliError(
      'FAIRWHEEL_OPERATOR_KEY must differ from FAIRWHEEL_CREATE_KEY, which people type into a page.',
      2,
    );
  if (flags.public && createKey.length > 0)
    throw new CliError(
      '--public lets anybody create, and FAIRWHEEL_CREATE_KEY only those who have it. Use one of them.',
      2,
    );
  const { startRuntime } = await import('../../../infra/local/runtime.ts');
  const runtime = await startRuntime({ ...flags, createKey, operatorKey, log: printSoon });
  // Each listener is used once, so a second Ctrl-C ends the process without waiting.
  const stopped = new Promise((stop) => process.once('SIGINT', stop).once('SIGTERM', stop));
  console.log(banner(runtime, flags, createKey.length > 0).join('\n'));
  const trouble = await Promise.race([stopped.then(() => null), runtime.broken]);
  await runtime.close();
  if (trouble !== null) throw new CliError(trouble);
}

/** The lines of one turn of the event loop cost one write. */
function printSoon(line: string): void {
  if (process.stdout.writableCorked === 0) {
    process.stdout.cork();
    setImmediate(() => process.stdout.uncork());
  }
  process.stdout.write(`${line}\n`);
}

function keysFrom(variable: string): string[] {
  const text = process.env[variable]?.trim();
  const keys = text ? keysIn(text) : [];
  if (!keys.every((key) => KEY.pattern.test(key))) throw new CliError(`${variable} ${KEY.rule}.`, 2);
  return keys;
}

function parseDays(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0 && Number(text) <= RETAIN_DAYS.most) return Number(text);
  throw new InvalidArgumentError(`It ${RETAIN_DAYS.rule}.`);
}

function parseOrigins(text: string, earlier: readonly string[] = []): string[] {
  const origins = text
    .trim()
    .split(/[\s,]+/)
    .map((origin) => origin.replace(/\/$/, ''));
  if (origins.every((origin) => FRAME_ANCESTOR.pattern.test(origin))) return [...earlier, ...origins];
  throw new InvalidArgumentError(`Each ${FRAME_ANCESTOR.rule}.`);
}

/** One line on who may create, where that is not plain. */
function whoCreates(flags: ServeFlags, hasKey: boolean): string[] {
  if (hasKey) return ["Creating a game needs the create key, or an account's."];
  if (flags.public) return ['Anybody who can reach it can create games and accounts.'];
  if (isLoopbackHost(flags.host)) return [];
  if (flags.dynamodb !== undefined)
    return ['To host from another device, make an account on the page here, and open its link there.'];
  const data = flags.data === DEFAULTS.data ? '' : ` --data ${JSON.stringify(flags.data)}`;
  return [
    `To host from another device, open there the link that this prints: npx fairwheel admin accounts add Host${data}`,
  ];
}

function banner(runtime: Runtime, flags: ServeFlags, hasKey: boolean): string[] {
  const [{ url, networkUrls }, { data, dynamodb, retainDays, events }] = [runtime, flags];
  return [
    `Fairwheel is running at ${url}`,
    ...networkUrls.map((address) => `Phones on this network can open ${address}`),
    ...whoCreates(flags, hasKey),
    ...(retainDays === undefined ? [] : [`New games are removed after ${counted(retainDays, 'day')}.`]),
    ...(events === undefined ? [] : [`Events are appended to ${resolve(events)}.`]),
    `Games are kept in ${dynamodb === undefined ? resolve(data) : 'the database that --dynamodb names'}. Ctrl-C stops the server.`,
  ];
}

function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 0 to 65535.');
}

/** An unset shell variable gives a blank, and Node takes a blank host for every address. */
function notBlank(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It must not be blank.');
  return text;
}
