import type { Language } from '../../domain/text/alphabets.ts';
import type { OwnAlphabet } from '../../domain/text/own-alphabet.ts';

export const SEPARATORS = [
  'tab',
  'pipe',
  'semicolon',
  'comma',
  'colon',
  'dash',
  'hyphen',
  'equals',
  'brackets',
  'symbol',
  'question',
  'any',
  'space',
  'none',
] as const;
export type Separator = (typeof SEPARATORS)[number];

export const LAYOUTS = ['rows', 'cells', 'wrapped', 'stacked', 'blocks', 'category-rows', 'category-columns'] as const;
export type Layout = (typeof LAYOUTS)[number];

export const COLUMNS = ['answer', 'category', 'clue', 'also', 'skip'] as const;
export type Column = (typeof COLUMNS)[number];

/** Only `language` is needed: the reader works out whatever else is left out, or asks. */
export interface ListOptions {
  readonly language: Language;
  /** A host's own letters, in place of the language's. */
  readonly alphabet?: OwnAlphabet | undefined;
  /** A label that `TextDecoder` knows, such as `windows-1250`. */
  readonly encoding?: string;
  /** What divides a line into cells. */
  readonly separator?: Separator;
  /** How the cells make puzzles. */
  readonly layout?: Layout;
  /** What each column holds, from the left. */
  readonly columns?: readonly Column[];
  /** The line where the list begins, counted from 1. */
  readonly fromLine?: number;
  /** A workbook's sheet by name, or `all`. */
  readonly sheet?: string;
}

/** `bytes` also bounds a workbook once unpacked. `parts` are cells, or values in JSON. */
export const LIST_LIMITS = {
  bytes: 10 * 1024 * 1024,
  puzzles: 100_000,
  parts: 1_200_000,
  yamlBytes: 1024 * 1024,
} as const;
