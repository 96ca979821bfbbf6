// Proposes how to read rows as a class. It asks unless a header declares the columns, or each row is one name.
import { t } from '../../../languages/t.ts';
import { excerpt } from '../excerpt.ts';
import type { Row } from '../grid.ts';
import { cleaned, withoutNumber } from './cell.ts';
import { filledIn, type Header, headerIn, isLabelled, nameColumns, refColumns } from './header.ts';
import { oddRows } from './odd-rows.ts';
import { type Plan, REASONS, type Taken, takePeople } from './people.ts';
import type { ClassColumn, ClassOptions } from './reading.ts';
import { shapesOf } from './shapes.ts';

export interface Proposal {
  /** The likeliest first. */
  readonly plans: readonly [Plan, ...Plan[]];
  readonly question: string | null;
}

export function propose(rows: readonly Row[], options: ClassOptions): Proposal {
  const proposal = proposeColumns(rows, options);
  if (options.skipLines || options.asWritten) return proposal;
  const [likeliest, ...others] = proposal.plans;
  const first = withOddRows(rows, likeliest);
  const question = [proposal.question, first.question].filter(Boolean).join(' ');
  if (question === '') return proposal;
  return { plans: [...first.plans, ...others.map((plan) => withOddRows(rows, plan).plans[0])], question };
}

/** The plan with and without the rows that may be no pupil's. */
function withOddRows(rows: readonly Row[], plan: Plan): Proposal {
  const { entries, areLikePupils } = oddRows(rows, plan);
  const [first] = entries;
  if (first === undefined || plan.asWritten) return { plans: [plan], question: null };
  const kept = { ...plan, skipLines: [] };
  const skipped = { ...plan, skipLines: entries.map(({ line }) => line) };
  const more =
    entries.length > 1
      ? ` ${t('The same goes for {count, plural, other {# more}}. [[rows]]', { count: entries.length - 1 })}`
      : '';
  return {
    plans: areLikePupils ? [kept, skipped] : [skipped, kept],
    question:
      t('Line {line}, "{name}", is unlike the other rows, and may not be a pupil.', {
        line: first.line,
        name: excerpt(first.name, 40),
      }) + more,
  };
}

function proposeColumns(rows: readonly Row[], options: ClassOptions): Proposal {
  const listed = rows.filter(({ line }) => line >= (options.fromLine ?? 1));
  const { asWritten = false, skipLines } = options;
  const header = asWritten && options.columns ? null : headerFor(rows, listed);
  const body = listed.filter(({ line }) => line > (header?.row.line ?? 0));
  const shapes = shapesOf(body);
  const top = header ? header.row.line + 1 : asWritten ? 1 : shapes.fromLine;
  const base = { header, asWritten, skipLines, fromLine: options.fromLine ?? top };
  const guesses = shapes.readings.map((columns): Plan => ({ ...base, columns }));
  const declared = header && declaredBy(header, body);
  const plan: Plan = { ...base, columns: options.columns ?? declared ?? guesses[0]?.columns ?? ['name'] };
  const taken = takePeople(rows, plan);

  const shared = sharedRef(taken);
  const otherRefs = (header ? refColumns(header, body) : []).map((at) => withRef(plan.columns, at));
  const apart = [...otherRefs, withRef(plan.columns, -1)]
    .map((columns): Plan => ({ ...plan, columns }))
    .filter((each) => shared !== null && sharedRef(takePeople(rows, each)) === null);
  if (shared !== null) return { plans: [apart[0] ?? plan, ...apart.slice(1)], question: shared };
  if (options.columns) return { plans: [plan], question: null };

  const everyRow: Plan = { ...plan, header: null, asWritten: true, fromLine: options.fromLine ?? 1 };
  const isOneColumn = listed.every((row) => filledIn(row).length <= 1);
  if (!declared && !shapes.isPlain && !isOneColumn) {
    const [wide, next] = body.filter((row) => filledIn(row).length > 1);
    const otherStart = plan.fromLine === wide?.line ? next : wide;
    const moved = otherStart && options.fromLine === undefined ? [{ ...plan, fromLine: otherStart.line }] : [];
    return { plans: [plan, ...guesses.slice(1), ...moved], question: t('No header says what its columns hold.') };
  }
  const question =
    (isOneColumn ? aboutLines(listed, taken, plan) : header && aboutTable(header, listed, taken, plan)) ??
    (taken.areMarksDropped ? t('What follows each name could be a mark, or part of the name.') : null);
  return { plans: [plan, ...(isOneColumn ? [everyRow] : [...guesses, everyRow])], question };
}

