// A list that Fairwheel wrote. Its header says so, and its cells are then taken as they stand, with no guessing.
import Papa from 'papaparse';
import { LANGUAGES, OWN_LANGUAGE } from '../../domain/text/alphabets.ts';
import { DOWNLOAD_COLUMNS, LANGUAGE_WIDTH, unguarded } from './download-format.ts';
import { type Candidate, type Draft, draft, type Row } from './draft.ts';
import type { WrittenIn } from './reading.ts';

/** A spreadsheet that saves the file again may choose another separator, and quote every cell. */
const HEADER = /^"?answer"?([,;\t])"?category"?\1/;

export function mayBeDownload(text: string): boolean {
  return HEADER.test(text.trimStart());
}

/** Null for any other file, and for one that has been edited out of shape. */
export function readDownload([header, ...rows]: readonly Row[]): Draft | null {
  const [, delimiter] = HEADER.exec(header?.text ?? '') ?? [];
  if (header === undefined || delimiter === undefined) return null;
  const names = cellsIn(header.text, delimiter) ?? [];
  if (names.length < LANGUAGE_WIDTH || names.some((name, at) => name !== DOWNLOAD_COLUMNS[at])) return null;
  const candidates: Candidate[] = [];
  let writtenIn: WrittenIn | undefined;
  for (const { line, text } of rows) {
    const cells = cellsIn(text, delimiter)?.map(unguarded);
    if (cells === undefined || cells.length > names.length) return null;
    const [answer = '', category, clue, also = '', ...writing] = cells;
    const named = writing.length > 0 ? writtenInOf(writing) : undefined;
    if (named === null) return null;
    writtenIn ??= named;
    candidates.push({ line, text, answer, category, clue, also: cellsIn(also, ';') ?? also.split(';') });
  }
  return { ...draft(candidates, 'The file is a list that Fairwheel wrote.'), isExact: true, writtenIn };
}

/** A download that has been rearranged is read as any other table, but its header still tells what its apostrophes are. */
export function withoutGuards(rows: readonly Row[], header: Row | undefined): readonly Row[] {
  const names = header?.cells.map((cell) => cell.trim().toLowerCase()) ?? [];
  const wasDownloaded = ['answer', 'also', 'language'].every((name) => names.includes(name));
  return wasDownloaded ? rows.map((row) => ({ ...row, cells: row.cells.map((cell) => unguarded(cell)) })) : rows;
}

/** Without the empty ones at the end. Null if its quotes are broken. */
function cellsIn(text: string, delimiter: string): string[] | null {
  const {
    data: [cells = []],
    errors,
  } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  return errors.length > 0 ? null : cells.slice(0, cells.findLastIndex((cell) => cell.trim() !== '') + 1);
}

function writtenInOf([code = '', letters = '', vowels = '']: readonly string[]): WrittenIn | null {
  if (code.trim() === OWN_LANGUAGE) return { language: 'en', alphabet: { letters, vowels } };
  const language = LANGUAGES.find((each) => each === code.trim());
  return language ? { language } : null;
}
