import { columnsOf, guessColumns, isCategories, type Profile, profiles } from './columns.ts';
import { draft, type Entry, excerpt, type Outcome, type Question, question, TOO_MANY, withNotes } from './draft.ts';
import { withoutFooters } from './footers.ts';
import { findHeader, namedColumns } from './header.ts';
import { withoutHeadings } from './headings.ts';
import { categoryColumns, categoryRows, everyCell, wholeRows } from './layouts.ts';
import { type Column, LIST_LIMITS, type ListOptions, type Separator } from './options.ts';
import { fitted, type Grid, gridOf, mended } from './overflow.ts';
import { clean, hasLetter, isDivided, type Noted, noteOn, type Row } from './rows.ts';
import { otherShape, whichColumn } from './table-shapes.ts';
import { belowTableTitles } from './titles.ts';
import { isStockCategory } from './vocabulary.ts';
import { describeColumns, sentence } from './ways.ts';

/** The separators that people also write inside a cell without quoting it. */
const MARKS: Partial<Record<Separator, string>> = { comma: ',', semicolon: ';' };

/** Reads rows of cells: those of a sheet, or those that `separator` made of lines. */
export function readTable(all: readonly Row[], options: ListOptions, separator?: Separator): Outcome {
  const { layout } = options;
  const header = layout === 'category-columns' ? undefined : findHeader(all);
  const below = header ? belowHeader(all, header) : { rows: all, notes: [] };
  const body = layout === 'rows' ? { rows: below.rows, notes: [] } : withoutFooters(below.rows);
  const headed = withoutHeadings(body.rows);
  const { rows, notes } =
    header || layout === 'wrapped' || options.fromLine ? { ...headed, notes: [] } : belowTableTitles(headed.rows);
  const noted = (outcome: Outcome): Outcome =>
    withNotes([...below.notes, ...headed.notes, ...notes, ...body.notes], outcome);
  switch (layout) {
    case 'cells':
      return noted(everyCell(rows));
    case 'wrapped':
      return noted(wholeRows(rows));
    case 'category-rows':
      return noted(categoryRows(rows));
    case 'category-columns':
      return noted(categoryColumns(rows));
    default:
      return noted(readColumns(rows, header, options, separator));
  }
}

function belowHeader(rows: readonly Row[], header: Row): Noted {
  const at = rows.indexOf(header);
  return {
    rows: rows.slice(at + 1).filter((row) => row.text !== header.text),
    notes: [...noteOn(rows.slice(0, at), 'a title'), ...noteOn([header], 'the header')],
  };
}

function readColumns(
  raw: readonly Row[],
  header: Row | undefined,
  options: ListOptions,
  separator?: Separator,
): Outcome {
  // However a table is read, each row of several cells gives a puzzle, unless the first turns out to be a header.
  const surplus = raw.filter(isDivided).length - LIST_LIMITS.puzzles;
  if (surplus > 1) return TOO_MANY;
  const mark = separator && MARKS[separator];
  const grid = gridOf(raw, header, mark);
  const rows = mark === undefined ? raw : raw.map((row) => mended(row, grid, mark));
  const texts = profiles(rows, grid.width);
  const unasked = header === undefined && options.columns === undefined && options.layout === undefined;
  const shape = unasked ? otherShape(rows, texts, separator) : undefined;
  if (shape) return shape;
  const columns = options.columns ?? (header ? headerColumns(header, texts) : guessColumns(texts, separator));
  if (columns === undefined && surplus > 0) return TOO_MANY;
  if (columns === undefined) return rows.length === 0 ? draft([]) : whichColumn(rows, texts, separator);
  const [top, next] = rows;
  if (!header && !options.fromLine && top && next && standsOut(top, rows.slice(1), texts))
    return isItAHeader(top, next);
  const entries = rows.map((row) => entryOf(row, grid, columns, mark));
  return draft(entries, `${sentence(describeColumns(columns))}.`);
}

/** The header's word, where it names the answer or leaves only one column for it. */
function headerColumns(header: Row, texts: readonly Profile[]): Column[] | undefined {
  const named = namedColumns(header.cells, (at) => texts.some((each) => each.at === at));
  if (named.includes('answer')) return named.map((column) => column ?? 'skip');
  // An answer column that nobody filled in is still the answer column.
  const empty = namedColumns(header.cells, () => true).indexOf('answer');
  if (empty >= 0) return columnsOf({ answer: { at: empty } });
  const [category, clue] = ['category', 'clue'].map((column) => texts.find(({ at }) => named[at] === column));
  if (!category && !clue) return guessColumns(texts);
  const others = texts.filter((each) => each !== category && each !== clue);
  const unnamed = others.filter(({ at }) => named[at] === undefined);
  const left = unnamed.length > 0 ? unnamed : others;
  const varied = left.length > 1 ? left.filter((each) => !isCategories(each)) : left;
  return varied.length === 1 ? columnsOf({ answer: varied[0], category, clue }) : undefined;
}

/** A header in unknown words shows as the only category used just once. */
function standsOut(top: Row, rest: readonly Row[], texts: readonly Profile[]): boolean {
  return top.cells.slice(0, 60).some((raw, at) => {
    const cell = clean(raw);
    const below = rest.map((row) => clean(row.cells[at]));
    if (!hasLetter(cell) || below.length < 3) return false;
    const isCategory = texts.some((each) => each.at === at && each.distinct <= 0.25);
    if (!isCategory || isStockCategory(cell) || below.includes(cell)) return false;
    const counts = new Map<string, number>();
    for (const each of below) counts.set(each, (counts.get(each) ?? 0) + 1);
    return [...counts.values()].every((count) => count > 1);
  });
}

function isItAHeader(top: Row, next: Row): Question {
  return question(`Line ${top.line}, "${excerpt(top.text)}", may name the columns or be a puzzle.`, [
    { label: 'It names the columns', options: { fromLine: next.line } },
    { label: 'It is a puzzle', options: { fromLine: top.line } },
  ]);
}

function entryOf(row: Row, grid: Grid, columns: readonly Column[], mark: string | undefined): Entry {
  const { line, text } = row;
  const cells = mark === undefined ? row.cells : fitted(row, grid, columns, mark);
  if (cells === undefined) {
    return {
      line,
      text,
      answer: '',
      fault: `The row has more cells than the others. Put quotes around a cell that holds "${mark}".`,
    };
  }
  const cell = (column: Column): string => clean(cells[columns.indexOf(column)]);
  return { line, text, answer: cell('answer'), category: cell('category') || row.section, clue: cell('clue') };
}
