// Every format becomes a grid of cells, which holds all of the file's text.
import { t } from '../../languages/t.ts';
import type { ListOptions, Separator } from './options.ts';
import type { WrittenIn } from './reading.ts';

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  /** The row as it stands in the file. */
  readonly text: string;
  /** Each cell's line, where they differ. */
  readonly lines?: readonly number[];
  /** The category of the heading that it stands under. */
  readonly heading?: string | undefined;
  readonly followsGap?: boolean | undefined;
  /** Why the row is no part of the list, as a sentence. */
  readonly aside?: string | undefined;
}

export interface Grid {
  readonly rows: readonly Row[];
  /** The columns' names, where the format gives them outside its rows. */
  readonly names?: readonly string[] | undefined;
  readonly separator?: Separator;
  /** Bullets or numbers have settled which lines are the list. */
  readonly isMarked?: boolean;
  /** Its cells are just what their author meant, however much they look like markup or a wrong encoding. */
  readonly isExact?: boolean;
}

/** A file that is ready to be divided into cells. */
export interface Opened {
  /** What may divide its lines, the likeliest first. Empty where the format has cells of its own. */
  readonly separators: readonly Separator[];
  readonly gridBy: (settings: Pick<ListOptions, 'separator' | 'layout'> & { readonly width?: number }) => Grid;
  readonly notes: readonly string[];
  readonly sheets?: readonly string[];
  /** The sheet that is read, or `all`. */
  readonly sheet?: string;
  /** Nothing says which of several sheets is meant. */
  readonly isSheetInDoubt?: boolean;
  readonly writtenIn?: WrittenIn | undefined;
}

export const MOST_COLUMNS = 60;
export const HEADING = t('Read as a heading, which gives the category.');

export function openedAs(grid: Grid, ...notes: string[]): Opened {
  return { separators: [], gridBy: () => grid, notes };
}

export function filled({ cells }: Row): string[] {
  return cells.map((cell) => cell.trim()).filter(Boolean);
}

export function widthOf({ cells }: Row): number {
  return cells.findLastIndex((cell) => cell.trim() !== '') + 1;
}

export function bodyOf(rows: readonly Row[]): Row[] {
  return rows.filter(({ aside }) => aside === undefined);
}

export function startingAt(rows: readonly Row[], first: number | undefined): readonly Row[] {
  return rows.map((row) =>
    row.line < (first ?? 0) ? { ...row, aside: row.aside ?? t('Read as standing above the list.') } : row,
  );
}

/** The start of a list is enough to propose a reading by. */
export function sampleOf<Item>(items: readonly Item[]): Item[] {
  return items.slice(0, 400);
}

export function most<Item>(items: readonly Item[], passes: (item: Item, at: number) => unknown): boolean {
  const sample = sampleOf(items);
  return sample.filter(passes).length * 2 > sample.length;
}

/** Whether half of the rows pass. A few titles above the first that does are not counted. */
export function areUsual(rows: readonly Row[], passes: (row: Row) => boolean): boolean {
  const [count, first] = [rows.filter(passes).length, rows.findIndex(passes)];
  return count > 0 && count * 2 >= rows.length - (first <= count ? first : 0);
}

export function wordCount(text: string): number {
  return text.slice(0, 400).match(/\S+/g)?.length ?? 0;
}

export interface Field {
  readonly name: string;
  readonly text: string;
  readonly line: number;
}

export interface NamedRow extends Pick<Row, 'line' | 'heading' | 'aside'> {
  readonly fields: readonly Field[];
}

/** Fields of one name make a column. A row that is set aside is not lined up with the others. */
export function gridOfNamed(named: readonly NamedRow[]): Grid {
  const names: string[] = [];
  const rows = named.map(({ fields, ...row }): Row => {
    const [cells, lines]: [string[], number[]] = [[], []];
    for (const { name, text, line } of fields) {
      let at = row.aside ? cells.length : names.findIndex((each, place) => each === name && !(place in cells));
      if (at < 0) at = names.length < MOST_COLUMNS ? names.push(name) - 1 : Math.max(cells.length, MOST_COLUMNS);
      [cells[at], lines[at]] = [text, line];
    }
    const text = fields.map((field) => field.text).join(', ');
    return { ...row, text, lines, cells: Array.from(cells, (cell) => cell ?? '') };
  });
  return { rows: rows.filter((row) => widthOf(row) > 0), names };
}
