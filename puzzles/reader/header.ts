// A row that names the columns.
import { t } from '../../languages/t.ts';
import { unguarded } from './download-format.ts';
import { bodyOf, filled, type Grid, most, type Row, startingAt, widthOf } from './grid.ts';
import type { Column } from './options.ts';
import { headerName, isStockCategory } from './vocabulary.ts';

const OPTION = /^(?:(?:answer|option|choice)\s*#?(?:[1-6]|[a-f])\b|[a-f]$)/i;
const CORRECT = /^(?:correct|right answer|solution|key$|answer$)/i;
/** Only titles stand above a header, and templates have several lines of them. */
const LAST_PLACE = 15;

export interface Header {
  readonly row: Row;
  readonly columns: readonly Column[];
  /** In a quiz sheet, the columns of the choices. The answer's column says which is right. */
  readonly choices?: readonly number[];
}

export interface Table extends Grid {
  readonly header?: Header | undefined;
}

/** A row near the top that can be nothing else: two of its names are known, or one and the rest stand over numbers. */
export function headerOf({ rows }: Grid): Header | undefined {
  const top = bodyOf(rows.slice(0, LAST_PLACE * 4)).slice(0, LAST_PLACE);
  const widest = Math.max(2, ...top.map((row) => filled(row).length));
  const quiz = top.map(quizHeader).find(Boolean);
  if (quiz) return quiz;
  for (const [at, row] of top.entries()) {
    const [cells, below] = [filled(row), top.slice(at + 1)];
    const known = cells.filter(headerName);
    const isOverNumbers = (cell: string, place: number): boolean =>
      below.length > 0 && /\p{L}|#/u.test(cell) && below.every((other) => !/\p{L}/u.test(other.cells[place] ?? ''));
    const isNamed = (cell: string, place: number): boolean =>
      !cell.trim() || Boolean(headerName(cell.trim())) || isOverNumbers(cell, place);
    // "Phrase,Title" names columns, unless more such categories stand below it.
    const isOfCategories = known.every(isStockCategory) && most(below, (other) => filled(other).some(isStockCategory));
    const isSure = new Set(known).size > 1 || (known.length === 1 && cells.length > 1 && row.cells.every(isNamed));
    if (isSure && !isOfCategories) return { row, columns: columnsNamed(row.cells) };
    // The first row that is as wide as the table is its header, or it has none.
    if (cells.length >= widest) break;
  }
  return undefined;
}

/** Sets aside what stands above the list: the header and its titles, or else lone cells that a gap parts from a table. */
export function tableOf(grid: Grid, fromLine: number | undefined): Table {
  const rows = startingAt(grid.rows, fromLine);
  if (grid.names) return { ...grid, rows };
  const header = headerOf({ rows: bodyOf(rows) });
  if (header === undefined) {
    const top = fromLine === undefined ? bodyOf(rows.slice(0, LAST_PLACE)) : [];
    const first = top.findIndex((row) => filled(row).length > 1);
    const isTable = top.slice(first).every((row) => filled(row).length > 1);
    return { ...grid, rows: isTable && top[first]?.followsGap ? titled(rows, top[first]) : rows };
  }
  const names = header.row.cells.map((cell) => cell.trim());
  // A download that has been rearranged still tells by its header what its apostrophes are.
  const isGuarded = !grid.isExact && ['answer', 'also', 'language'].every((name) => names.includes(name));
  const hasSections = rows.some(({ heading }) => heading !== undefined && heading !== header.row.heading);
  const marked = titled(rows, header.row).map((row, at): Row => {
    const heading = hasSections || grid.separator === 'pipe' ? row.heading : undefined;
    // Each table of a Markdown file has a header of its own, above a rule.
    const isAgain =
      /^\|[ :]*-/.test(rows[at + 1]?.text ?? '') && String(columnsNamed(row.cells)) === String(header.columns);
    if (row.text === header.row.text || isAgain) return { ...row, aside: t('Read as the header.') };
    // A template numbers its empty rows.
    if (header.choices && !row.aside && filled(row).length <= 2)
      return { ...row, aside: t('Read as an empty row of the template.') };
    return { ...row, heading, cells: isGuarded ? row.cells.map(unguarded) : row.cells };
  });
  return { ...grid, rows: marked, header, names: names.slice(0, widthOf(header.row)) };
}

function titled(rows: readonly Row[], first: Row): Row[] {
  return rows.map((row) => (row.line < first.line ? { ...row, aside: row.aside ?? t('Read as a title.') } : row));
}

/** Of several columns that could hold one thing, the best named does. */
export function columnsNamed(cells: readonly string[]): Column[] {
  const names = cells.slice(0, 60).map((cell) => (cell.includes('#') ? undefined : headerName(cell.trim())));
  return names.map((name, at) => {
    const rivals = names.filter(
      (other, place) => name && other?.column === name.column && (other.rank - name.rank || place - at) < 0,
    );
    return name && rivals.length === 0 ? name.column : 'skip';
  });
}

function quizHeader(row: Row): Header | undefined {
  const names = row.cells.slice(0, 40).map((cell) => cell.trim());
  const choices = names.flatMap((name, place) => (OPTION.test(name) ? place : []));
  const correct = names.findIndex((name, place) => CORRECT.test(name) && !choices.includes(place));
  if (choices.length < 2 || correct < 0) return undefined;
  const clue = names.findIndex((name) => /^(?:question|prompt)(?! *(?:#|no\b|number|type))/i.test(name));
  const columns = columnsNamed(names).map((column, place): Column => {
    if (place === correct || place === clue) return place === correct ? 'answer' : 'clue';
    return column === 'category' && !/question/i.test(names[place] ?? '') ? column : 'skip';
  });
  return { row, columns, choices };
}
