// From rows and their columns' roles to people. Every cell that is not blank gets a role or a reason.

import type { Person } from '../../../domain/challenge/person.ts';
import { t } from '../../../languages/t.ts';
import type { Row } from '../grid.ts';
import type { ShownCell, ShownRow } from '../shown.ts';
import { cleaned, hasEmail, peopleIn, withoutMarks, withoutNumber } from './cell.ts';
import { asHeader, filledIn, type Header, isLabelled } from './header.ts';
import type { ClassColumn, ClassRole } from './reading.ts';
import { isGradebooksOwn, isLikeTitle, isStaff } from './vocabulary.ts';

export const REASONS = {
  above: t('It comes before the list.'),
  skipped: t('Its line is left out.'),
  header: t('It is a header.'),
  table: t('It is in another table.'),
  title: t('It looks like a title or a note.'),
  gradebook: t("It is one of a gradebook's own rows."),
  staff: t('Their role is not that of a pupil.'),
  nameless: t('This row has no name.'),
  column: t('Its column is not used.'),
  placeholder: t('It stands for no ref.'),
  spare: t("It is nobody's name or ref."),
  again: t('The same name and ref are on an earlier line.'),
} as const;

export interface Plan {
  readonly columns: readonly ClassColumn[];
  readonly fromLine: number;
  readonly header: Header | null;
  readonly asWritten: boolean;
  readonly skipLines?: readonly number[] | undefined;
}

export interface Taken {
  readonly people: readonly (Person & { readonly line: number })[];
  readonly nameless: readonly number[];
  readonly rows: readonly ShownRow<ClassRole>[];
  readonly areMarksDropped: boolean;
}

const PLACEHOLDER = /^(?:[-–—?.]+|#?n\/a|none|null)$/i;

export function takePeople(rows: readonly Row[], plan: Plan): Taken {
  const people: (Person & { line: number })[] = [];
  const nameless: number[] = [];
  const seen = new Set<string>();
  const isNew = ({ name, ref }: Person): boolean => ref === undefined || seen.size < seen.add(`${ref}\n${name}`).size;
  const whyNot = passingOver(rows, plan);
  const shown = rows.map((row): ShownRow<ClassRole> => {
    const { line } = row;
    const found = peopleOf(row, plan);
    const named = found.filter(({ name }) => name !== '');
    const passed = whyNot(row, named);
    const taken = passed === undefined ? named.filter(isNew) : [];
    if (passed === undefined && (found.length > named.length || named.length === 0) && row.cells.some(hasEmail))
      nameless.push(line);
    for (const person of taken) people.push({ ...person, line });
    const reason = passed ?? (named.length === 0 ? REASONS.nameless : taken.length === 0 ? REASONS.again : undefined);
    return { line, cells: row.cells.map((text, at) => shownCell(text, plan.columns[at] ?? 'skip', taken, reason)) };
  });
  const isOneCell = plan.columns.filter((column) => column !== 'skip' && column !== 'ref').length === 1;
  const areMarksDropped = !plan.asWritten && isOneCell && haveMarks(people);
  const named = areMarksDropped ? people.map((each) => ({ ...each, name: withoutMarks(each.name) })) : people;
  return { people: named, nameless, rows: shown, areMarksDropped };
}

/** Whether most names end in a mark. "Tom 2" among other names has none, and neither have "Group 1" and "Group 2". */
function haveMarks(people: readonly Person[]): boolean {
  const marked = people.flatMap(({ name }) => (withoutMarks(name) === name ? [] : withoutMarks(name)));
  return marked.length * 2 > people.length && new Set(marked).size > 1;
}

function shownCell(
  text: string,
  column: ClassColumn,
  taken: readonly Person[],
  reason: string | undefined,
): ShownCell<ClassRole> {
  if (text.trim() === '') return { text, role: null };
  if (reason !== undefined) return { text, role: null, reason };
  if (column === 'skip') return { text, role: null, reason: REASONS.column };
  if (column === 'ref' && PLACEHOLDER.test(cleaned(text))) return { text, role: null, reason: REASONS.placeholder };
  const parts = column === 'ref' ? [{ name: '', ref: cleaned(text) }] : peopleIn(text);
  const isUsed = parts.some(({ name, ref }) => name !== '' || taken.some((person) => ref && person.ref === ref));
  return isUsed ? { text, role: column } : { text, role: null, reason: REASONS.spare };
}

function peopleOf({ cells }: Row, { columns, asWritten }: Plan): Person[] {
  const under = (role: ClassColumn): string[] =>
    cells.filter((cell, at) => columns[at] === role && cleaned(cell) !== '');
  const [ref] = under('ref')
    .map(cleaned)
    .filter((text) => !PLACEHOLDER.test(text));
  const parts = [...under('first'), ...under('name'), ...under('last')];
  const areSeveral = columns.indexOf('name') !== columns.lastIndexOf('name');
  const found = areSeveral
    ? parts.flatMap(peopleIn)
    : peopleIn(parts.length > 1 ? parts.map(cleaned).join(' ') : (parts[0] ?? ''));
  return found.map((person) => ({
    name: asWritten || parts.length > 1 ? person.name : withoutNumber(person.name),
    ref: (found.length === 1 ? ref : undefined) ?? person.ref,
  }));
}

/** Says why a row is no person's, if it is not. It must be asked of the rows in their order. */
function passingOver(rows: readonly Row[], plan: Plan): (row: Row, named: readonly Person[]) => string | undefined {
  const { header, fromLine, asWritten } = plan;
  const roleAt = header?.headings.indexOf('role') ?? -1;
  const isTitle = (row: Row): boolean => {
    const [only = '', another] = filledIn(row);
    if (isLabelled(row) || /^[-:=\s]+$/.test(row.cells.join(''))) return true;
    return another === undefined && !hasEmail(only) && isLikeTitle(withoutNumber(cleaned(only)));
  };
  // Where every row is like a title, as "Group 1" and "Group 2" are, those are the names.
  const hasTitles = rows.some((row) => row.line >= fromLine && row !== header?.row && !isTitle(row));
  const skipped = new Set(plan.skipLines);
  let isInAnotherTable = false;
  return (row, named) => {
    if (row.line < fromLine) return row === header?.row ? REASONS.header : REASONS.above;
    if (skipped.has(row.line)) return REASONS.skipped;
    if (asWritten) return undefined;
    const again = header && asHeader(row);
    if (again && row.line >= header.row.line) {
      const isSame = again.headings.join() === header.headings.join();
      if (isSame || again.headings.filter(Boolean).length > 1) {
        isInAnotherTable = !isSame;
        return REASONS.header;
      }
    }
    if (isInAnotherTable) return REASONS.table;
    if (named.length > 0 && named.every(({ name }) => isGradebooksOwn(name))) return REASONS.gradebook;
    if (isStaff(row.cells[roleAt] ?? '')) return REASONS.staff;
    const isLoneNumbered = filledIn(row).length === 1 && plan.columns.length > 1 && /^\s*\d/.test(row.cells.join(''));
    return hasTitles && (isTitle(row) || (isLoneNumbered && header !== null)) ? REASONS.title : undefined;
  };
}
