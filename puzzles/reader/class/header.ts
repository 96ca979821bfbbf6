// Finds a class list's header, and what it says of the columns.
import type { Row } from '../grid.ts';
import { cleaned, hasEmail } from './cell.ts';
import type { ClassColumn } from './reading.ts';
import { type Heading, headingOf, isGradebooksOwn } from './vocabulary.ts';

export interface Header {
  readonly row: Row;
  readonly headings: readonly (Heading | undefined)[];
}

const NAMING: readonly (Heading | undefined)[] = ['full', 'name', 'pupil', 'first', 'last'];
/** The best first. An email is the same in every system that a school has. */
const REFS: readonly Heading[] = ['email', 'school-id', 'id', 'login'];

export function filledIn({ cells }: Row): string[] {
  return cells.filter((cell) => cleaned(cell) !== '');
}

/** As "Teacher: | Ms Lee" is, above a table. */
export function isLabelled(row: Row): boolean {
  const [label, value] = filledIn(row).map(cleaned);
  return label?.endsWith(':') === true && value?.endsWith(':') === false;
}

/** The pupil whom a gradebook calls "Student, Test" is no header, and neither is one who is called Last. */
export function asHeader(row: Row): Header | null {
  const headings = row.cells.map(headingOf);
  const isNaming = headings.some((heading) => NAMING.includes(heading));
  const isOther = (): boolean =>
    row.cells.some(hasEmail) ||
    isLabelled(row) ||
    /^(?:first|last)$/i.test(row.text.trim()) ||
    isGradebooksOwn(filledIn(row).slice(0, 2).join(' '));
  return isNaming && !isOther() ? { row, headings } : null;
}

/** A title such as "Students" has one heading, so a row with several comes before it. */
export function headerIn(rows: readonly Row[]): Header | null {
  let first: Header | null = null;
  for (const row of rows) {
    const header = asHeader(row);
    if (header && header.headings.filter(Boolean).length > 1) return header;
    if (row !== rows.at(-1) || rows.length === 1) first ??= header;
  }
  return first;
}

export function valuesIn(rows: readonly Row[], at: number): string[] {
  return rows.map(({ cells }) => cleaned(cells[at] ?? '')).filter(Boolean);
}

function columnsUnder({ headings }: Header, body: readonly Row[], wanted: Heading): number[] {
  return headings.flatMap((heading, at) => (heading === wanted && valuesIn(body, at).length > 0 ? at : []));
}

/** The columns that could be the ref, the best first. */
export function refColumns(header: Header, body: readonly Row[]): number[] {
  return REFS.flatMap((heading) => columnsUnder(header, body, heading));
}

/** The roles of the columns that hold names. Every other is `skip`. */
export function nameColumns(header: Header, body: readonly Row[]): ClassColumn[] {
  const under = (heading: Heading): number[] => columnsUnder(header, body, heading);
  const [[first], lasts, [bare]] = [under('first'), under('last'), under('name')];
  const [whole] = [...under('full'), ...under('name'), ...under('pupil')];
  // Spanish registers give each of two surnames a column.
  const surnames = lasts.filter((at, n) => n === 0 || /apellido/i.test(header.row.cells[at] ?? ''));
  const as = (roles: Partial<Record<ClassColumn, readonly (number | undefined)[]>>): ClassColumn[] =>
    header.headings.map(
      (_, at) => (['name', 'first', 'last'] as const).find((role) => roles[role]?.includes(at)) ?? 'skip',
    );
  const part = first ?? lasts[0];
  if (first !== undefined && lasts.length > 0) return as({ first: [first], last: surnames });
  if (whole === undefined) return as({ first: [first], last: surnames });
  if (part === undefined || whole !== bare) return as({ name: [whole] });
  const holdsPart = body.every(
    ({ cells }) => cells[bare]?.toLowerCase().includes(cleaned(cells[part] ?? '').toLowerCase()) ?? true,
  );
  if (holdsPart) return as({ name: [whole] });
  return first === undefined ? as({ first: [bare], last: surnames }) : as({ first: [first], last: [bare] });
}
