// One process at a time holds a data folder. The lock is the operating system's, so it ends with its process, however
// that ends. The marker file only says where the holder listens, and is believed only while the lock is held.

import { once } from 'node:events';
import {
  accessSync,
  constants,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { connect } from 'node:net';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as v from 'valibot';
import { tryLock } from './dynalite/file-lock.ts';
import { codeOf, diskFull } from './error-code.ts';
import { LOOPBACK } from './servers.ts';

const MARKER = 'running.json';
const LONGEST_WAIT_MS = 15_000;

const holderSchema = v.object({
  pid: v.number(),
  /** The embedded database's endpoint. */
  database: v.pipe(v.string(), v.url()),
  /** The API, unless the holder has opened only the tables. */
  url: v.optional(v.string()),
  /** Where other devices reach the API, the likeliest first. */
  networkUrls: v.optional(v.pipe(v.array(v.string()), v.readonly())),
  /** True when the API will go away with the command that started it. */
  passing: v.optional(v.boolean()),
});

export type Holder = v.InferOutput<typeof holderSchema>;

export interface Claim {
  readonly folder: string;
  /** Tells other processes where to find this one. */
  announce(holder: Omit<Holder, 'pid'>): void;
  release(): Promise<void>;
}

/** A process that tries a file lock that it already has loses it, so its own claims are also kept here. */
const claimed = new Set<string>();

/** Claims the folder, or else finds its holder. It waits while one is starting or stopping, or does not yet suit. */
export async function claimOrFind(
  data: string,
  suits: (holder: Holder) => boolean = () => true,
): Promise<Claim | Holder> {
  const giveUpAt = Date.now() + LONGEST_WAIT_MS;
  for (;;) {
    const claim = await tryClaim(data);
    if (claim !== null) return claim;
    const holder = readMarker(data);
    if (holder !== null && suits(holder) && (await answers(holder))) return holder;
    if (Date.now() > giveUpAt) throw inUse(data, holder);
    await sleep(50 + Math.random() * 100);
  }
}

export function inUse(data: string, holder: Holder | null): Error {
  const who = holder?.url && !holder.passing ? `the server at ${holder.url}` : 'another fairwheel command';
  const pid = holder ? ` (process ${holder.pid})` : '';
  return new Error(
    `The data folder ${resolve(data)} is in use by ${who}${pid}. Stop it, or choose another with --data.`,
  );
}

async function tryClaim(data: string): Promise<Claim | null> {
  const folder = writableFolder(data);
  if (claimed.has(folder)) return null;
  claimed.add(folder);
  const lock = await tryLock(join(folder, 'lock')).catch((error: unknown) => {
    claimed.delete(folder);
    throw unwritable(data, error);
  });
  if (lock === null) {
    claimed.delete(folder);
    return null;
  }
  const marker = join(folder, MARKER);
  rmSync(marker, { force: true });
  return {
    folder,
    announce(holder) {
      try {
        writeFileSync(`${marker}.new`, JSON.stringify({ pid: process.pid, ...holder }));
      } catch (error) {
        throw unwritable(data, error);
      }
      renameSync(`${marker}.new`, marker);
    },
    async release() {
      rmSync(marker, { force: true });
      await lock.close();
      claimed.delete(folder);
    },
  };
}

function writableFolder(data: string): string {
  try {
    // It holds the answers and seeds of running games.
    mkdirSync(data, { recursive: true, mode: 0o700 });
    accessSync(data, constants.W_OK);
    return realpathSync(data);
  } catch (error) {
    throw unwritable(data, error);
  }
}

function unwritable(data: string, cause: unknown): Error {
  const code = codeOf(cause);
  const why = code === 'EEXIST' || code === 'ENOTDIR' ? 'a file is in the way' : code;
  return new Error(
    diskFull(cause, resolve(data)) ??
      `Cannot write to the data folder ${resolve(data)} (${why}). Choose another with --data.`,
    { cause },
  );
}

function readMarker(data: string): Holder | null {
  try {
    return v.parse(holderSchema, JSON.parse(readFileSync(join(data, MARKER), 'utf8')));
  } catch {
    return null;
  }
}

async function answers({ database }: Holder): Promise<boolean> {
  const socket = connect(Number(new URL(database).port), LOOPBACK);
  try {
    await once(socket, 'connect');
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}
