// The whole backend in one process: the deployed bundles, with something standing where each AWS service stands.

import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { keysOf } from '../../domain/tables.ts';
import { routes } from '../../functions/api/routes.ts';
import { QUEUE_SETTINGS, TABLE_SETTINGS } from '../../functions/settings.ts';
import { readBrandFile } from '../brand.ts';
import { bundleFolder } from '../bundles.ts';
import { type Choices, settingsOf } from '../deployment.ts';
import { operatorPacks } from '../operator-packs.ts';
import { folderWith } from '../own-bundles.ts';
import { type Addresses, addressesOf } from './addresses.ts';
import type { Log } from './bundle.ts';
import { steadyDate } from './clock.ts';
import { type Claim, claimOrFind, inUse } from './data-folder.ts';
import { type Database, TABLE_NAMES } from './database.ts';
import { DEFAULTS } from './defaults.ts';
import { openEmbeddedDatabase } from './dynalite/embedded-database.ts';
import { codeOf } from './error-code.ts';
import { LOCAL_BUS, openEventFile } from './event-file.ts';
import { removeExpired } from './expiry.ts';
import { createHttpGateway } from './http-gateway.ts';
import { type Invoke, type Lambdas, loadLambdas } from './lambdas.ts';
import { openRemoteDatabase } from './remote-database.ts';
import { listen, servePrivately, shut } from './servers.ts';
import { SOCKET_PATH } from './socket-gateway.ts';
import { authorize } from './this-machine.ts';
import { wireTriggers } from './triggers.ts';

export interface RuntimeOptions extends Choices {
  /** 0 takes any free port. */
  readonly port?: number;
  readonly host?: string;
  /** The embedded database's folder. */
  readonly data?: string;
  /** A DynamoDB endpoint to use instead. The data folder is then left alone. */
  readonly dynamodb?: string;
  /** A folder of puzzle files, to serve beside the built-in packs. */
  readonly packs?: string;
  /** A JSON file with the page's name, logo and colours. */
  readonly brand?: string;
  /** A file that stands for an event bus. */
  readonly events?: string;
  /** Takes each line that a function logs. Without it the runtime is silent. */
  readonly log?: Log;
}

export interface Runtime extends Addresses {
  /** The database's endpoint. */
  readonly dynamodb: string;
  /** Resolves, with what to tell the user, if the runtime cannot go on. */
  readonly broken: Promise<string>;
  /** Finishes the requests under way, and frees the port and the data folder. */
  close(): Promise<void>;
}

type Step = () => unknown;

/** A failure to start is an Error whose one-line message says what to do. */
export async function startRuntime(options: RuntimeOptions = {}): Promise<Runtime> {
  const { data = DEFAULTS.data, dynamodb } = options;
  if (dynamodb !== undefined) return assemble(options, [], () => openRemoteDatabase(dynamodb));
  const found = await claimOrFind(data);
  if ('pid' in found) throw inUse(data, found);
  return startOnClaim(found, options, false);
}

/** Starts on a folder that the caller has claimed, and takes over the claim. */
export async function startOnClaim(claim: Claim, options: RuntimeOptions, passing: boolean): Promise<Runtime> {
  const runtime = await assemble({ ...options, data: claim.folder }, [claim.release], () =>
    openEmbeddedDatabase(claim.folder),
  );
  try {
    claim.announce({ database: runtime.dynamodb, url: runtime.url, networkUrls: runtime.networkUrls, passing });
  } catch (error) {
    await runtime.close();
    throw error;
  }
  return runtime;
}

