// Proposes how to read a file. It goes ahead where the format declares what it holds, where there is one short thing a
// line, and for a plain glossary. Otherwise it asks.
import {
  columnWays,
  type Filled,
  holdsCategories,
  isBookkeeping,
  isSentence,
  repeats,
  wordColumns,
} from './columns.ts';
import { excerpt } from './excerpt.ts';
import { bodyOf, filled, most, type Opened, type Row, sampleOf, startingAt, wordCount } from './grid.ts';
import { columnsNamed, type Table, tableOf } from './header.ts';
import { describeLayout, gridFor, type Settings } from './layouts.ts';
import type { Layout, ListOptions, Separator } from './options.ts';
import { below, type Proposal, plainListProposal, type Way } from './plain-list.ts';
import { isDelimiter, SEPARATOR_NAMES } from './separators.ts';
import { headerName, isStockCategory, languageNamed } from './vocabulary.ts';

/** Whoever names the columns, or a layout that has none, has settled it. */
export function propose(opened: Opened, given: ListOptions): Proposal {
  if (given.columns ?? (given.layout ?? 'rows') !== 'rows') return { ways: [{ label: '', options: {} }] };
  const isChosen = opened.separators.length < 2 || (given.separator ?? given.layout) !== undefined;
  if (isChosen) return proposalFor(opened, given);
  const proposals = opened.separators.map((separator) => proposalFor(opened, { ...given, separator }));
  const ranked = opened.separators.flatMap((separator, nth) =>
    (proposals[nth]?.ways ?? []).map((way, at) => ({
      way: dividedBy(separator, way, nth === 0),
      rank: at + (nth && 1.5),
    })),
  );
  const ways = ranked.sort((one, other) => one.rank - other.rank).map(({ way }) => way);
  if (proposals[0]?.isGlossary) return { ways };
  const shown = bodyOf(gridFor(opened, given).rows).find((row) => filled(row).length > 1);
  const line = shown ? `Line ${shown.line} is "${excerpt(shown.text)}", which` : 'A line';
  return { ways, question: `${line} may be one answer or hold more.` };
}

function dividedBy(separator: Separator, { label, options }: Way, isLikeliest: boolean): Way {
  if (separator === 'none')
    return { label: label.replace('Each line', 'Each whole line'), options: { separator, ...options } };
  const isImplied = isLikeliest && options.layout !== 'rows';
  return {
    label: `Lines are divided by ${SEPARATOR_NAMES[separator]}. ${label}`,
    options: { ...(!isImplied && { separator }), ...options },
  };
}

function proposalFor(opened: Opened, given: ListOptions): Proposal {
  const table = tableOf(gridFor(opened, given), given.fromLine);
  const rows = bodyOf(table.rows);
  if (table.names) return namedProposal(table, rows, given);
  const spread = (): Row[] =>
    bodyOf(startingAt(gridFor(opened, { ...given, layout: 'category-rows' }).rows, rows[0]?.line));
  const isWhole =
    table.separator === 'none' || (table.separator !== 'comma' && rows.every((row) => filled(row).length === 1));
  if (isWhole && new Set(rows.map(({ cells }) => cells.findIndex((cell) => cell.trim()))).size <= 1)
    return plainListProposal(rows, table, given);
  return tableProposal(table, rows, given.layout ? [] : spread(), given);
}

function wayOf(options: Settings): Way {
  const { columns } = options;
  return { label: columns?.length === 1 ? 'Column 1 is the answer' : describeLayout(options), options };
}

/** A header or keys name the columns. A question is left if one that could be of use has no role. */
function namedProposal(
  { names = [], header, isExact }: Table,
  rows: readonly Row[],
  { language }: ListOptions,
): Proposal {
  const named = header?.columns ?? columnsNamed(names);
  const declared: Proposal = { ways: [wayOf({ columns: named })] };
  if (isExact || header?.choices || (rows.length === 0 && named.includes('answer'))) return declared;
  const ways = columnWays(rows, names, language).map((columns) => wayOf({ columns }));
  const free = wordColumns(rows, names).filter(({ at }) => (named[at] ?? 'skip') === 'skip');
  const mayServe = (column: Filled): boolean =>
    column.texts.some(isSentence) ||
    (!isBookkeeping(column) && (!named.includes('clue') || (!named.includes('category') && holdsCategories(column))));
  if (named.includes('answer')) {
    const open = free.find(mayServe);
    const name = open?.name ? `, "${excerpt(open.name)}",` : '';
    return open ? { ways, question: `Nothing in the file says what column ${open.at + 1}${name} is for.` } : declared;
  }
  const unknown = free.filter((column) => !isBookkeeping(column) || column.texts.some(isSentence));
  const isSure = unknown.length === 1 ? header === undefined : isGlossary(rows, unknown);
  if (ways.length === 0) return { ways: [wayOf({ columns: ['answer'] })] };
  return { ways, question: isSure ? undefined : 'Nothing in the file says which column is the answer.' };
}

