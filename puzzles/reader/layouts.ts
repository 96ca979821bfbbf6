// How a grid's cells make puzzles. Nothing here chooses: it is told the layout, and the role of each column.

import Papa from 'papaparse';
import { t } from '../../languages/t.ts';
import { bodyOf, filled, type Grid, HEADING, type Opened, type Row, startingAt, widthOf } from './grid.ts';
import { type Header, type Table, tableOf } from './header.ts';
import type { Column, Layout, ListOptions, Separator } from './options.ts';
import type { Use } from './show.ts';
import { isStockCategory } from './vocabulary.ts';

export type Settings = Pick<ListOptions, 'separator' | 'layout' | 'columns' | 'fromLine'>;

/** What a file offers as one puzzle, before anyone has asked whether it can be played. */
export interface Candidate {
  readonly line: number;
  readonly text: string;
  readonly answer: string;
  readonly category?: string | undefined;
  readonly clue?: string | undefined;
  readonly also?: readonly string[] | undefined;
  /** The cells that it is made of. */
  readonly uses: readonly Use<Column>[];
  /** Why the row makes no puzzle, where its shape already tells. */
  readonly fault?: string | undefined;
}

export interface Draft extends Table {
  readonly layout: Layout;
  readonly columns: readonly Column[];
  readonly fromLine: number | undefined;
  readonly candidates: readonly Candidate[];
}

const LAYOUT_LABELS: Readonly<Record<Layout, string>> = {
  rows: t('Each line is one puzzle'),
  cells: t('Every cell is a puzzle'),
  wrapped: t("A row's cells make one answer"),
  stacked: t('Lines take turns'),
  blocks: t("Each block's first line is its category"),
  'category-rows': t('The first cell of each row is the category of the others'),
  'category-columns': t('The first cell of each column is the category of those below it'),
};

function describeColumns(columns: readonly Column[], unit: 'column' | 'line' = 'column'): string {
  const named = columns.flatMap((role, at) => (role === 'skip' ? [] : { role, number: at + 1 }));
  return named
    .map(({ role, number }, at) =>
      unit === 'line'
        ? t(
            '{first, select, true {Line} other {line}} {number} is the {role, select, answer {answer} category {category} clue {clue} other {other answers}} [[several are listed, with commas]]',
            { first: at === 0, number, role },
          )
        : t(
            '{first, select, true {Column} other {column}} {number} is the {role, select, answer {answer} category {category} clue {clue} other {other answers}} [[several are listed, with commas]]',
            { first: at === 0, number, role },
          ),
    )
    .join(', ');
}

export function describeLayout({ layout = 'rows', columns = [] }: Settings): string {
  if (layout === 'stacked')
    return `${t('A puzzle takes {count, plural, other {# lines}}.', { count: columns.length })} ${describeColumns(columns, 'line')}`;
  return layout === 'rows' && columns.length > 1 ? describeColumns(columns) : LAYOUT_LABELS[layout];
}

/** The separator is the likeliest unless one is given. One column of whole rows takes no mark that prose has. */
export function gridFor({ separators, gridBy }: Opened, { separator, layout, columns }: Settings): Grid {
  const isWhole = layout === 'rows' && (columns?.length ?? 1) === 1;
  const isOfLines = (layout === 'stacked' || layout === 'blocks') && separators.length > 0;
  const chosen = isOfLines ? 'none' : (separator ?? separators.at(isWhole ? -1 : 0));
  return gridBy({ separator: chosen, layout, width: columns?.length });
}

