// Finds the log that a command was pointed at: a file, standard input, or a game on a backend.
import { createReadStream, existsSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { type Examination, examine, unreadable } from '../../../domain/audit/audit.ts';
import { examineExport, MOST_EXPORT_BYTES } from '../../../domain/audit/export.ts';
import type { Commit, Receipt } from '../../../domain/model/commit.ts';
import { DEFAULTS } from '../../../infra/local/defaults.ts';
import { Fairwheel, FairwheelError } from '../../sdk/index.ts';
import { messageOf } from '../../words/message-of.ts';
import { type BackendFlags, withBackend } from '../backend.ts';
import { CliError } from '../errors.ts';
import { EXIT_CODES } from './exit-codes.ts';

const FILE_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file, and it is not a game's id, which has 32 hex digits.",
  EISDIR: 'It is a folder.',
  EACCES: 'You may not read it.',
};

/** A log that cannot be had, for whatever reason, is `unreadable`: it must never look unsound. */
export async function examineSource(
  source: string | undefined,
  flags: BackendFlags,
  receipts: readonly Receipt[] = [],
): Promise<Examination> {
  try {
    if (source === undefined && process.stdin.isTTY) return unreadable("Name a game's id or a file.");
    if (source === undefined || source === '-') return examineExport(await bytesOf(process.stdin), { receipts });
    const gameId = existsSync(source) ? null : gameIdIn(source);
    if (gameId !== null) return examine(await fetchLog(gameId, flags), { receipts, gameId });
    return examineExport(await bytesOf(createReadStream(source)), { receipts });
  } catch (error) {
    const known = error instanceof Error && 'code' in error && FILE_ERRORS[String(error.code)];
    return unreadable(known ? `${source}: ${known}` : messageOf(error));
  }
}

export function gameIdIn(text: string): string | null {
  return /^[\da-f]{32}$/i.test(text.trim()) ? text.trim().toLowerCase() : null;
}

export async function fetchLog(gameId: string, flags: BackendFlags): Promise<Commit[]> {
  const { url, data = DEFAULTS.data } = flags;
  const missing = `There is no game ${gameId} ${url ? `at ${url}.` : `in ${data}. Name its backend with --url or --data.`}`;
  // Opening a data folder creates it, and looking for a game should leave nothing behind.
  if (url === undefined && !existsSync(data)) throw new CliError(missing, EXIT_CODES.unreadable);
  try {
    return await withBackend(flags, (url) => new Fairwheel({ url }).history(gameId));
  } catch (error) {
    const isMissing = error instanceof FairwheelError && error.code === 'not-found';
    throw new CliError(isMissing ? missing : messageOf(error), EXIT_CODES.unreadable);
  }
}

/** Stops just past the limit, which is enough for the reader to refuse it. */
async function bytesOf(stream: Readable): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MOST_EXPORT_BYTES) break;
  }
  return Buffer.concat(chunks);
}
