// The whole backend in one process: the deployed bundles, with something standing where each AWS service stands.
import { mkdtempSync, rmSync } from 'node:fs';
import type { Server } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sha256Hex } from '../../domain/model/hash.ts';
import { routes } from '../../functions/api/routes.ts';
import { folderWithPacks } from '../pack-bundles.ts';
import { type Addresses, addressesOf } from './addresses.ts';
import type { Log } from './bundle.ts';
import { type Claim, claimOrFind, inUse } from './data-folder.ts';
import { type Database, TABLE_NAMES } from './database.ts';
import { DEFAULTS } from './defaults.ts';
import { openEmbeddedDatabase } from './embedded-database.ts';
import { codeOf } from './error-code.ts';
import { EventSource } from './event-source.ts';
import { createHttpGateway } from './http-gateway.ts';
import { functionFor, type Invoke, type Lambdas, loadLambdas } from './lambdas.ts';
import { openRemoteDatabase } from './remote-database.ts';
import { listen, shut } from './servers.ts';
import { startServices } from './services.ts';
import { SOCKET_PATH, SocketGateway } from './socket-gateway.ts';
import { CommitStream } from './stream.ts';

export interface RuntimeOptions {
  /** 0 takes any free port. */
  readonly port?: number;
  readonly host?: string;
  /** The embedded database's folder. */
  readonly data?: string;
  /** A DynamoDB endpoint to use instead. The data folder is then left alone. */
  readonly dynamodb?: string;
  /** A folder of puzzle files, to serve beside the built-in packs. */
  readonly packs?: string;
  readonly createKey?: string;
  /** Takes each line that a function logs. Without it the runtime is silent. */
  readonly log?: Log;
}

export interface Runtime extends Addresses {
  /** The database's endpoint. */
  readonly dynamodb: string;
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
  const runtime = await assemble(options, [claim.release], () => openEmbeddedDatabase(claim.folder));
  claim.announce({ database: runtime.dynamodb, url: runtime.url, passing });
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
    const folderOf = await functionFolders(options.packs, undo);
    const database = await open();
    undo.push(database.close);
    return { ...(await serve(options, database, folderOf, undo)), dynamodb: database.endpoint, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function serve(
  { port = DEFAULTS.port, host = DEFAULTS.host, dynamodb, createKey, log = () => undefined }: RuntimeOptions,
  database: Database,
  folderOf: (name: string) => string,
  undo: Step[],
): Promise<Addresses> {
  // The functions are loaded last, since their settings name the ports. Nothing can call one before then.
  let lambdas: Lambdas | undefined;
  const invoke: Invoke = (name, event) => lambdas?.invoke(name, event) ?? Promise.reject(new Error('Not running'));
  const reactor = new EventSource((event) => invoke(functionFor('stream'), event));
  const queue = new EventSource((event) => invoke(functionFor('queue'), event));
  const isShared = dynamodb !== undefined;
  const sockets = new SocketGateway((event) => invoke(functionFor('socket'), event), isShared);
  const stream = new CommitStream(database, reactor);
  const { endpoint, close } = await startServices(stream, queue, sockets);
  undo.push(close);

  const gateway = createHttpGateway(Object.values(routes), invoke);
  gateway.on('upgrade', (request, socket, head) => sockets.upgrade(request, socket, head));
  const addresses = addressesOf(host, await listenOrExplain(gateway, port, host));
  undo.push(() => shut(gateway));

  const settings = {
    EVENTS_TABLE: TABLE_NAMES.events,
    SECRETS_TABLE: TABLE_NAMES.secrets,
    VIEWS_TABLE: TABLE_NAMES.views,
    TIMER_QUEUE_URL: `${endpoint}/000000000000/timers`,
    SOCKET_ENDPOINT: endpoint,
    SOCKET_URL: SOCKET_PATH,
    PUBLIC_URL: addresses.networkUrls[0] ?? '',
    CREATE_KEY_HASH: createKey ? sha256Hex(createKey) : '',
  };
  lambdas = loadLambdas({ endpoint, settings, folderOf, log });

  const stopping = new AbortController();
  const reading = Promise.allSettled([
    stream.resume(stopping.signal),
    isShared && stream.follow(() => sockets.watched(), stopping.signal),
  ]);
  undo.push(async () => {
    stopping.abort();
    reactor.stop();
    queue.stop();
    await Promise.all([lambdas?.close(), reading]);
    sockets.close();
    // The last replies are written before their connections are cut.
    await nextTurn();
  });
  return addresses;
}

async function functionFolders(packsFolder: string | undefined, undo: Step[]): Promise<(name: string) => string> {
  if (packsFolder === undefined) return (name) => folderWithPacks(name, [], '');
  const { readPackFolder } = await import('../../puzzles/files/folder.ts');
  const packs = readPackFolder(packsFolder);
  const scratch = mkdtempSync(join(tmpdir(), 'fairwheel-packs-'));
  undo.push(() => rmSync(scratch, { recursive: true, force: true }));
  return (name) => folderWithPacks(name, packs, scratch);
}

async function listenOrExplain(server: Server, port: number, host: string): Promise<number> {
  try {
    return await listen(server, port, host);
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
