import { isCategories, type Profile } from './columns.ts';
import { excerpt, type Outcome, type Question, question } from './draft.ts';
import { categoryColumns, categoryRows, everyCell } from './layouts.ts';
import type { Separator } from './options.ts';
import { filled, isDivided, type Row, share, wordCount } from './rows.ts';
import { isStockCategory } from './vocabulary.ts';
import { CATEGORY_COLUMNS, CATEGORY_ROWS, columnWays, EVERY_CELL, WHOLE_LINES, WRAPPED } from './ways.ts';

/** Finds the tables with no header in which a row is not one puzzle. */
export function otherShape(
  rows: readonly Row[],
  texts: readonly Profile[],
  separator?: Separator,
): Outcome | undefined {
  const [top, second] = rows;
  const [left, ...others] = texts;
  if (top === undefined || left === undefined) return undefined;
  const cells = filled(top);
  if (second === undefined) {
    const isList = cells.length > 8 || (cells.length > 3 && cells.every((cell) => wordCount(cell) <= 2));
    return isList ? everyCell(rows) : undefined;
  }
  const hasStockColumn = rows.length > 2 && texts.some((each) => each.stock >= 0.6);
  if (cells.length > 1 && cells.every(isStockCategory) && !hasStockColumn) return categoryColumns(rows);

  const namesRows = left.distinct === 1 && left.stock >= 0.6;
  const isSeries = (row: Row): boolean => /^[^,]{1,30}(?:,[^,]{1,30}){2}/.test(row.cells[1] ?? '');
  if (others.length === 1 && left.distinct === 1 && separator !== 'comma' && share(rows, isSeries) >= 0.6) {
    const ways = [CATEGORY_ROWS, ...columnWays(texts)];
    return namesRows
      ? categoryRows(rows)
      : question('Each line has a name, then several things with commas between them.', ways);
  }
  if (others.length < 2 || !others.every((each) => each.short >= 0.8 && (each.count < 3 || !isCategories(each))))
    return undefined;
  if (namesRows) return others.length > 3 ? categoryRows(rows) : undefined;
  const rowASection = rows.every((row, at) => row.section !== undefined && row.section !== rows[at - 1]?.section);
  const isGrid = others.length >= 5 && left.small >= 0.8 && left.stock < 0.3 && share(cells, isStockCategory) < 0.3;
  return rowASection || isGrid ? everyCell(rows) : undefined;
}

export function whichColumn(rows: readonly Row[], texts: readonly Profile[], separator?: Separator): Question {
  const ragged = texts.some((each) => each.filled < 0.95);
  const wide = texts.length > 2 || ragged;
  const ways = [
    ...(separator && ragged ? [WRAPPED] : []),
    ...columnWays(texts),
    EVERY_CELL,
    ...(wide ? [CATEGORY_ROWS] : []),
    ...((rows.length > 2 && !ragged) || !separator ? [CATEGORY_COLUMNS] : []),
    ...(separator ? [WHOLE_LINES] : []),
  ];
  const example = rows.find(isDivided) ?? rows[0];
  const where = `Line ${example?.line} is "${excerpt(example?.text ?? '')}"`;
  return question(`${where}, and nothing in the file tells which part of it is the answer.`, ways);
}
