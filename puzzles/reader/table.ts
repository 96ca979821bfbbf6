// Rows of cells, from divided lines, a sheet or JSON.
import { columnWays, describeColumns, evidentColumns, MOST_COLUMNS, wordColumns } from './columns.ts';
import { withoutGuards } from './download.ts';
import {
  adding,
  aside,
  type Candidate,
  draft,
  excerpt,
  type Outcome,
  question,
  type Row,
  share,
  TOO_MANY,
  type Way,
} from './draft.ts';
import { candidateOf, filled, type Header, headerOf, quizCandidateOf } from './header.ts';
import { type Column, type Layout, LIST_LIMITS, type ListOptions, type Separator } from './options.ts';
import { readPlainList } from './plain-list.ts';
import { isDelimiter } from './separators.ts';
import { isStockCategory, titleWords } from './vocabulary.ts';

const LAYOUT_LABELS = {
  cells: 'Every cell is a puzzle',
  wrapped: "A row's cells make one answer",
  'category-rows': 'The first cell of each row is the category of the others',
  'category-columns': 'The first cell of each column is the category of those below it',
} as const satisfies Partial<Record<Layout, string>>;
type Spread = keyof typeof LAYOUT_LABELS;

export function readTable(given: readonly Row[], options: ListOptions, separator?: Separator): Outcome {
  const { layout } = options;
  const all = given.filter(({ cells }) => cells.some((cell) => cell.trim() !== ''));
  if (layout !== undefined && layout !== 'rows' && layout !== 'stacked' && layout !== 'blocks')
    return spread(all, layout);
  if (options.columns === undefined && all.every((row) => filled(row).length === 1) && wordColumns(all).length <= 1)
    return readPlainList(all, options, false);
  const header = headerOf(all, separator) ?? unnamedHeader(all);
  if (header === undefined && options.columns === undefined && usualWidth(all) > MOST_COLUMNS)
    return spread(all, 'cells');
  const start = header ? header.at + 1 : titleCount(all);
  const named = header && all[header.at]?.text;
  const asides = all.flatMap((row, at) =>
    at < start || row.text === named ? aside(row, row.text === named ? 'the header' : 'a title') : [],
  );
  const rows = all.slice(start).filter(({ text }) => text !== named);
  return adding(readRows(withoutGuards(rows, header && all[header.at]), header, options, separator), asides);
}

function readRows(
  rows: readonly Row[],
  header: Header | undefined,
  options: ListOptions,
  separator: Separator | undefined,
): Outcome {
  const [first] = rows;
  if (first === undefined) return draft([]);
  const { quiz } = header ?? {};
  if (header && quiz && options.columns === undefined) {
    // A template numbers its empty rows.
    const asked = rows.filter((row) => filled(row).length > 2);
    const blank = rows
      .filter((row) => filled(row).length <= 2)
      .map((row) => aside(row, 'an empty row of the template'));
    return adding(
      draft(
        asked.map((row) => quizCandidateOf(row, header.columns, quiz.options)),
        `Column ${quiz.correct + 1} says which choice is the answer.`,
      ),
      blank,
    );
  }
  const hasKinds =
    header === undefined &&
    filled(first).length > 1 &&
    filled(first).every(isStockCategory) &&
    share(rows.slice(1), (row) => filled(row).some(isStockCategory)) < 0.5;
  if (hasKinds && rows.length > 1 && options.columns === undefined) return spread(rows, 'category-columns');
  const width = Math.max(header?.width ?? usualWidth(rows), options.columns?.length ?? 0);
  const whole =
    separator === 'comma' || separator === 'semicolon'
      ? rows.map((row) => rejoined(row, width, separator === 'comma' ? ',' : ';'))
      : rows;
  const isRagged =
    header === undefined && share(whole, (row) => filled(row).length !== filled(whole[0] ?? row).length) > 0.3;
  const columns =
    options.columns ??
    (header?.columns.includes('answer')
      ? header.columns
      : header?.columns.includes('clue') && wordColumns(whole).length <= 2 && header.columns.includes('category')
        ? undefined
        : evidentColumns(whole, separator));
  if (columns && !header && !options.columns && options.fromLine === undefined && standsAlone(whole, columns)) {
    return question(`Line ${first.line} is "${excerpt(first.text)}", which may name the columns.`, [
      { label: 'It is a header', options: { fromLine: whole[1]?.line, columns } },
      { label: 'It is a puzzle', options: { columns } },
    ]);
  }
  if (columns) {
    const isStrict = separator !== undefined && isDelimiter(separator) && options.columns === undefined;
    const candidates = whole.map(
      (row): Candidate => ({
        ...candidateOf(row, columns),
        fault:
          isStrict && filled({ ...row, cells: row.cells.slice(width) }).length > 0
            ? 'The row has more cells than the others.'
            : undefined,
      }),
    );
    return draft(candidates, `${describeColumns(columns)}.`);
  }
  const layouts = (...names: Spread[]): Way[] =>
    header || options.layout ? [] : names.map((name) => ({ label: LAYOUT_LABELS[name], options: { layout: name } }));
  const isWide = wordColumns(rows).length > 2;
  const ways = isRagged
    ? [...layouts('wrapped', 'cells', 'category-rows', 'category-columns'), ...columnWays(whole)]
    : [
        ...columnWays(whole).slice(0, isWide ? 2 : 4),
        ...(separator && !isDelimiter(separator)
          ? []
          : layouts('cells', ...(isWide ? (['category-rows', 'category-columns'] as const) : (['wrapped'] as const)))),
        ...columnWays(whole),
      ];
  const last: Way = { label: 'Column 1 is the answer', options: { columns: ['answer'] } };
  return question(
    `Line ${first.line} is "${excerpt(first.text)}", and nothing in the file tells which part of it is the answer.`,
    [...ways, last],
  );
}