export function draftOf(opened: Opened, settings: Settings): Draft {
  const { layout = 'rows', fromLine } = settings;
  const grid = gridFor(opened, settings);
  const usual: Partial<Record<Layout, Column[]>> = { rows: ['answer'], stacked: ['answer', 'category'] };
  const columns = usual[layout] ? (settings.columns ?? usual[layout]) : [];
  const listed = startingAt(grid.rows, fromLine);
  const rows = layout === 'stacked' ? stacked(listed, columns.length) : layout === 'blocks' ? inBlocks(listed) : listed;
  const table: Table = layout === 'rows' ? tableOf(grid, fromLine) : { ...grid, rows, names: undefined };
  const body = bodyOf(table.rows);
  const [top] = layout === 'category-columns' ? body.splice(0, 1) : [];
  const candidates = body.flatMap((row): Candidate | Candidate[] => {
    if (columns.length > 0) return byColumns(row, columns, table);
    const cells = row.cells.flatMap((cell, at): Use<Column>[] => (cell.trim() ? [{ row, at, role: 'answer' }] : []));
    if (layout === 'wrapped' || layout === 'blocks') return candidateOf(row, cells);
    return cells.flatMap((use) => {
      const lead: Use<Column> = { row: top ?? row, at: top ? use.at : 0, role: 'category' };
      if (layout === 'category-rows' && use.at === 0) return [];
      return { ...candidateOf(row, layout === 'cells' ? [use] : [use, lead]), text: row.cells[use.at] ?? '' };
    });
  });
  return { ...table, layout, columns, fromLine, candidates };
}

function candidateOf({ line, lines, text, heading }: Row, uses: readonly Use<Column>[], isExact = false): Candidate {
  const textsOf = (wanted: Column): string[] =>
    uses.flatMap(({ row, at, role }) => (role === wanted && row.cells[at]?.trim()) || []);
  const othersIn = (cell: string): string[] =>
    isExact ? (Papa.parse<string[]>(cell, { delimiter: ';' }).data[0] ?? []) : cell.split(/[;|]/);
  return {
    line: lines?.[uses.find(({ role }) => role === 'answer')?.at ?? 0] ?? line,
    text,
    answer: textsOf('answer').join(' '),
    category: textsOf('category')[0] ?? heading,
    clue: textsOf('clue')[0],
    also: textsOf('also').flatMap(othersIn),
    uses,
  };
}

function byColumns(row: Row, columns: readonly Column[], { header, separator, isExact }: Table): Candidate {
  const uses = columns.flatMap((role, at): Use<Column>[] => (role === 'skip' ? [] : [{ row, at, role }]));
  const candidate = candidateOf(row, uses, isExact);
  if (widthOf(row) > columns.length && isOverlong(widthOf(row), header, separator))
    return { ...candidate, fault: t('The row has more cells than the header.') };
  // A quiz gives its right choice by number or letter. Where several are right, the others are accepted too.
  const choices = header?.columns.indexOf('answer') === columns.indexOf('answer') ? header.choices : undefined;
  if (!choices || !/^[1-6a-f](?:[\s,;.]+[1-6a-f])*$/i.test(candidate.answer)) return candidate;
  const picked = (candidate.answer.toLowerCase().match(/\w/g) ?? []).map((mark, nth): Use<Column> => {
    const at = choices[Math.max('123456'.indexOf(mark), 'abcdef'.indexOf(mark))] ?? -1;
    return { row, at, role: nth === 0 ? 'answer' : 'also' };
  });
  return {
    ...candidateOf(row, [...picked, ...uses.filter(({ role }) => role !== 'answer')]),
    uses: [...picked, ...uses],
  };
}

export function isOverlong(width: number, header: Header | undefined, separator: Separator | undefined): boolean {
  return (separator === 'comma' || separator === 'semicolon') && header !== undefined && width > widthOf(header.row);
}

/** Every few lines become the cells of one row. */
function stacked(rows: readonly Row[], size: number): Row[] {
  const body = bodyOf(rows);
  const places = new Map(body.map((row, at) => [row, at]));
  return rows.flatMap((row) => {
    const at = places.get(row);
    if (at === undefined || at % size > 0) return at === undefined ? row : [];
    const own = body.slice(at, at + size);
    const cells = own.map((each) => filled(each).join(' '));
    return { ...row, cells, lines: own.map(({ line }) => line), text: cells.join(' / ') };
  });
}

/** A block begins after a blank line or, in a list that has none, at a common category. */
function inBlocks(rows: readonly Row[]): Row[] {
  const hasGaps = bodyOf(rows)
    .slice(1)
    .some(({ followsGap }) => followsGap);
  let heading: string | undefined;
  return rows.map((row) => {
    const begins = hasGaps ? row.followsGap : /^\p{Lu}/u.test(row.text) && isStockCategory(row.text);
    if (row.aside || (heading !== undefined && !begins)) return { ...row, heading };
    heading = filled(row).join(' ');
    return { ...row, aside: HEADING };
  });
}
