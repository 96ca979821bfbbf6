// Proposes how to read a file. It goes ahead where the format declares what it holds, where there is one short thing a
// line, and for a plain glossary. Otherwise it asks.
import { excerpt } from './excerpt.ts';
import { bodyOf, filled, most, type Opened, type Row, wordCount } from './grid.ts';
import { columnsNamed, tableOf } from './header.ts';
import { gridFor, isOverlong } from './layouts.ts';
import { isSentence, isSeries, textsAt, wordColumns } from './looks.ts';
import type { ListOptions } from './options.ts';
import { isDelimiter } from './separators.ts';
import { isBookkeeping, isStockCategory } from './vocabulary.ts';
import { type Way, waysBy } from './ways.ts';

/** Its ways are the likeliest first. Without a question, the first is taken. */
export interface Proposal {
  readonly ways: readonly Way[];
  readonly question?: string | undefined;
}

/** Whoever names the columns, or a layout that has none, has settled it. */
export function propose(opened: Opened, given: ListOptions): Proposal {
  if (given.columns ?? (given.layout ?? 'rows') !== 'rows') return { ways: [{ label: '', options: {} }] };
  const { names = [], header, separator, isExact, rows: all } = tableOf(gridFor(opened, given), given.fromLine);
  const [rows, named] = [bodyOf(all), header?.columns ?? columnsNamed(names)];
  const mayServe = (at: number): boolean =>
    textsAt(rows, at).some(isSentence) ||
    (!isBookkeeping(names[at] ?? '') && !(named.includes('answer') && named.includes('clue')));
  // A few rows that are wider than their header have a stray comma, and are listed as such.
  const isStray = (at: number): boolean =>
    isOverlong(at + 1, header, separator) && textsAt(rows, at).length * 2 <= rows.length;
  const open = wordColumns(rows).filter((at) => (named[at] ?? 'skip') === 'skip' && mayServe(at) && !isStray(at));
  const [first = 0] = open;
  if (named.includes('answer') && (open.length === 0 || isExact || header?.choices))
    return { ways: [{ label: '', options: { columns: named } }] };

  const separators = (given.separator ?? given.layout) || !separator ? [separator] : opened.separators;
  const groups = separators.map((each) => waysBy(opened, { ...given, separator: each }, separators.length > 1));
  const ranked = groups.flat(2).sort((one, other) => one.oddness - other.oddness);
  // The best few, then the best by each other separator and start, so that the offers differ in kind.
  const leaders = groups
    .toReversed()
    .flatMap((own) => own.flatMap((group) => group[0] ?? []).slice(0, separators.length > 1 ? 1 : 2));
  const ways = [...ranked.slice(0, 3), ...leaders, ...ranked];
  const best = ways[0]?.options ?? {};
  const shown = rows.find((row) => filled(row).length > 1) ?? rows[0];
  const isOneThing =
    open.length < 2 && separators.length === 1 && !header && (isDelimiter(separator) || separator === 'none');
  const isAsItStands = !(best.layout ?? best.fromLine ?? best.separator);
  const isCounted = Number(rows[0]?.text) === rows.length - 1 && best.fromLine === rows[1]?.line;
  if (
    !shown ||
    isCounted ||
    (isAsItStands && (isOneThing || (best.columns?.[first] === 'answer' && isGlossary(rows, open))))
  )
    return { ways };
  const column = `column ${first + 1}${names[first] ? `, "${excerpt(names[first])}",` : ''}`;
  const doubt = filled(shown).length > 1 ? 'what its parts are' : 'that each line is one puzzle';
  const question = named.includes('answer')
    ? `Nothing in the file says what ${column} is for.`
    : `Line ${shown.line} is "${excerpt(shown.text)}", and nothing in the file says ${doubt}.`;
  return { ways, question };
}

/** Every row is a term of its own in lower case, and then more words than that, mostly a sentence. */
function isGlossary(rows: readonly Row[], columns: readonly number[]): boolean {
  const [terms = [], meanings = []] = columns.length === 2 ? columns.map((at) => textsAt(rows, at)) : [];
  const isEntry = (term: string, at: number): boolean =>
    /^[*\s]*\p{Ll}/u.test(term) && wordCount(meanings[at] ?? '') > wordCount(term.replace(/ [([].*/, ''));
  const areTerms = rows.length > 1 && new Set(terms).size === rows.length && !most(terms, isStockCategory);
  return areTerms && terms.every(isEntry) && most(meanings, isSentence) && !most(meanings, isSeries);
}
