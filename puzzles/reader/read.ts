import { t } from '../../languages/t.ts';
import { codePagesFor } from './code-pages.ts';
import { isText } from './formats.ts';
import type { ListOptions } from './options.ts';
import { readDecoded, readTextList } from './read-decoded.ts';
import { type ListReading, type Unreadable, unreadable } from './reading.ts';
import { type Decoded, decodedAs, textOf } from './text-of.ts';

/** Reads a list of puzzles from a file's bytes. It never throws. */
export async function readPuzzleList(bytes: Uint8Array, options: ListOptions): Promise<ListReading> {
  return isText(bytes) ? readTextFile(bytes, options) : readDecoded(bytes, options);
}

export function readTextFile(bytes: Uint8Array, options: ListOptions): ListReading {
  const text = decoded(bytes, options);
  return 'kind' in text ? text : readTextList(text, options);
}

export function decoded(
  bytes: Uint8Array,
  options: Pick<ListOptions, 'language' | 'alphabet' | 'encoding'>,
): Decoded | Unreadable {
  const { encoding } = options;
  try {
    return encoding === undefined ? textOf(bytes, codePagesFor(options)) : decodedAs(bytes, encoding);
  } catch (error) {
    if (error instanceof RangeError && encoding !== undefined)
      return unreadable(t('There is no encoding "{encoding}". Try one such as windows-1250.', { encoding }));
    throw error;
  }
}
