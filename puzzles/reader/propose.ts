// Proposes how to read a file. It goes ahead where the format declares what it holds, where there is one short thing a
// line, and for a plain glossary. Otherwise it asks.
import { t } from '../../languages/t.ts';
import { excerpt } from './excerpt.ts';
import { bodyOf, filled, most, type Opened, type Row, wordCount } from './grid.ts';
import { columnsNamed, tableOf } from './header.ts';
import { describeLayout, gridFor, isOverlong, type Settings } from './layouts.ts';
import { isSentence, isSeries, textsAt, wordColumns } from './looks.ts';
import type { ListOptions } from './options.ts';
import { REMARK } from './outline.ts';
import { isDelimiter } from './separators.ts';
import { headerName, isBookkeeping, isStockCategory } from './vocabulary.ts';
import { type Way, waysOf } from './ways.ts';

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
  const isFull = named.includes('answer') && named.includes('clue');
  const open = wordColumns(rows).filter((at) => {
    const texts = textsAt(rows, at);
    // A few rows that are wider than their header have a stray comma, and are listed as such.
    const isStray = isOverlong(at + 1, header, separator) && texts.length * 2 <= rows.length;
    const mayServe = texts.some(isSentence) || !(isFull || isBookkeeping(names[at] ?? ''));
    return (named[at] ?? 'skip') === 'skip' && mayServe && !isStray;
  });
  const [first = 0] = open;
  const separators = (given.separator ?? given.layout) || !separator ? [separator] : opened.separators;
  if (named.includes('answer')) {
    if (open.length === 0 || isExact || header?.choices) return { ways: [{ label: '', options: { columns: named } }] };
    const [number, name] = [first + 1, excerpt(names[first] ?? '')];
    return {
      ways: [...(header && !given.layout ? sideBySide(names, rows) : []), ...waysOf(opened, given, [separator])],
      question: name
        ? t('Nothing in the file says what column {number}, "{name}", is for.', { number, name })
        : t('Nothing in the file says what column {number} is for.', { number }),
    };
  }

  const ways = waysOf(opened, given, separators);
  const best = ways[0]?.options ?? {};
  const isAsItStands = !(best.layout ?? best.fromLine ?? best.separator) && best.columns?.[first] === 'answer';
  const isOneThing =
    open.length < 2 && separators.length === 1 && !header && (isDelimiter(separator) || separator === 'none');
  const isCounted = Number(rows[0]?.text) === rows.length - 1 && best.fromLine === rows[1]?.line;
  const shown = rows.find((row) => filled(row).length > 1) ?? rows[0];
  if (!shown || isCounted || (isAsItStands && (isOneThing || isGlossary(rows, open))))
    return (!given.layout && aboutRemarks(all, best)) || { ways };
  const [line, text] = [shown.line, excerpt(shown.text)];
  const question =
    filled(shown).length > 1
      ? t('Line {line} is "{text}", and nothing in the file says what its parts are.', { line, text })
      : t('Line {line} is "{text}", and nothing in the file says that each line is one puzzle.', { line, text });
  return { ways, question };
}

/** A lone remark beside a puzzle is about it. Any other may be part of a list of its own. */
function aboutRemarks(rows: readonly Row[], options: Way['options']): Proposal | undefined {
  const remark = rows.find(
    ({ aside }, at) =>
      aside === REMARK && (rows[at + 1]?.aside === REMARK || bodyOf(rows.slice(at - 1, at + 2)).length === 0),
  );
  const ways: Way[] = [
    { label: t('Such lines are left out'), options },
    { label: t('Such lines are puzzles too'), options: { ...options, layout: 'rows' } },
  ];
  return (
    remark && {
      ways,
      question: t('Line {line}, "{text}", has no bullet or number.', { line: remark.line, text: excerpt(remark.text) }),
    }
  );
}

/** A header that gives several columns as good a name for the answer, and none for a clue, stands over several lists. */
function sideBySide(names: readonly string[], [first]: readonly Row[]): Way[] {
  const [lead, ...rest] = names.map(headerName);
  const { rank } = (lead?.column === 'category' ? rest[0] : lead) ?? {};
  if (rest.length === 0 || !rest.every((name) => name?.column === 'answer' && name.rank === rank)) return [];
  const ways: Settings[] = [
    lead?.column === 'category' ? { layout: 'category-rows', fromLine: first?.line } : { layout: 'category-columns' },
    { layout: 'cells', fromLine: first?.line },
  ];
  return ways.map((options) => ({ label: describeLayout(options), options }));
}

/** Every row is a term of its own in lower case, and then more words than that, mostly a sentence. */
function isGlossary(rows: readonly Row[], columns: readonly number[]): boolean {
  const [terms = [], meanings = []] = columns.length === 2 ? columns.map((at) => textsAt(rows, at)) : [];
  const isEntry = (term: string, at: number): boolean =>
    /^[*\s]*\p{Ll}/u.test(term) && wordCount(meanings[at] ?? '') > wordCount(term.replace(/ (?:[([].*|\w+\.$)/, ''));
  const areTerms = rows.length > 1 && new Set(terms).size === rows.length && !most(terms, isStockCategory);
  return areTerms && terms.every(isEntry) && most(meanings, isSentence) && !most(meanings, isSeries);
}