/** Each part adds to `undo` as it starts, so that a failure halfway leaves nothing running. */
async function assemble(options: RuntimeOptions, undo: Step[], open: () => Promise<Database>): Promise<Runtime> {
  let closing: Promise<void> | undefined;
  const undoAll = async (): Promise<void> => {
    for (const step of undo.toReversed()) await step();
  };
  const close = (): Promise<void> => {
    closing ??= undoAll();
    return closing;
  };
  try {
    const folderOf = functionFolders(options, undo);
    const database = await open();
    undo.push(database.close);
    return {
      ...(await serve(options, database, folderOf, undo)),
      dynamodb: database.endpoint,
      broken: database.broken ?? new Promise(() => undefined),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

async function serve(
  options: RuntimeOptions,
  database: Database,
  folderOf: (name: string) => string,
  undo: Step[],
): Promise<Addresses> {
  const { port = DEFAULTS.port, host = DEFAULTS.host, dynamodb, log = () => undefined } = options;
  // The functions are loaded last, since their settings name the ports. Nothing can call one before then.
  let lambdas: Lambdas | undefined;
  const invoke: Invoke = (name, event) => lambdas?.invoke(name, event) ?? Promise.reject(new Error('Not running'));
  const bus = options.events === undefined ? undefined : await openEventFile(options.events);
  const triggers = wireTriggers(database, invoke, dynamodb !== undefined, bus);
  const { endpoint, close } = await servePrivately(createServer(), triggers.services);
  undo.push(close);

  const clock = steadyDate(log, dynamodb === undefined ? options.data : undefined);
  const gateway = createHttpGateway(Object.values(routes), triggers.request, { clock, authorize });
  gateway.on('upgrade', (request, socket, head) => triggers.sockets.upgrade(request, socket, head));
  const bound = await listenOrExplain(gateway, port, host);
  // Only a request for a literal address, or for localhost, is taken to come from this machine.
  const addresses = addressesOf(host === 'localhost' ? host : bound.address, bound.port);
  undo.push(() => shut(gateway));

  const settings = {
    ...Object.fromEntries(keysOf(TABLE_NAMES).map((table) => [TABLE_SETTINGS[table], TABLE_NAMES[table]])),
    ...Object.fromEntries(
      keysOf(QUEUE_SETTINGS).map((queue) => [QUEUE_SETTINGS[queue], `${endpoint}/000000000000/${queue}`]),
    ),
    SOCKET_ENDPOINT: endpoint,
    SOCKET_URL: SOCKET_PATH,
    EVENT_BUS: bus && LOCAL_BUS,
    ...settingsOf(options, { publicUrl: addresses.networkUrls[0], hasEventBus: bus !== undefined }),
  };
  lambdas = loadLambdas({ endpoint, services: triggers.services, settings, folderOf, log, Date: clock });

  const stopping = new AbortController();
  const working = Promise.allSettled([
    triggers.start(stopping.signal),
    removeExpired(database, options.retainDays, stopping.signal),
  ]);
  undo.push(async () => {
    stopping.abort();
    await Promise.all([lambdas?.close(), working]);
    triggers.sockets.close();
    // The last replies are written before their connections are cut.
    await nextTurn();
  });
  return addresses;
}

function functionFolders({ packs, brand }: RuntimeOptions, undo: Step[]): (name: string) => string {
  if (packs === undefined && brand === undefined) return bundleFolder;
  const additions = {
    packs: packs === undefined ? [] : operatorPacks(packs),
    branding: brand === undefined ? undefined : readBrandFile(brand),
  };
  const scratch = mkdtempSync(join(tmpdir(), 'fairwheel-bundles-'));
  undo.push(() => rmSync(scratch, { recursive: true, force: true }));
  return (name) => folderWith(name, additions, scratch);
}

async function listenOrExplain(server: Server, port: number, host: string): Promise<{ address: string; port: number }> {
  try {
    const taken = await listen(server, port, host);
    const bound = server.address();
    return bound !== null && typeof bound === 'object' ? bound : { address: host, port: taken };
  } catch (cause) {
    const code = codeOf(cause);
    const message =
      code === 'EADDRINUSE'
        ? `Port ${port} is in use. Stop what is using it, or choose another with --port.`
        : code === 'EACCES'
          ? `You may not listen on port ${port}. Choose one above 1023 with --port.`
          : `Cannot listen on ${host} (${code}). Give --host one of this machine's addresses, or 0.0.0.0 for all.`;
    throw new Error(message, { cause });
  }
}
