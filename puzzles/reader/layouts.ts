// How a grid's cells make puzzles. Nothing here chooses: it is told the layout, and the role of each column.
import Papa from 'papaparse';
import { bodyOf, filled, type Grid, HEADING, type Opened, type Row, startingAt, widthOf } from './grid.ts';
import { type Table, tableOf } from './header.ts';
import type { Column, Layout, ListOptions } from './options.ts';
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

export const LAYOUT_LABELS: Readonly<Record<Layout, string>> = {
  rows: 'Each line is one puzzle',
  cells: 'Every cell is a puzzle',
  wrapped: "A row's cells make one answer",
  stacked: 'Lines take turns',
  blocks: "Each block's first line is its category",
  'category-rows': 'The first cell of each row is the category of the others',
  'category-columns': 'The first cell of each column is the category of those below it',
};

export function describeColumns(columns: readonly Column[], unit = 'column'): string {
  const named = columns.flatMap((column, at) =>
    column === 'skip' ? [] : `${unit} ${at + 1} is the ${column === 'also' ? 'other answers' : column}`,
  );
  return named.join(', ').replace(/^./, (initial) => initial.toUpperCase());
}

export function describeLayout({ layout = 'rows', columns = [] }: Settings): string {
  if (layout === 'stacked') return `A puzzle takes ${columns.length} lines. ${describeColumns(columns, 'line')}`;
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
  if (layout === 'rows' || layout === 'stacked') {
    const columns = settings.columns ?? (layout === 'rows' ? ['answer'] : ['answer', 'category']);
    const table: Table =
      layout === 'rows'
        ? tableOf(grid, fromLine)
        : { ...grid, names: undefined, rows: stacked(startingAt(grid.rows, fromLine), columns.length) };
    return {
      ...table,
      layout,
      columns,
      fromLine,
      candidates: bodyOf(table.rows).map((row) => byColumns(row, columns, table)),
    };
  }
  const rows = layout === 'blocks' ? inBlocks(startingAt(grid.rows, fromLine)) : startingAt(grid.rows, fromLine);
  const body = bodyOf(rows);
  const [top] = layout === 'category-columns' ? body.splice(0, 1) : [];
  const candidates = body.flatMap((row): Candidate[] => {
    const { line, heading } = row;
    const own = row.cells.flatMap((cell, at): Use<Column>[] => (cell.trim() ? [{ row, at, role: 'answer' }] : []));
    if (layout === 'wrapped' || layout === 'blocks')
      return [{ line, text: row.text, answer: filled(row).join(' '), category: heading, uses: own }];
    return own
      .filter(({ at }) => layout !== 'category-rows' || at > 0)
      .map((use) => {
        const answer = row.cells[use.at]?.trim() ?? '';
        if (layout === 'cells') return { line, text: answer, answer, category: heading, uses: [use] };
        const lead: Use<Column> = { row: top ?? row, at: top ? use.at : 0, role: 'category' };
        return { line, text: answer, answer, category: lead.row.cells[lead.at]?.trim() || heading, uses: [use, lead] };
      });
  });
  return { ...grid, rows, layout, columns: [], fromLine, candidates };
}

function byColumns(row: Row, columns: readonly Column[], { header, separator, isExact }: Table): Candidate {
  let uses = columns.flatMap((role, at): Use<Column>[] => (role === 'skip' ? [] : [{ row, at, role }]));
  const textsOf = (wanted: Column): string[] =>
    uses.flatMap(({ role, at }) => (role === wanted && row.cells[at]?.trim()) || []);
  // A quiz gives its right choice by number or letter. Where several are right, the others are accepted too.
  const [right = ''] = textsOf('answer');
  const choices = header?.columns.indexOf('answer') === columns.indexOf('answer') ? header.choices : undefined;
  if (choices && /^[1-6a-f](?:[\s,;.]+[1-6a-f])*$/i.test(right)) {
    const marks = right.toLowerCase().split(/[\s,;.]+/);
    const places = marks.map((mark) => choices[Math.max('123456'.indexOf(mark), 'abcdef'.indexOf(mark))] ?? -1);
    const picked = places.map((at, nth): Use<Column> => ({ row, at, role: nth === 0 ? 'answer' : 'also' }));
    uses = [...picked, ...uses];
  }
  const answerAt = uses.find(({ role }) => role === 'answer')?.at ?? 0;
  const isSplit = separator === 'comma' || separator === 'semicolon';
  const isOverlong = isSplit && header && widthOf(row) > Math.max(widthOf(header.row), columns.length);
  return {
    line: row.lines?.[answerAt] ?? row.line,
    text: row.text,
    answer: row.cells[answerAt]?.trim() ?? '',
    category: textsOf('category')[0] ?? row.heading,
    clue: textsOf('clue')[0],
    also: textsOf('also').flatMap((cell) =>
      isExact ? (Papa.parse<string[]>(cell, { delimiter: ';' }).data[0] ?? []) : cell.split(/[;|]/),
    ),
    uses,
    fault: isOverlong ? 'The row has more cells than the header.' : undefined,
  };
}

/** Every few lines become the cells of one row. */
export function stacked(rows: readonly Row[], size: number): Row[] {
  const folded: Row[] = [];
  let open: { at: number; row: Row } | undefined;
  for (const row of rows) {
    const cell = filled(row).join(' ');
    if (row.aside) folded.push(row);
    else if (open === undefined || open.row.cells.length >= size) {
      open = { at: folded.length, row: { ...row, cells: [cell], lines: [row.line] } };
      folded.push(open.row);
    } else {
      const { cells, lines = [], text } = open.row;
      open.row = { ...open.row, cells: [...cells, cell], lines: [...lines, row.line], text: `${text} / ${cell}` };
      folded[open.at] = open.row;
    }
  }
  return folded;
}

/** A block begins after a blank line or, in a list that has none, at a common category. */
export function blockStarts(body: readonly Row[]): Row[] {
  const hasGaps = body.slice(1).some(({ followsGap }) => followsGap);
  return body.filter(
    (row, at) => at === 0 || (hasGaps ? row.followsGap : /^\p{Lu}/u.test(row.text) && isStockCategory(row.text)),
  );
}

function inBlocks(rows: readonly Row[]): Row[] {
  const starts = new Set(blockStarts(bodyOf(rows)));
  let heading: string | undefined;
  return rows.map((row) => {
    if (!starts.has(row)) return { ...row, heading };
    heading = filled(row).join(' ');
    return { ...row, aside: HEADING };
  });
}
