import { closeSync, openSync, readSync } from 'node:fs';
import { LIST_LIMITS, type ListOptions } from '../reader/options.ts';
import { readPuzzleList } from '../reader/read.ts';
import { type ListReading, type Unreadable, unreadable } from '../reader/reading.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'It is a folder, not a file.',
  EACCES: 'There is no permission to read it.',
  EBUSY: 'Another program has it open. Close it there first.',
};

export async function readListFile(path: string, options: ListOptions): Promise<ListReading> {
  const bytes = bytesOfList(path);
  return bytes instanceof Uint8Array ? readPuzzleList(bytes, options) : bytes;
}

/** Reads a file or a pipe, and never takes in more than one byte past the limit. */
function bytesOfList(path: string): Uint8Array | Unreadable {
  try {
    return firstBytes(path, LIST_LIMITS.bytes + 1);
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    return unreadable(CAUSES[String(error.code)] ?? error.message);
  }
}

function firstBytes(path: string, most: number): Uint8Array {
  const file = openSync(path, 'r');
  try {
    const bytes = new Uint8Array(most);
    let length = 0;
    let added: number;
    do {
      added = readSync(file, bytes, length, most - length, null);
      length += added;
    } while (added > 0 && length < most);
    return bytes.subarray(0, length);
  } finally {
    closeSync(file);
  }
}
