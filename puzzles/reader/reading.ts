import type { Language } from '../../domain/text/alphabets.ts';
import type { Puzzle } from '../../domain/text/puzzle.ts';
import { t } from '../../languages/t.ts';
import { LIST_LIMITS, type ListOptions } from './options.ts';
import type { ShownGrid } from './shown.ts';

/** A puzzle that can be won in the list's language. Its answer is as the host wrote it, not in board form. */
export interface ListedPuzzle {
  readonly answer: string;
  readonly category: string | null;
  readonly clue: string | null;
  readonly also?: readonly string[];
  readonly line: number;
}

export interface SkippedRow {
  readonly line: number;
  readonly text: string;
  /** A `note` is no puzzle at all: a title, a header, a heading or a remark. */
  readonly kind: 'duplicate' | 'unplayable' | 'note';
  readonly reason: string;
  /** Its cells, where it was read as a puzzle. */
  readonly puzzle?: Puzzle;
}

/** A cell of the list that is part of no puzzle. Columns are counted from 1. */
export interface UnusedCell {
  readonly line: number;
  readonly column: number;
  readonly text: string;
  readonly reason: string;
}

/** A list with at least one puzzle. */
export interface ReadList {
  readonly kind: 'read';
  readonly puzzles: readonly ListedPuzzle[];
  readonly skipped: readonly SkippedRow[];
  readonly unused: readonly UnusedCell[];
  /** Sentences that say how the file was read. */
  readonly notes: readonly string[];
}

export interface Choice {
  readonly label: string;
  /** The first few answers that this choice gives. */
  readonly samples: readonly string[];
  /** The options to read the file with again, the earlier ones included. */
  readonly options: ListOptions;
}

/** The file can be read in more than one way. */
export interface Doubt {
  readonly kind: 'doubt';
  readonly message: string;
  readonly choices: readonly Choice[];
}

export interface Unreadable {
  readonly kind: 'unreadable';
  readonly message: string;
}

export type WrittenIn = Pick<ListOptions, 'language' | 'alphabet'>;

export type ListReading = (ReadList | Doubt | Unreadable) & {
  /** Of a doubt, as its first choice reads it. A file that could not be opened has none. */
  readonly grid?: ShownGrid | undefined;
  /** A language that suits the list better than the one that it was read in. */
  readonly likelyLanguage?: Language | undefined;
  /** What the file itself says of its letters, however it was read. */
  readonly writtenIn?: WrittenIn | undefined;
};

export function unreadable(message: string): Unreadable {
  return { kind: 'unreadable', message };
}

const { puzzles, parts } = LIST_LIMITS;
export const TOO_MANY = unreadable(
  t('The list holds more than {puzzles, number} puzzles. Split it into smaller files.', { puzzles }),
);
export const TOO_MANY_PARTS = unreadable(
  t('The list holds more than {puzzles, number} puzzles or {parts, number} cells. Split it into smaller files.', {
    puzzles,
    parts,
  }),
);
export const TOO_LARGE = unreadable(
  t('The file is larger than {megabytes} MB (a workbook counts unpacked). Split it into smaller files.', {
    megabytes: LIST_LIMITS.bytes / 1024 / 1024,
  }),
);
