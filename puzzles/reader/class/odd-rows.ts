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

/** The last rows, from one that follows a gap, or whose every figure is the mean or the sum of those above it. */
function summaryOf(all: readonly Entry[]): Entry[] {
  const start = all.findIndex((entry, at) => {
    if (at < Math.max(2, all.length - LONGEST_SUMMARY) || entry.ref !== undefined || !hasFigure(entry)) return false;
    const sumsUp = (cell: string, column: number): boolean => {
      const figure = figureIn(cell);
      if (figure === null) return true;
      const above = all.slice(0, at).flatMap(({ row }) => figureIn(row.cells[column])?.value ?? []);
      const sum = above.reduce((total, value) => total + value, 0);
      const isNear = (value: number): boolean =>
        Math.abs(value - figure.value) <= 0.501 / 10 ** Math.min(figure.decimals, 6);
      return new Set(above).size > 1 && (isNear(sum / above.length) || isNear(sum));
    };
    return entry.row.followsGap || entry.row.cells.every(sumsUp);
  });
  return start < 0 ? [] : all.slice(start);
}

/** Where a column of roles calls some people pupils, those whom it calls something else. */
function inOtherRoles(all: readonly Entry[], { header }: Plan): Entry[] {
  const roleOf = ({ row }: Entry): string => row.cells[header?.headings.indexOf('role') ?? -1]?.trim() ?? '';
  const isPupil = (entry: Entry): boolean => roleOf(entry) !== '' && headingOf(roleOf(entry)) === 'pupil';
  return all.some(isPupil) ? all.filter((entry) => roleOf(entry) !== '' && !isPupil(entry)) : [];
}
