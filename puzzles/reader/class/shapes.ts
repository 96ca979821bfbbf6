// What a table with no header could hold, going by the shape of its cells.
import type { Row } from '../grid.ts';
import { hasEmail, peopleIn } from './cell.ts';
import { filledIn, valuesIn } from './header.ts';
import type { ClassColumn } from './reading.ts';

export interface Shapes {
  /** The first row that is neither a title nor a header in words that we do not know. */
  readonly fromLine: number;
  /** The likeliest first. */
  readonly readings: readonly (readonly ClassColumn[])[];
  /** There is nothing but a column of names, their emails and perhaps the rows' numbers. */
  readonly isPlain: boolean;
}

const hasData = (cell: string): boolean => hasEmail(cell) || /\d/.test(cell);
/** Unlike a mark or a date. */
const isLikeId = (cell: string): boolean => /^(?:\p{L}+[-_.]?\d+|\d{3,}(?:-\w+)?)\p{L}*$/u.test(cell);

export function shapesOf(rows: readonly Row[]): Shapes {
  const isWide = (row: Row): boolean => filledIn(row).length > 1;
  const below = rows.slice(Math.max(0, rows.findIndex(isWide)));
  // Lone cells above a table are its titles, unless they could be names whose one other cell is blank.
  const isTable = below.length > 1 && below.every(isWide);
  const isApart = below[0]?.followsGap || below.some((row) => filledIn(row).length > 2);
  const [top, ...rest] = isTable && isApart ? below : rows;
  const isHeaded =
    top !== undefined &&
    isWide(top) &&
    !top.cells.some(hasData) &&
    rest.length > 0 &&
    rest.every(({ cells }) => cells.some(hasData));
  const body = isHeaded || top === undefined ? rest : [top, ...rest];
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const values = Array.from({ length: width }, (_, at) => valuesIn(body, at));
  const where = (holds: (cells: readonly string[]) => boolean): number[] =>
    values.flatMap((cells, at) => (cells.length > 0 && holds(cells) ? at : []));
  const isWords = (cell: string): boolean =>
    peopleIn(cell).some(({ name }) => /^\D*\p{L}\D*$/u.test(name.slice(0, 100)));

  const emails = where((cells) => cells.some(hasEmail) && !cells.some((cell) => hasEmail(cell) && isWords(cell)));
  const ids = where((cells) => cells.every(isLikeId) && new Set(cells).size === cells.length);
  const counts = where((cells) => cells.every((cell, n) => Number.parseInt(cell, 10) === n + 1));
  const words = where((cells) => cells.some(isWords)).filter((at) => !emails.includes(at));
  const [one = 0, two] = words;
  const as = (roles: Readonly<Record<number, ClassColumn>>): ClassColumn[] =>
    values.map((_, at) => roles[at] ?? 'skip');

  const [ones = [], twos = []] = [values[one], values[two ?? -1]];
  const areFull = (cells: readonly string[]): boolean => cells.every((cell) => cell.includes(' '));
  const areCapitals = (cells: readonly string[]): boolean => cells.every((cell) => cell === cell.toUpperCase());
  const whole = [as({ [one]: 'name' })];
  const split = two === undefined ? [] : [as({ [one]: 'first', [two]: 'last' }), as({ [one]: 'last', [two]: 'first' })];
  if (areCapitals(ones) && !areCapitals(twos)) split.reverse();
  const isGroup = twos.length > 1 && new Set(twos).size === 1;
  const named = areFull(ones) || isGroup ? [...whole, ...split] : [...split, ...whole];
  const refs = [...emails, ...ids].filter((at) => at !== one);
  const withRefs = [
    ...named.flatMap((columns) => (refs[0] === undefined ? [] : [columns.with(refs[0], 'ref')])),
    ...named.slice(0, 1).flatMap((columns) => refs.slice(1).map((at) => columns.with(at, 'ref'))),
    ...(refs.length > 0 ? named.slice(0, 1) : named),
  ];
  const used = where(() => true).filter((at) => !counts.includes(at));
  const each =
    two !== undefined && used.length === words.length ? [as(Object.fromEntries(words.map((at) => [at, 'name'])))] : [];
  const areAllPeople = body.length === 1 || (areFull(ones) && areFull(twos) && !isGroup);

  const fromLine = body[0]?.line ?? 1;
  return {
    fromLine,
    readings: areAllPeople ? [...each, ...withRefs] : [...withRefs, ...each],
    isPlain:
      fromLine === rows[0]?.line &&
      below.length === rows.length &&
      words.length === 1 &&
      emails.length <= 1 &&
      used.length === 1 + emails.length,
  };
}