/** A list that begins below a header is still under it. */
function headerFor(rows: readonly Row[], listed: readonly Row[]): Header | null {
  const upToFirst = rows.slice(0, rows.length - listed.length + 1);
  return (listed.length < rows.length ? headerIn(upToFirst.reverse()) : null) ?? headerIn(listed);
}

function withRef(columns: readonly ClassColumn[], place: number): ClassColumn[] {
  return columns.map((column, at) => (at === place ? 'ref' : column === 'ref' ? 'skip' : column));
}

function declaredBy(header: Header, body: readonly Row[]): ClassColumn[] | null {
  const names = nameColumns(header, body);
  const isNamed = names.some((column) => column !== 'skip');
  if (!isNamed) return null;
  // A gradebook's own rows, such as its test pupil's, must not decide which column has refs.
  const { people } = takePeople(body, { columns: names, header, fromLine: 1, asWritten: false });
  const lines = new Set(people.map(({ line }) => line));
  const [ref = -1] = refColumns(
    header,
    body.filter(({ line }) => lines.has(line)),
  );
  return withRef(names, ref);
}

function sharedRef({ people }: Taken): string | null {
  const holders = new Map<string, number>();
  for (const { ref, line } of people) {
    if (ref === undefined) continue;
    const earlier = holders.get(ref.toLowerCase());
    if (earlier !== undefined)
      return t('Lines {earlier} and {line} have the same ref, and one ref is one person.', { earlier, line });
    holders.set(ref.toLowerCase(), line);
  }
  return null;
}

function lineWith({ rows }: Taken, reason: string): number | undefined {
  return rows.find(({ cells }) => cells.some((cell) => cell.reason === reason))?.line;
}

function aboutLines(rows: readonly Row[], taken: Taken, { header, asWritten }: Plan): string | null {
  if (asWritten) return null;
  const above = header && rows[0] && rows[0].line < header.row.line ? rows[0].line : undefined;
  const title = above ?? lineWith(taken, REASONS.title) ?? (header ? undefined : lineWith(taken, REASONS.gradebook));
  if (title !== undefined) return t("Line {line} could be a title, or somebody's name.", { line: title });
  const numbered = rows.find((row) =>
    filledIn(row)
      .map(cleaned)
      .some((name) => withoutNumber(name) !== name),
  );
  return numbered ? t('The number on line {line} could be part of a name.', { line: numbered.line }) : null;
}

function aboutTable(header: Header, rows: readonly Row[], taken: Taken, { columns }: Plan): string | null {
  const { line } = header.row;
  const width = header.row.cells.findLastIndex((cell) => cell.trim() !== '') + 1;
  const wider = rows.find((row) => row.line > line && filledIn({ ...row, cells: row.cells.slice(width) }).length > 0);
  if (wider) return t('Line {line} has more cells than the header.', { line: wider.line });
  const isKnown = header.headings.filter(Boolean).length > 1;
  const above = rows.find(
    (row) => row.line < line && !isLabelled(row) && filledIn(row).length >= filledIn(header.row).length,
  );
  if (above && !isKnown) return t("Line {line} could be a header, or somebody's row.", { line });
  const names = header.headings.filter((heading) => heading === 'name' || heading === 'first');
  if (new Set(names).size < names.length && !header.row.cells.some((cell) => /prefer|chosen|ruf/i.test(cell)))
    return t('Several columns could hold the names.');
  if (columns.includes('last') && !columns.includes('first')) return t('The header names no column of first names.');
  const another = lineWith(taken, REASONS.table);
  return another === undefined
    ? null
    : t('Line {line} is in a second table, which would be left out.', { line: another });
}
