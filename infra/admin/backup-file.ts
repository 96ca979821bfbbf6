// A backup as one file: gzip around lines of JSON. docs/admin.md describes the format, which every later release must open.
import { randomBytes } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import * as v from 'valibot';
import { codeOf } from '../local/error-code.ts';
import { flushFolders } from '../local/flush-folders.ts';
import {
  accountSchema,
  type Backup,
  challengeSchema,
  deploymentSchema,
  gameSchema,
  listSchema,
  notInBackup,
  PLURALS,
  parentOf,
  type Saved,
  type SavedDeployment,
  seriesSchema,
  webhookOf,
  withdrawalSchema,
} from './backup.ts';
import { readDeployment, readEverything } from './read-backend.ts';
import type { AdminTables } from './tables.ts';

/** Raised with each new type of line, so that an older release says that the file is newer, and not that it is damaged. */
const FORMAT = 3;
const OPENING = '{"fairwheel":"backup",';
const headerSchema = v.object({ fairwheel: v.literal('backup'), format: v.number(), takenAt: v.string() });
const lineSchema = v.variant('type', [
  gameSchema,
  challengeSchema,
  seriesSchema,
  accountSchema,
  listSchema,
  withdrawalSchema,
  deploymentSchema,
]);

export type Contents = Readonly<Record<(typeof PLURALS)[Saved['type']], number>>;

const NOTHING: Contents = { games: 0, challenges: 0, series: 0, accounts: 0, lists: 0 };

export interface BackupFile extends Backup {
  readonly contents: Contents;
}

class BadFile extends Error {}

/** It is written under another name, read back, and only then given its own, so a failure harms no earlier backup. */
export async function writeBackup(tables: AdminTables, file: string, signal?: AbortSignal): Promise<Contents> {
  const target = await replaceable(file);
  async function* lines(): AsyncGenerator<string> {
    yield `${JSON.stringify({ fairwheel: 'backup', format: FORMAT, takenAt: new Date().toISOString() })}\n`;
    for await (const each of readEverything(tables)) yield `${JSON.stringify(each)}\n`;
    yield `${JSON.stringify(await readDeployment(tables))}\n`;
  }
  const partial = `${target}.${randomBytes(4).toString('hex')}.partial`;
  try {
    const handle = await open(partial, 'wx', 0o600);
    try {
      await pipeline(lines, createGzip(), (bytes) => writeFile(handle, bytes), { signal });
      await handle.sync();
    } finally {
      await handle.close();
    }
    const { contents } = await openBackupFile(partial, []);
    await rename(partial, target);
    await flushFolders(dirname(target));
    return contents;
  } catch (cause) {
    await rm(partial, { force: true }).catch(() => undefined);
    const isOfFile = cause instanceof Error && 'syscall' in cause && !('$metadata' in cause);
    throw isOfFile ? new Error(`Cannot write ${file} (${codeOf(cause)}).`, { cause }) : cause;
  }
}

/** Where a link leads. Only an earlier backup may be replaced, whole or not, since anything else is a slip of the hand. */
async function replaceable(file: string): Promise<string> {
  const existing = await stat(file).catch(() => null);
  if (existing === null) return file;
  if (!existing.isFile()) throw new Error(`${file} is not a file. Give the name of the file to write.`);
  if (existing.size > 0)
    try {
      for await (const _ of linesOf(file)) break;
    } catch {
      throw new Error(
        `${file} exists, and does not read as a Fairwheel backup. Give another name, or delete it first.`,
      );
    }
  return realpath(file);
}

