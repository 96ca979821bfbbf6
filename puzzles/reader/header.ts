import type { Column } from './options.ts';
import { clean, filled, hasLetter, isDivided, type Row, share, wordCount } from './rows.ts';
import { type ColumnName, columnName, headerName, isStockCategory, WEAK_RANK } from './vocabulary.ts';

/** A header is looked for this far down, below titles and instructions. */
const DEPTH = 12;

/** The row that names the columns. */
export function findHeader(rows: readonly Row[]): Row | undefined {
  const top = rows.slice(0, DEPTH).filter((row) => isDivided(row) && row.cells.length <= 300);
  const below = (row: Row): Row[] => rows.slice(rows.indexOf(row) + 1, 200).filter((other) => other.text !== row.text);
  const [first] = top;
  // "Phrase" and "Title" are categories too, and a category turns up again in its column.
  const recurs = (row: Row): boolean => {
    const others = below(row);
    const times = (cell: string, at: number): number => others.filter((other) => other.cells[at] === cell).length;
    return row.cells.some(
      (cell, at) => clean(cell) !== '' && times(cell, at) >= (columnName(cell) && !isStockCategory(cell) ? 3 : 1),
    );
  };
  return (
    top.find((row) => hasKnownNames(row, row === first) && !recurs(row) && !isLikeTheRest(row, below(row))) ??
    (first && (hasOneKnownName(first, below(first)) || headsNumbers(first, below(first))) && !recurs(first)
      ? first
      : undefined)
  );
}

/** Below the first row of cells, names such as "Date" and "Author" are not enough. */
function hasKnownNames(row: Row, isFirst: boolean): boolean {
  const names = filled(row).filter(hasLetter);
  const known = names.filter((name) => columnName(name));
  const useful = known.filter((name) => columnName(name)?.column !== 'skip');
  const namesAnswer = useful.some((name) => columnName(name)?.column === 'answer' && !isStockCategory(name));
  if (useful.length >= 2 && namesAnswer && names.every((name) => wordCount(name) <= 4)) return true;
  return known.length >= Math.max(2, names.length / 2) && (isFirst || useful.length >= 2 || namesAnswer);
}

function hasOneKnownName(row: Row, below: readonly Row[]): boolean {
  const names = filled(row);
  const [column] = names
    .filter((name) => !isStockCategory(name))
    .flatMap((name) => columnName(name)?.column ?? [])
    .filter((each) => each !== 'skip');
  const longest = column === 'category' || names.length > 2 ? 4 : 2;
  return column !== undefined && names.every((name) => wordCount(name) <= longest) && !isLikeTheRest(row, below);
}

/** Whatever its language, a word above a column of numbers is the column's name. */
function headsNumbers(row: Row, below: readonly Row[]): boolean {
  const isNumber = (cell: string | undefined): boolean => /^\d[\d.,]*$/.test(clean(cell));
  const heads = (cell: string, at: number): boolean =>
    !isNumber(cell) && clean(cell) !== '' && below.every((other) => isNumber(other.cells[at]));
  return below.length >= 3 && row.cells.some(heads);
}

/** "puzzle,food" is a puzzle where the cells below "food" are common categories too. */
function isLikeTheRest(row: Row, below: readonly Row[]): boolean {
  const isStock = (other: Row, at: number): boolean => isStockCategory(clean(other.cells[at]));
  return row.cells.some((_, at) => isStock(row, at) && share(below, (other) => isStock(other, at)) >= 0.5);
}

/**
 * What a header says of each column that holds text; `undefined` where it does not say.
 * There is at most one answer, category and clue.
 */
export function namedColumns(
  header: readonly string[],
  hasText: (at: number) => boolean,
  nameOf: typeof columnName = headerName,
): (Column | undefined)[] {
  const names = header.map((cell, at): ColumnName | undefined =>
    hasText(at) ? nameOf(clean(cell)) : { column: 'skip', rank: 0 },
  );
  const best = (column: Column): number =>
    names.reduce(
      (found, name, at) => (name?.column === column && name.rank < (names[found]?.rank ?? WEAK_RANK + 1) ? at : found),
      -1,
    );
  const chosen = { answer: best('answer'), category: best('category'), clue: best('clue'), skip: -1 };
  return names.map((name, at) => name && (chosen[name.column] === at ? name.column : 'skip'));
}
