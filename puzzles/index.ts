// `fairwheel/puzzles`: the reader of people's lists. What the manual shows of it is kept in later releases.

import * as v from 'valibot';
import { LANGUAGES, type Language } from '../domain/text/alphabets.ts';
import type { OwnAlphabet } from '../domain/text/own-alphabet.ts';
import type { Puzzle } from '../domain/text/puzzle.ts';
import { COLUMNS, LAYOUTS, type ListOptions as ReaderOptions, SEPARATORS } from './reader/options.ts';
import { readPuzzleList } from './reader/read.ts';
import { readDecoded } from './reader/read-decoded.ts';
import type { Doubt, ListReading, SkippedRow, Unreadable } from './reader/reading.ts';

export type { Puzzle };

/** The language is the one that the file names, or else English. The reader works out the rest, or asks. */
export type ListOptions = Partial<ReaderOptions>;

interface Read {
  readonly kind: 'read';
  /** These three are as a request that creates a game takes them. A list has a language or an alphabet, never both. */
  readonly puzzles: Puzzle[];
  readonly language?: Language;
  readonly alphabet?: OwnAlphabet;
  readonly skipped: readonly Omit<SkippedRow, 'puzzle'>[];
  /** Sentences that say how the file was read. */
  readonly notes: readonly string[];
}

export type Reading = Read | Doubt | Unreadable;

const listOptions = v.partial(
  v.strictObject({
    language: v.picklist(LANGUAGES),
    alphabet: v.object({ letters: v.string(), vowels: v.string() }),
    encoding: v.string(),
    separator: v.picklist(SEPARATORS),
    layout: v.picklist(LAYOUTS),
    columns: v.array(v.picklist(COLUMNS)),
    fromLine: v.pipe(v.number(), v.integer(), v.minValue(1)),
    sheet: v.string(),
  }),
);

const FILE_NAME = /^.*\.(?:csv|tsv|txt|json|ya?ml|xlsx)$/i;

/** Reads a list of puzzles from a file's bytes, or from text. Whatever is wrong with the list is returned, not thrown. */
export async function readList(list: Uint8Array | ArrayBuffer | string, options: ListOptions = {}): Promise<Reading> {
  const [issue] = v.safeParse(listOptions, options).issues ?? [];
  if (issue) throw new TypeError(`The option "${v.getDotPath(issue) ?? ''}" cannot be used. ${issue.message}.`);
  const read = readerOf(list);
  const first: ReaderOptions = { ...options, language: options.language ?? 'en' };
  const reading = await read(first);
  const own = options.language === undefined && options.alphabet === undefined && reading.writtenIn;
  return own ? shown(await read({ ...first, ...own }), { ...first, ...own }) : shown(reading, first);
}

function readerOf(list: unknown): (options: ReaderOptions) => Promise<ListReading> {
  if (typeof list === 'string' && FILE_NAME.test(list))
    return async () => ({ kind: 'unreadable', message: 'That is the name of a file. Give what the file holds.' });
  if (typeof list === 'string') return (options) => readDecoded({ text: list }, options);
  if (list instanceof Uint8Array) return (options) => readPuzzleList(list, options);
  if (list instanceof ArrayBuffer) return readerOf(new Uint8Array(list));
  throw new TypeError('Expected text, a Uint8Array or an ArrayBuffer. For a File, pass await file.arrayBuffer().');
}

/** Leaves out what only the page's editor needs. */
function shown(reading: ListReading, { language, alphabet }: ReaderOptions): Reading {
  switch (reading.kind) {
    case 'read':
      return {
        kind: 'read',
        puzzles: reading.puzzles.map(({ line: _, ...puzzle }) => puzzle),
        ...(alphabet ? { alphabet } : { language }),
        skipped: reading.skipped.map(({ puzzle: _, ...row }) => row),
        notes: reading.notes,
      };
    case 'doubt':
      return { kind: 'doubt', message: reading.message, choices: reading.choices };
    case 'unreadable':
      return { kind: 'unreadable', message: reading.message };
  }
}
