// Finds the log that a command was pointed at: a file, standard input, or a game on a backend.
import { existsSync } from 'node:fs';
import { type AuditOptions, type Examination, examine, unreadable } from '../../../domain/audit/audit.ts';
import { examineExport } from '../../../domain/audit/export.ts';
import { DEFAULTS } from '../../../infra/local/defaults.ts';
import { Fairwheel } from '../../sdk/client.ts';
import { hasCode } from '../../sdk/errors.ts';
import { messageOf } from '../../words/message-of.ts';
import { type BackendFlags, withBackend } from '../backend.ts';
import { CliError } from '../errors.ts';
import { EXIT_CODES } from './exit-codes.ts';
import { causeOf, readText } from './files.ts';

/** A log that cannot be had, for whatever reason, is `unreadable`: it must never look unsound. */
export async function examineSource(
  source: string | undefined,
  flags: BackendFlags,
  options: AuditOptions = {},
): Promise<Examination> {
  try {
    if (source === undefined && process.stdin.isTTY) return unreadable("Name a game's id or a file.");
    const gameId = source === undefined || existsSync(source) ? null : gameIdIn(source);
    if (gameId === null) return examineExport(await readText(source), options);
    const log = await fromBackend(gameId, flags, (client) => client.export(gameId));
    return examine(log.commits, { ...options, gameId, supplied: log, trust: options.trust ?? { keys: log.keys } });
  } catch (error) {
    return unreadable(
      causeOf(error, source, "There is no such file, and it is not a game's id, which has 32 hex digits."),
    );
  }
}

export function gameIdIn(text: string): string | null {
  return /^[\da-f]{32}$/i.test(text.trim()) ? text.trim().toLowerCase() : null;
}

export async function fromBackend<Fetched>(
  gameId: string,
  flags: BackendFlags,
  fetch: (client: Fairwheel) => Promise<Fetched>,
): Promise<Fetched> {
  const { url, data = DEFAULTS.data } = flags;
  const missing = `There is no game ${gameId} ${url ? `at ${url}.` : `in ${data}. Name its backend with --url or --data.`}`;
  // Opening a data folder creates it, and looking for a game should leave nothing behind.
  if (url === undefined && !existsSync(data)) throw new CliError(missing, EXIT_CODES.unreadable);
  try {
    return await withBackend(flags, (url) => fetch(new Fairwheel({ url })));
  } catch (error) {
    throw new CliError(hasCode(error, 'not-found') ? missing : messageOf(error), EXIT_CODES.unreadable);
  }
}
