// Reads what a command was pointed at: a file, or standard input.
import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { EXPORT_TOO_LARGE, MOST_EXPORT_BYTES } from '../../../domain/audit/export.ts';
import { messageOf } from '../../words/message-of.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'It is a folder.',
  EACCES: 'You may not read it.',
};

export function streamOf(path: string | undefined): Readable {
  return path === undefined || path === '-' ? process.stdin : createReadStream(path);
}

/** `missing` is what to say where the name could also have been something other than a file. */
export function causeOf(error: unknown, path: string | undefined, missing = CAUSES.ENOENT): string {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  const known = code === 'ENOENT' ? missing : CAUSES[code];
  return known ? `${path}: ${known}` : messageOf(error);
}

/** It stops reading at the limit. */
export async function readText(path: string | undefined): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of streamOf(path)) {
    size += chunk.length;
    if (size > MOST_EXPORT_BYTES) throw new Error(EXPORT_TOO_LARGE);
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  // The detector takes longer to load than a game does to verify. Only UTF-16 has zero bytes in it.
  if (isUtf8(bytes) && !bytes.includes(0)) return new TextDecoder().decode(bytes);
  const { textOf } = await import('../../../puzzles/reader/text-of.ts');
  return textOf(bytes).text;
}