/** Whether the first row's category is its own, where every other is shared by several rows. */
function standsAlone(rows: readonly Row[], columns: readonly Column[]): boolean {
  const [own, ...others] = rows.slice(0, 400).map(({ cells }) => cells[columns.indexOf('category')]?.trim());
  const isShared = (each: string | undefined): boolean => others.filter((other) => other === each).length > 2;
  return (
    own !== undefined && !isStockCategory(own) && others.length > 5 && !others.includes(own) && others.every(isShared)
  );
}

/** A first row with a word above a column of numbers names the columns, in words that are not known. */
function unnamedHeader(rows: readonly Row[]): Header | undefined {
  const [first, ...rest] = rows;
  const isName = (cell: string, at: number): boolean =>
    /\p{L}/u.test(cell) && share(rest, ({ cells }) => /^\s*[\d.,]+\s*$/.test(cells[at] ?? '')) === 1;
  return first && rest.length > 1 && first.cells.slice(0, 60).some(isName)
    ? { at: 0, width: first.cells.length, columns: [] }
    : undefined;
}

/** The lines above a table that a gap or their words set apart from it, and that are not rows like its own. */
function titleCount(rows: readonly Row[]): number {
  const count = rows.slice(0, 5).findIndex((row) => filled(row).length > 1);
  const top = rows.slice(0, Math.max(count, 1));
  const [isSpoken, isSetApart] = [
    top.some(({ text }) => titleWords(text) > 0),
    rows[top.length]?.followsGap === true && !rows[top.length + 1]?.followsGap,
  ];
  const isTable = share(rows.slice(top.length), (row) => filled(row).length > 1) > 0.9;
  return isTable && (count > 0 ? isSpoken || isSetApart : isSpoken && isSetApart) ? top.length : 0;
}

function usualWidth(rows: readonly Row[]): number {
  const widths = rows
    .slice(0, 400)
    .map(({ cells }) => cells.findLastIndex((cell) => cell.trim() !== '') + 1)
    .sort((one, other) => one - other);
  return widths[Math.floor(widths.length * 0.6)] ?? 1;
}

/** An unquoted comma that has a space or a thousand after it goes back into its cell, if the row has too many. */
function rejoined(row: Row, width: number, sign: string): Row {
  const cells = row.cells.slice(0, row.cells.findLastIndex((cell) => cell.trim() !== '') + 1);
  for (let at = Math.min(cells.length - 1, 60); at > 0 && cells.length > width; at--) {
    if (/^(?: \S|\d{3}\b)/.test(cells[at] ?? '')) cells.splice(at - 1, 2, `${cells[at - 1]}${sign}${cells[at]}`);
  }
  return { ...row, cells };
}

function spread(rows: readonly Row[], layout: Spread): Outcome {
  if (layout !== 'wrapped' && rows.reduce((sum, row) => sum + filled(row).length, 0) > LIST_LIMITS.puzzles * 2)
    return TOO_MANY;
  const [top] = rows;
  const candidates = (layout === 'category-columns' ? rows.slice(1) : rows).flatMap((row): Candidate[] => {
    const { line, heading, cells } = row;
    if (layout === 'wrapped') return [{ line, answer: filled(row).join(' '), category: heading }];
    const categoryAt = (at: number): string | undefined =>
      (layout === 'cells' ? heading : layout === 'category-rows' ? cells[0] : top?.cells[at])?.trim();
    return cells.flatMap((cell, at) =>
      cell.trim() === '' || (layout === 'category-rows' && at === 0)
        ? []
        : { line, answer: cell.trim(), category: categoryAt(at) },
    );
  });
  return adding(
    draft(candidates, `${LAYOUT_LABELS[layout]}.`),
    top && layout === 'category-columns' ? [aside(top, 'the categories')] : [],
  );
}
