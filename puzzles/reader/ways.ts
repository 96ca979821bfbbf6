// Lists the ways that a grid could be read, the likeliest first.
import { t } from '../../languages/t.ts';
import { bodyOf, filled, type Grid, MOST_COLUMNS, most, type Opened, type Row, wordCount } from './grid.ts';
import { columnsNamed, tableOf } from './header.ts';
import { describeLayout, draftOf, gridFor, type Settings } from './layouts.ts';
import { isCapital, oddness, textsAt, topCount, unstarred, wordColumns } from './looks.ts';
import type { Column, ListOptions, Separator } from './options.ts';
import { describeSeparator, isDelimiter } from './separators.ts';
import { isBookkeeping, languageNamed } from './vocabulary.ts';

/** One way to read a file, and the options that ask for it. */
export interface Way {
  readonly label: string;
  readonly options: Partial<ListOptions>;
}

type Ranked = Way & { readonly oddness: number };

const SPREADS = ['cells', 'wrapped', 'category-rows', 'category-columns'] as const;
/** Where every line has one of these shapes, a space may divide it. */
const SPACED: readonly (readonly [RegExp, Settings])[] = [
  [/^(?!\p{Lu}\p{Ll})\S+ +\d+$/u, { columns: ['answer', 'skip'] }],
  [/^\d+ +\S+$/, { columns: ['skip', 'answer'] }],
  [/^\S+(?: {2}\S+)+$/, { layout: 'cells' }],
  [/^(?:\S+ {2}|\p{Lu}{2,} (?=.*\p{Ll}))/u, { columns: ['answer', 'clue'] }],
];
const TRIED = { rows: 120, columns: 4 } as const;

/** The best few, and then the best of each other kind, so that the offers differ. */
export function waysOf(opened: Opened, given: ListOptions, separators: readonly (Separator | undefined)[]): Way[] {
  const hasRivals = separators.length > 1;
  const groups = separators.map((separator) => waysBy(opened, { ...given, separator }, hasRivals));
  const ranked = groups.flat(2).sort((one, other) => one.oddness - other.oddness);
  const kinds = hasRivals ? groups.toReversed().flatMap((own) => own.slice(0, 1)) : groups.flat();
  return [...ranked.slice(0, 3), ...kinds.flatMap((ways) => ways.slice(0, 1)), ...ranked];
}

/** The ways by one separator: a group from the first row, and a group from below what may be a title or a header. */
function waysBy(opened: Opened, given: ListOptions, hasRivals: boolean): Ranked[][] {
  const { separator, language, fromLine } = given;
  const sample = topOf(opened, fromLine);
  const table = tableOf(gridFor(sample, given), fromLine);
  const rows = bodyOf(table.rows);
  const isDivided = rows.some((row) => filled(row).length > 1);
  const isTable = isDivided || (hasRivals && separator !== 'none');
  const isPlain = !isTable && !table.isMarked && !given.layout;
  const hasStart = table.names || fromLine || given.layout || !(isTable || (isPlain && !rows[0]?.heading));
  const count = hasStart ? 0 : topCount(rows);
  const starts = count > 0 ? [count, 0] : isDivided && !hasStart && rows.length > 2 ? [0, 1] : [0];
  const spreads = given.layout || table.names?.some(Boolean) ? [] : isDelimiter(separator) ? SPREADS : [SPREADS[2]];
  const isHeap =
    spreads[0] === 'cells' && (isDivided ? most(rows, ({ cells }) => cells.length > MOST_COLUMNS) : isTable);
  return starts.map((start, nth) => {
    const [above, list] = [rows[start - 1], rows.slice(start)];
    const header = above && filled(above).length > 1 ? above.cells.map(unstarred) : [];
    const names = table.names ?? header;
    const byRoles = rolesFor(placesIn(list, names), columnsNamed(names).indexOf('also')).map((columns) => ({
      columns,
    }));
    // Only rows leave out a title by themselves.
    const below = table.rows[0] !== rows[0] && { fromLine: rows[0]?.line };
    const others = isTable ? spreads.map((layout) => ({ layout, ...below })) : isPlain ? byLines(list) : [];
    const ranked = (isHeap ? others.slice(0, 1) : [...byRoles, ...others]).map((way: Settings): Ranked => {
      const isImplied = !hasRivals || separator === opened.separators[0];
      const options = { ...(!isImplied && { separator }), ...way, ...(above && { fromLine: list[0]?.line }) };
      const label = [
        hasRivals && describeSeparator(way.separator ?? separator),
        above &&
          (header.length > 0
            ? t('The list begins at line {line}, below a header', { line: list[0]?.line ?? 1 })
            : t('The list begins at line {line}, below a title', { line: list[0]?.line ?? 1 })),
        describeLayout(way),
      ];
      const odd = isHeap
        ? 0
        : way.separator === 'space'
          ? -2
          : oddness(draftOf(sample, { ...given, ...options }), names, language);
      return { label: label.filter(Boolean).join('. '), options, oddness: odd + nth / 2 };
    });
    // Beside a puzzle a line, only what is less odd is worth offering.
    const offered = ranked.filter((way, at) => isTable || at === 0 || way.oddness < (ranked[0]?.oddness ?? 0));
    return offered.sort((one, other) => one.oddness - other.oddness);
  });
}