/** Reads the file to its end, so that a bad one is refused before anything is restored from it. */
export async function openBackupFile(file: string, ids: readonly string[]): Promise<BackupFile> {
  if ((await stat(file).catch(() => null))?.isFile() === false)
    throw new Error(`${file} is not a file. A backup is read twice, so it cannot come from a pipe.`);
  const named = new Set(ids);
  const withdrawn: { readonly from: number; readonly to: number }[] = [];
  const counts = (at: number): boolean => !withdrawn.some(({ from, to }) => from <= at && at < to);
  const found: { readonly id: string; readonly at: number }[] = [];
  /** The total before each line that a withdrawal could begin at. */
  const before = new Map<number, Contents>();
  let total = NOTHING;
  let deployment: SavedDeployment | undefined;
  let header = '';
  for await (const { line, at, first } of parsedLines(file)) {
    header = first;
    if (deployment) throw new Error(`${file} is damaged: it goes on after its end.`);
    if (line.type === 'deployment') deployment = line;
    else if (line.type === 'withdrawal') {
      withdrawn.push({ from: at - line.count, to: at });
      total = before.get(at - line.count) ?? total;
    } else {
      if (named.has(line.id)) found.push({ id: line.id, at });
      if (line.type !== 'game' && line.type !== 'list') before.set(at, total);
      const field = PLURALS[line.type];
      if (line.type !== 'game' || line.log.length > 0) total = { ...total, [field]: total[field] + 1 };
    }
  }
  if (deployment === undefined) throw cutShort(file);
  const known = [...found.filter(({ at }) => counts(at)).map(({ id }) => id), ...deployment.records.map(webhookOf)];
  for (const id of named) if (!known.includes(id)) throw notInBackup(id);
  return {
    contents: total,
    deployment,
    async *saved() {
      const wanted = new Set(named);
      for await (const { line, at, first } of parsedLines(file)) {
        if (first !== header) throw new Error(`${file} was replaced while it was being read. Run the restore again.`);
        if (line.type === 'deployment' || line.type === 'withdrawal' || !counts(at)) continue;
        if (line.type === 'challenge' && line.seriesId && named.has(line.seriesId)) wanted.add(line.id);
        const parent = parentOf(line);
        if (wanted.size === 0 || wanted.has(line.id) || (parent && wanted.has(parent))) yield line;
      }
    },
  };
}

/** Each line after the first, with its number. */
async function* parsedLines(
  file: string,
): AsyncGenerator<{ line: v.InferOutput<typeof lineSchema>; at: number; first: string }> {
  let [first, at] = ['', 0];
  try {
    for await (const text of linesOf(file)) {
      if (++at > 1) yield { line: v.parse(lineSchema, JSON.parse(text)), at, first };
      else if (v.parse(headerSchema, JSON.parse(text)).format <= FORMAT) first = text;
      else throw new BadFile(`${file} was made by a newer Fairwheel. Upgrade this one to restore it.`);
    }
  } catch (cause) {
    if (cause instanceof BadFile) throw cause;
    const code = codeOf(cause);
    if (code === 'Z_BUF_ERROR') throw cutShort(file);
    if (code === 'ENOENT') throw new Error(`There is no file ${file}.`);
    if (code?.startsWith('E')) throw new Error(`Cannot read ${file} (${code}).`);
    if (cause instanceof Error && cause.message === 'incorrect header check' && at === 0) throw notABackup(file);
    // A parser's own message would quote the secrets.
    throw new Error(`${file} is damaged: ${code ? 'it fails its checksum' : `line ${at} cannot be read`}.`);
  }
}

/** `readline` would read far ahead, and split at characters that JSON leaves inside its strings. */
async function* linesOf(file: string): AsyncGenerator<string> {
  const text = createGunzip().setEncoding('utf8');
  // A failure also destroys `text`, and so is thrown by the loop.
  pipeline(createReadStream(file), text).catch(() => undefined);
  let [rest, opening] = ['', ''];
  for await (const chunk of text) {
    opening = (opening + chunk).slice(0, OPENING.length);
    if (!OPENING.startsWith(opening)) throw notABackup(file);
    const [head, ...more]: string[] = chunk.split('\n');
    rest += head;
    for (const next of more) {
      yield rest;
      rest = next;
    }
  }
}

function cutShort(file: string): Error {
  return new BadFile(`${file} is cut short: it was not written or copied to its end.`);
}

function notABackup(file: string): Error {
  return new BadFile(`${file} is not a Fairwheel backup. "admin backup" makes one, which must not be unpacked.`);
}
