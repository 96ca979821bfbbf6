import { chardet } from 'jschardet';
import { LIST_LIMITS } from './options.ts';

const UNICODE = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'];

export interface Decoded {
  /** A byte that the encoding has no character for is U+FFFD. */
  readonly text: string;
  readonly encoding: string;
}

/** A file's text. `codePages` are those that it may be in besides Unicode. */
export function textOf(bytes: Uint8Array, codePages: readonly string[] = []): Decoded {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: [...UNICODE, ...codePages],
    noMatchEncoding: 'utf-8',
    maxBytes: LIST_LIMITS.bytes,
  });
  return decodedAs(bytes, labelOf(encoding ?? 'utf-8', bytes));
}

/** What `TextDecoder` calls it. The detector's "UTF-16" is either byte order, as its mark says. */
function labelOf(encoding: string, bytes: Uint8Array): string {
  const label = encoding
    .toLowerCase()
    .replace(/-sig$/, '')
    .replace(/^utf-16-/, 'utf-16')
    .replace('macroman', 'macintosh');
  return label === 'utf-16' && bytes[0] === 0xfe ? 'utf-16be' : label;
}

/** Throws if `TextDecoder` does not know the label. */
export function decodedAs(bytes: Uint8Array, label: string): Decoded {
  const decoder = new TextDecoder(label);
  // Unless it streams, Node 20 takes Windows-1252 for Latin-1, and so loses curly quotes, dashes and Œ.
  return { text: decoder.decode(bytes, { stream: true }) + decoder.decode(), encoding: decoder.encoding };
}