/** `spread` is the same rows, divided wherever they can be. */
function tableProposal(
  { separator }: Table,
  all: readonly Row[],
  spread: readonly Row[],
  given: ListOptions,
): Proposal {
  const waysFrom = (start: number, names: readonly string[] = []): Way[] => {
    const rows = all.slice(start);
    const byColumns = columnWays(rows, names, given.language).map((columns) => wayOf({ columns }));
    const cells = spread.filter(({ line }) => line >= (rows[0]?.line ?? 0));
    const { first, later } = spreadsOf(cells, separator);
    const ways = (layouts: readonly Layout[]): Way[] => layouts.map((layout) => wayOf({ layout }));
    return [
      ...ways(first),
      ...byColumns.slice(0, 3),
      ...ways(later),
      ...byColumns.slice(3),
      wayOf({ columns: ['answer'] }),
    ];
  };
  const [plain, top] = [waysFrom(0), all[0]];
  const [likeliest] = plain;
  const start =
    given.fromLine === undefined && likeliest?.options.layout !== 'category-columns' ? startOf(all) : undefined;
  const columns = wordColumns(all);
  if (top === undefined || (start === undefined && likeliest?.options.columns)) {
    if (columns.length <= 1 && isDelimiter(separator) && !all.some(({ cells }) => cells[1]?.startsWith(' ')))
      return { ways: plain };
    if (top === undefined || isGlossary(all, columns)) return { ways: plain, isGlossary: true };
  }
  const question = `Line ${top.line} is "${excerpt(top.text)}", and nothing in the file says what its parts are.`;
  const rival = start ?? { count: 1, names: [] };
  const next = given.fromLine === undefined ? all[rival.count] : undefined;
  if (next === undefined) return { ways: plain, question };
  const later = waysFrom(rival.count, rival.names).map((way) =>
    below(next, rival.names.length > 0 || !start ? 'a header' : 'a title', way),
  );
  const [one, other] = start ? [later, plain] : [plain, later];
  return { ways: [...one.slice(0, start ? 3 : 4), ...other.slice(0, 1), ...one, ...other], question };
}

/** How many rows at the top look like titles or a header that is not known for one, and the names in it. */
function startOf(all: readonly Row[]): { count: number; names: readonly string[] } | undefined {
  const rows = sampleOf(all);
  const lone = rows.findIndex((row) => filled(row).length > 1);
  const titles = lone > 0 && lone < 5 && rows.slice(lone).every((row) => filled(row).length > 1) ? lone : 0;
  const [top, ...rest] = rows.slice(titles);
  const isName = (cell: string, at: number): boolean => {
    const texts = rest.map(({ cells }) => cells[at]?.trim() ?? '').filter(Boolean);
    if (texts.length === 0 || texts.includes(cell) || !/\p{L}/u.test(cell)) return false;
    if (headerName(cell) ?? languageNamed(cell))
      return cell.length > 2 && !(isStockCategory(cell) && most(texts, isStockCategory));
    const isApart = texts.length > 5 && texts.every((text) => texts.filter((other) => other === text).length > 2);
    return (
      (isApart && !isStockCategory(cell)) ||
      texts.every((text) => (/^\p{Lu}/u.test(cell) ? /^\P{Lu}/u : /^\P{L}*$/u).test(text))
    );
  };
  const names = top?.cells.slice(0, 60).map((cell) => cell.replaceAll('**', '').trim()) ?? [];
  if (names.some(isName)) return { count: titles + 1, names };
  return titles > 0 ? { count: titles, names: [] } : undefined;
}

/** The layouts that give columns no roles: those that go before any by columns, and those that go after. */
function spreadsOf(all: readonly Row[], separator: Separator | undefined): Record<'first' | 'later', Layout[]> {
  const rows = sampleOf(all);
  const [top, ...rest] = rows;
  const columns = wordColumns(rows);
  if (top === undefined || columns.length < 2) return { first: [], later: [] };
  const sizes = rows.map((row) => filled(row).length);
  const isRagged = new Set(sizes).size > 2 || (separator === 'comma' && most(sizes, (size) => size === 1));
  const isEven =
    !columns.slice(0, 3).some(({ texts }) => repeats(texts)) && !most(rows, (row) => filled(row).some(isSentence));
  const isHeap =
    (isRagged && !repeats(columns[0]?.texts ?? []) && !repeats(columns[1]?.texts ?? [])) ||
    (isEven && columns.length > 2);
  if (!isDelimiter(separator)) {
    const layouts: Layout[] = separator === 'space' ? ['cells'] : columns.length > 2 ? ['category-rows'] : [];
    return isHeap && isEven ? { first: layouts, later: [] } : { first: [], later: layouts };
  }
  const later: Layout[] = ['cells', 'wrapped', 'category-rows', 'category-columns'];
  const isStock = (row: Row): boolean => isStockCategory(row.cells[0] ?? '');
  if (rest.length > 0 && filled(top).every(isStockCategory) && !most(rest, isStock))
    return { first: ['category-columns'], later };
  if (!isHeap) return { first: [], later };
  if (most(rows, isStock)) return { first: ['category-rows', 'cells'], later };
  const isBroken =
    isRagged && most(rows, (row) => filled(row).some((cell) => wordCount(cell) > 1)) && separator !== 'comma';
  return {
    first: isBroken ? ['wrapped', 'cells'] : isEven ? ['cells', 'category-rows', 'category-columns'] : [],
    later,
  };
}

/** Every row is a term of its own in lower case, and then more words than that, mostly a sentence. */
function isGlossary(rows: readonly Row[], [terms, meanings, ...more]: readonly Filled[]): boolean {
  if (terms === undefined || meanings === undefined || more.length > 0 || rows.length < 2) return false;
  const isEntry = (term: string, at: number): boolean =>
    /^[*\s]*\p{Ll}/u.test(term) && wordCount(meanings.texts[at] ?? '') > wordCount(term.replace(/ [([].*/, ''));
  const isComplete = terms.texts.length === rows.length && new Set(terms.texts).size === rows.length;
  return isComplete && terms.texts.every(isEntry) && most(meanings.texts, isSentence) && !holdsCategories(terms);
}