/** The same file, cut short. */
function topOf(opened: Opened, fromLine = 0): Opened {
  const grids = new Map<string, Grid>();
  const gridBy: Opened['gridBy'] = ({ separator, layout }) => {
    const grid = grids.get(`${separator} ${layout}`) ?? opened.gridBy({ separator, layout });
    const rows = grid.rows.filter(({ line, aside }) => line >= fromLine && !aside).slice(0, TRIED.rows);
    grids.set(`${separator} ${layout}`, { ...grid, rows });
    return { ...grid, rows };
  };
  return { ...opened, gridBy };
}

/** The columns to try: named ones first, and then from the left. Of columns of names, the shorter is the likelier answer. */
function placesIn(rows: readonly Row[], names: readonly string[]): number[] {
  const named = columnsNamed(names);
  const places = [...new Set([named.indexOf('answer'), ...wordColumns(rows)])].filter(
    (at) => at >= 0 && named[at] !== 'also',
  );
  const areNames = places.every((at) => most(textsAt(rows, at), isCapital) && textsAt(rows, at).length === rows.length);
  const rank = (at: number): number => {
    if ((named[at] ?? 'skip') !== 'skip' || languageNamed(names[at] ?? '')) return -1;
    return isBookkeeping(names[at] ?? '') ? Number.MAX_VALUE : Number(areNames) * textsAt(rows, at).join('').length;
  };
  return places.length > 0 ? places.sort((one, other) => rank(one) - rank(other)).slice(0, TRIED.columns) : [0];
}

/** Each way to make one of the places the answer, and perhaps others the clue and the category. */
function rolesFor(places: readonly number[], also = -1): Column[][] {
  const ways = places.flatMap((answer) =>
    [...places, -1].flatMap((clue) => [...places, -1].map((category) => ({ answer, clue, category }))),
  );
  return ways
    .filter(({ answer, clue, category }) => answer !== clue && answer !== category && (clue !== category || clue < 0))
    .sort((one, other) => Number(one.category > one.answer) - Number(other.category > other.answer))
    .map(({ answer, clue, category }) => {
      const roles = new Map<number, Column>([
        [also, 'also'],
        [category, 'category'],
        [clue, 'clue'],
        [answer, 'answer'],
      ]);
      return Array.from({ length: Math.max(also, ...places) + 1 }, (_, at) => roles.get(at) ?? 'skip');
    });
}

/** Lines that nothing divides may come in blocks, take turns, or be divided by spaces. */
function byLines(rows: readonly Row[]): Settings[] {
  const texts = rows.map(({ text }) => text.trim());
  const [, spaced] = (texts.length > 2 && SPACED.find(([shape]) => texts.every((text) => shape.test(text)))) || [];
  if (spaced) return [{ separator: 'space', ...spaced }];
  const least = texts.length === 1 && !isCapital(texts[0] ?? '') ? 4 : 13;
  if (texts.length <= 2 && texts.every((text) => !/[,.!?]/.test(text) && wordCount(text) >= least))
    return [{ separator: 'space', layout: 'cells' }];
  const turns = [2, 3].flatMap((size) => (rows.length < size * 2 ? [] : rolesFor([...Array(size).keys()])));
  const stacked = turns
    .filter((columns) => !columns.includes('skip'))
    .map((columns) => ({ layout: 'stacked', columns }) as const);
  return [{ layout: 'blocks' }, ...stacked];
}
