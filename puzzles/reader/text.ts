import { profiles } from './columns.ts';
import { type Outcome, tooManyOr, withNotes } from './draft.ts';
import { findHeader } from './header.ts';
import { guessLabelled, guessQuestions } from './labelled.ts';
import { MOST_LINES, withoutMarkers, withoutPartsOfSpeech } from './lines.ts';
import type { ListOptions, Separator } from './options.ts';
import { readPlainList } from './plain-list.ts';
import { clean, isDivided, lineOf, listedLine, type Row } from './rows.ts';
import { chooseSeparator } from './separator.ts';
import { guessSeries, oneNumberALine } from './series.ts';
import { splitRows } from './split.ts';
import { readTable } from './table.ts';
import { tuplesAsCsv } from './tuples.ts';

const DIVIDED_BY: Readonly<Record<Exclude<Separator, 'none'>, string>> = {
  tab: 'tabs',
  pipe: '"|"',
  semicolon: 'semicolons',
  comma: 'commas',
  colon: 'colons',
  dash: 'dashes',
  hyphen: 'the first hyphen',
  equals: '"="',
  brackets: 'brackets',
  symbol: 'a symbol',
  space: 'spaces',
};

/** Reads the lines of a text, or the cells of a single column. */
export function readLines(all: readonly Row[], options: ListOptions): Outcome {
  if (all.length > MOST_LINES) return tooManyOr(MOST_LINES, 'lines');
  const csv = options.separator ? undefined : tuplesAsCsv(all);
  if (csv && 'kind' in csv) return csv;
  if (csv)
    return withNotes(
      ['Lines are quoted items, as a program writes them.'],
      readLines(csv, { ...options, separator: 'comma' }),
    );
  // Excel's own first line, "sep=;", is no part of the list.
  const lines = all.filter((row, at) => at > 0 || !/^"?sep=.?"?[,;\s]*$/i.test(row.text));
  const { rows, notes } = withoutMarkers(options.separator ? lines : oneNumberALine(lines));
  const plain = options.separator === 'none' ? { rows, notes: [] } : withoutPartsOfSpeech(rows);
  return withNotes([...notes, ...plain.notes], readUnmarked(plain.rows, options));
}

function readUnmarked(lines: readonly Row[], options: ListOptions): Outcome {
  const { layout, columns } = options;
  const guessed =
    options.separator || layout || columns
      ? undefined
      : (guessLabelled(lines) ?? guessQuestions(lines) ?? guessSeries(lines));
  if (guessed) return guessed;
  if (layout === 'stacked' || layout === 'blocks') return readPlainList(lines, options);
  const { separator, sure } = chooseSeparator(lines, options);
  if (separator === 'none' || (separator === 'space' && layout === 'cells')) return readPlainList(lines, options);
  const rows = splitRows(lines, separator);
  const table = sure ? readCells(rows, options, separator) : readTable(rows, options, separator);
  if (!sure && !hasCategories(table)) return readPlainList(lines, options);
  return withNotes([`Lines are divided by ${DIVIDED_BY[separator]}.`], table);
}

/** Punctuation makes columns only where it gives nearly every answer a category. */
function hasCategories(table: Outcome): boolean {
  return (
    table.kind === 'draft' &&
    table.entries.filter((each) => each.answer && each.category).length >= Math.max(3, table.entries.length * 0.6)
  );
}

/** Reads rows of cells. Where only one column holds text, its cells are read as lines. */
export function readCells(rows: readonly Row[], options: ListOptions, separator?: Separator): Outcome {
  const plain = options.columns === undefined && (options.layout === undefined || separator === undefined);
  if (!plain || findHeader(rows)) return readTable(rows, options, separator);
  const divided = rows.filter(isDivided);
  const width = divided.reduce((most, row) => Math.max(most, row.cells.length), 0);
  const [only, other] = profiles(divided, width);
  if (
    other !== undefined ||
    (divided.length > 0 && (only === undefined || (separator === 'comma' && divided.length < rows.length * 0.8)))
  )
    return readTable(rows, options, separator);
  // Word puts a tab after each number of a numbered list.
  const isNumbered = (row: Row): boolean => /^\(?\d+[.)]$/.test(clean(row.cells.find(clean)));
  const lines = rows.map((row) =>
    only && isDivided(row)
      ? (isNumbered(row) ? listedLine : lineOf)(row, row.cells[only.at] ?? '')
      : lineOf(row, row.cells.find(clean) ?? ''),
  );
  const notes = only ? [`Only column ${only.at + 1} holds text.`] : [];
  return withNotes(notes, separator ? readPlainList(lines, options) : readLines(lines, options));
}
