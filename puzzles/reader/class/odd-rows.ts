// Finds the rows that may be no pupil's, such as a class average, by how they differ from the rest. It knows no words
// for them, so what it finds is only ever a question.
import type { Row } from '../grid.ts';
import { cleaned, hasEmail } from './cell.ts';
import { filledIn } from './header.ts';
import { type Plan, takePeople } from './people.ts';
import { headingOf } from './vocabulary.ts';

interface Entry {
  readonly line: number;
  readonly name: string;
  readonly ref?: string | undefined;
  readonly row: Row;
}

export interface OddRows {
  readonly entries: readonly Entry[];
  /** They are likelier to be pupils who lack a ref than not to be pupils. */
  readonly areLikePupils: boolean;
}

/** How many rows at the foot of a table may be its summary. */
const LONGEST_SUMMARY = 6;

export function oddRows(rows: readonly Row[], plan: Plan): OddRows {
  const byLine = new Map(rows.map((row) => [row.line, row]));
  const all = takePeople(rows, plan).people.flatMap((person): Entry[] => {
    const row = byLine.get(person.line);
    return row ? [{ ...person, row }] : [];
  });
  const isRowEach = new Set(all.map(({ line }) => line)).size === all.length;
  const odd = new Set(isRowEach ? [...atEnds(all, plan), ...summaryOf(all), ...inOtherRoles(all, plan)] : []);
  const entries = odd.size < all.length ? all.filter((entry) => odd.has(entry)) : [];
  const areLikePupils = entries.every((entry) => filledIn(entry.row).length === 1 && hasWords(entry));
  return { entries, areLikePupils };
}

function hasWords({ name }: Entry): boolean {
  return name.includes(' ');
}

function hasFigure({ row }: Entry): boolean {
  return row.cells.some((cell) => figureIn(cell) !== null);
}

function figureIn(cell = ''): { readonly value: number; readonly decimals: number } | null {
  const [, whole, fraction = ''] = /^(\d{1,9})(?:[.,](\d{1,20}))? ?%?$/.exec(cell.trim()) ?? [];
  return whole === undefined ? null : { value: Number(`${whole}.${fraction}`), decimals: fraction.length };
}

/** A gradebook puts its own rows above or below its pupils, and they lack something that half of the rows have. */
function atEnds(all: readonly Entry[], { columns, header }: Plan): Entry[] {
  const [top, ...rest] = all;
  if (all.every(({ row }) => filledIn(row).length === 1))
    return top && !header && !top.ref && !hasWords(top) && rest.length > 1 && rest.every(hasWords) ? [top] : [];
  const hasBothNames = ({ row }: Entry): boolean =>
    (['first', 'last'] as const).every((role) => cleaned(row.cells[columns.indexOf(role)] ?? '') !== '');
  const traits: readonly ((entry: Entry) => boolean)[] = [
    hasBothNames,
    ({ ref }) => ref !== undefined,
    ({ ref }) => hasEmail(ref ?? ''),
    ({ row }) => figureIn(row.cells[0]) !== null,
    (entry) => hasWords(entry) || entry.ref !== undefined || !hasFigure(entry),
  ];
  const usual = traits.filter((has) => all.filter(has).length * 2 >= all.length);
  const isPupil = (entry: Entry): boolean => hasBothNames(entry) || usual.every((has) => has(entry));
  return [...all.slice(0, Math.max(0, all.findIndex(isPupil))), ...all.slice(all.findLastIndex(isPupil) + 1)];
}

/** The last rows, from one that follows the table's only gap, or that sums up those above it. */
function summaryOf(all: readonly Entry[]): Entry[] {
  const hasOneGap = all.slice(1).filter(({ row }) => row.followsGap).length === 1;
  const start = all.findIndex((entry, at) => {
    if (at < Math.max(2, all.length - LONGEST_SUMMARY) || entry.ref !== undefined || !hasFigure(entry)) return false;
    return (hasOneGap && entry.row.followsGap) || sumsUp(entry.row, all.slice(0, at));
  });
  return start < 0 ? [] : all.slice(start);
}

/** Each figure is its column's mean or sum. A pupil's mark often is by chance, so one must be unlike a mark too. */
function sumsUp({ cells }: Row, above: readonly Entry[]): boolean {
  const columns = cells.flatMap((cell, column) => {
    const figure = figureIn(cell);
    const marks = above.flatMap(({ row }) => figureIn(row.cells[column])?.value ?? []);
    // The first column may number the rows.
    if (figure === null || column === 0 || marks.length < 2) return [];
    const { value, decimals } = figure;
    const isNear = (exact: number): boolean => Math.abs(exact - value) <= 0.501 / 10 ** Math.min(decimals, 6);
    const sum = marks.reduce((total, mark) => total + mark, 0);
    const isFiner = !Number.isInteger(marks.every(Number.isInteger) ? value : value * 2);
    return {
      fits: isNear(sum / marks.length) || isNear(sum),
      isUnlikeMark: !marks.includes(value) && (isFiner || isNear(sum)),
    };
  });
  return columns.every(({ fits }) => fits) && columns.some(({ isUnlikeMark }) => isUnlikeMark);
}

/** Where a column of roles calls some people pupils, those whom it calls something else. */
function inOtherRoles(all: readonly Entry[], { header }: Plan): Entry[] {
  const roleOf = ({ row }: Entry): string => row.cells[header?.headings.indexOf('role') ?? -1]?.trim() ?? '';
  const isPupil = (entry: Entry): boolean => roleOf(entry) !== '' && headingOf(roleOf(entry)) === 'pupil';
  return all.some(isPupil) ? all.filter((entry) => roleOf(entry) !== '' && !isPupil(entry)) : [];
}
