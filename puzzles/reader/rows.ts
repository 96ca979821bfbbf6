import { excerpt } from './draft.ts';

/** A line of text or a row of a sheet. Blank ones are never kept. */
export interface Row {
  readonly line: number;
  readonly text: string;
  /** As the file has them, surrounding spaces included. A line that has not been divided has one. */
  readonly cells: readonly string[];
  /** Whether a blank line or a ruled one stands above. */
  readonly gap: boolean;
  /** Whether a bullet or a number was taken off its start. */
  readonly listed?: boolean | undefined;
  /** The heading that it stands under. */
  readonly section?: string | undefined;
}

/** Rows, and what was done to get them. */
export interface Noted {
  readonly rows: readonly Row[];
  readonly notes: readonly string[];
}

/** The row with other cells. Its fields are spelt out, since spreading them takes many times as long. */
export function withCells(row: Row, cells: readonly string[], text = row.text): Row {
  return { line: row.line, text, cells, gap: row.gap, listed: row.listed, section: row.section };
}

export function lineOf(row: Row, text: string): Row {
  return withCells(row, [text], text);
}

export function listedLine({ line, gap, section }: Row, text: string): Row {
  return { line, text, cells: [text], gap, listed: true, section };
}

export function inSection({ line, text, cells, gap, listed }: Row, section: string): Row {
  return { line, text, cells, gap, listed, section };
}

/** A cell's text, without the spaces, quotes or Markdown bold around it. */
export function clean(cell: string | undefined): string {
  const text = (cell ?? '').trim();
  const first = text.charAt(0);
  if (text.length > 1000 || (first !== '"' && first !== '“' && first !== '*')) return text;
  const inner = /^(?:"((?:[^"]|"")*)"|“([^“”]*)”|\*\*([^*]+)\*\*)$/.exec(text);
  return (inner?.[1]?.replaceAll('""', '"') ?? inner?.[2] ?? inner?.[3] ?? text).trim();
}

export function filled(row: Row): string[] {
  return row.cells.map(clean).filter((cell) => cell !== '');
}

export function isDivided(row: Row): boolean {
  if (row.cells.length < 2) return false;
  let count = 0;
  return row.cells.some((cell) => clean(cell) !== '' && ++count > 1);
}

/** All that an undivided row says. */
export function wholeText(row: Row): string {
  return row.cells.length === 1 ? clean(row.cells[0]) : filled(row).join(' ');
}

/** How many rows stand above a gap near the top, where titles end; 0 if there is none. */
export function firstGap(rows: readonly Row[]): number {
  return rows.slice(1, 5).findIndex((row) => row.gap) + 1;
}

export function hasLetter(text: string): boolean {
  return /\p{L}/u.test(text);
}

export function wordCount(text: string): number {
  return text.split(/\s+/).length;
}

export function hasCapital(text: string): boolean {
  return /^\p{Lu}/u.test(text);
}

export function isCapitals(text: string): boolean {
  return /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);
}

/** The fraction of items that pass a test; 0 of none. */
export function share<T>(items: readonly T[], test: (item: T, index: number) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

/** The commonest number, and the smallest of those that tie. */
export function commonest(numbers: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || a - b)[0]?.[0] ?? 0;
}

/** A note on rows that hold no puzzle, or none if there are no such rows. */
export function noteOn(rows: readonly Row[], what: string): string[] {
  const named = rows.slice(0, 5).map((row) => `line ${row.line} "${excerpt(row.text, 40)}"`);
  const more = rows.length > named.length ? ` and ${rows.length - named.length} more` : '';
  return rows.length === 0 ? [] : [`Read as ${what}: ${named.join(', ')}${more}.`];
}
