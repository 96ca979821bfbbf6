import type { Column } from './options.ts';
import { commonest, isDivided, type Row, share } from './rows.ts';

/** How many cells a row has, up to its last filled one. */
function extent({ cells }: Row): number {
  return cells.findLastIndex((cell) => cell.trim() !== '') + 1;
}

/** Whether the cell at this place carries on a sentence or a number that an unquoted comma cut. */
function carriesOn(cells: readonly string[], at: number): boolean {
  const cell = cells[at] ?? '';
  return (
    at > 0 && (/^ +\S/.test(cell) || (/^\d{3}(?: |$)/.test(cell) && /(?:^| )\$?\d{1,3}$/.test(cells[at - 1] ?? '')))
  );
}

export interface Grid {
  readonly width: number;
  /** Whether a space follows the separator throughout, so that it tells nothing. */
  readonly spaced: boolean;
  /** How many cells the file gives a row, empty ones included. */
  readonly slots: number;
}

export function gridOf(rows: readonly Row[], header: Row | undefined, mark: string | undefined): Grid {
  const divided = rows.filter(isDivided);
  const slots = commonest((header ? [header] : divided).map((row) => row.cells.length));
  const least = header ? extent(header) : 1;
  if (mark === undefined)
    return { width: rows.reduce((most, row) => Math.max(most, extent(row)), least), spaced: false, slots };
  const spaced = share(divided, (row) => row.cells.slice(1, extent(row)).every((cell) => cell.startsWith(' '))) > 0.5;
  if (spaced) return { width: header ? least : Math.max(1, commonest(divided.map(extent))), spaced, slots };
  const counts = divided.map(
    (row) => row.cells.slice(0, extent(row)).filter((cell, at) => at === 0 || !/^ +\S/.test(cell)).length,
  );
  // A column counts if a quarter of the rows reach it.
  const usual = counts.sort((a, b) => b - a)[Math.floor(counts.length / 4)] ?? 1;
  return { width: Math.max(least, usual), spaced, slots };
}

/** Joins up the cells that an unquoted separator cut apart, as far as the row has too many. */
export function mended(row: Row, { width, spaced }: Grid, mark: string): Row {
  let surplus = extent(row) - width;
  if (surplus <= 0 || spaced || surplus > 50) return row;
  const cells = row.cells.slice(0, extent(row));
  for (let at = cells.length - 1; at > 0 && surplus > 0; at--) {
    if (!carriesOn(cells, at)) continue;
    cells.splice(at - 1, 2, `${cells[at - 1]}${mark}${cells[at]}`);
    surplus--;
  }
  return { ...row, cells };
}

/** A row's cells, one a column; or nothing if there is no telling where its extra ones belong. */
export function fitted(row: Row, grid: Grid, columns: readonly Column[], mark: string): readonly string[] | undefined {
  const { cells } = row;
  if (extent(row) <= grid.width || cells.length <= grid.slots) return cells;
  const last = grid.width - 1;
  const runsOn = grid.spaced && (columns[last] === 'answer' || columns[last] === 'clue');
  return runsOn ? [...cells.slice(0, last), cells.slice(last, extent(row)).join(mark)] : undefined;
}
