// What cells look like. That raises a question or puts offers in order, and settles nothing.
import type { Language } from '../../domain/text/alphabets.ts';
import { bodyOf, filled, HEADING, MOST_COLUMNS, most, type Row, wordCount } from './grid.ts';
import { columnsNamed } from './header.ts';
import type { Draft } from './layouts.ts';
import { shownRows } from './show.ts';
import { headerName, isBookkeeping, isStockCategory, languageNamed, speaksOfAList } from './vocabulary.ts';

/** Numbers, dates, ids, links and file names. */
const NO_WORDS = /^(?:\P{L}*|\S*\d\S*|https?:\/\/\S+|\S+\.(?:png|jpe?g|gif|svg|mp3|wav)|true|false)$/iu;
const HOLDS_MORE = /\?$|,(?!$)|[;:|=\t]| [-–—(]/;

const isWords = (text: string): boolean => !NO_WORDS.test(text.slice(0, 200));
const isShouted = (text: string): boolean => /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);
const timesIn = (texts: readonly string[], text: string): number => texts.filter((other) => other === text).length;
const repeat = (texts: readonly string[]): boolean => most(texts, (text) => timesIn(texts, text) > 1);
export const unstarred = (text: string): string => text.replaceAll('**', '').trim();
export const isCapital = (text: string): boolean => /^\p{Lu}/u.test(text);
export const isSentence = (text: string): boolean => wordCount(text) > 2 && isWords(text);
export const isSeries = (text: string): boolean => text.split(',').length > 2 && !text.split(',').some(isSentence);

export function textsAt(rows: readonly Row[], at: number): string[] {
  return rows.flatMap(({ cells }) => cells[at]?.trim() || []);
}

/** The columns that hold words. Any sentence makes a column one of them, however far down it stands. */
export function wordColumns(rows: readonly Row[]): number[] {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, Math.min(cells.length, MOST_COLUMNS)), 0);
  const holdsWords = (texts: string[]): boolean => most(texts, isWords) || texts.some(isSentence);
  return [...Array(width).keys()].filter((at) => holdsWords(textsAt(rows, at)));
}

/** How many rows at the top may be titles or a header: a gap sets them apart, or they are unlike all that is below. */
export function topCount(rows: readonly Row[]): number {
  const [gap = 0, nextGap = Infinity] = rows.flatMap(({ followsGap }, at) => (followsGap && at > 0 ? at : []));
  if (gap > 0 && gap <= 3 && gap * 2 < rows.length && nextGap > gap * 2) return gap;
  if (rows[0] === undefined || !standsOut(rows)) return 0;
  // A header or an instruction may stand below a title.
  return filled(rows[0]).length === 1 && rows.length > 3 && standsOut(rows.slice(1)) ? 2 : 1;
}

function standsOut([top, ...rest]: readonly Row[]): boolean {
  if (top === undefined || rest.length === 0) return false;
  const isLone = filled(top).length === 1;
  if (isLone && rest.every((row) => filled(row).length > 1)) return true;
  return top.cells.slice(0, MOST_COLUMNS).some((raw, at) => {
    const [cell, below] = [unstarred(raw), textsAt(rest, at).map(unstarred)];
    if (cell === '' || below.length === 0 || below.includes(cell)) return false;
    const isName = (text: string): unknown =>
      /^\D{3,}$/.test(text) &&
      (isLone ? headerName(text)?.column === 'answer' : (headerName(text) ?? languageNamed(text)));
    if (isName(cell)) return !(isStockCategory(cell) && below.some(isStockCategory));
    const isKind =
      isCapital(cell) && isStockCategory(cell.replace(/^\S+ (?=\S+s$)/, '')) && !below.some(isStockCategory);
    if (isLone && (isKind || (speaksOfAList(cell) && !most(below, speaksOfAList)))) return true;
    if (!isLone && !isStockCategory(cell) && below.length > 5 && below.every((text) => timesIn(below, text) > 2))
      return true;
    const ways = [
      /^\p{Lu}/u,
      ...(cell.includes(' ') ? [/^\p{Lu}{2}\P{Ll}+$/u] : []),
      /\p{L}/u,
      ...(isLone ? [/^\d+$/] : []),
    ];
    return ways.some((way) => way.test(cell) && !below.some((text) => way.test(text)));
  });
}

/** A point for each sign that a reading is wrong, less one for each sign that it is right. */
export function oddness(draft: Draft, names: readonly string[], language: Language): number {
  const { candidates, layout, columns } = draft;
  const body = bodyOf(draft.rows);
  const answers = candidates.slice(0, 400).map(({ answer }) => answer);
  const pairs = candidates.flatMap(({ answer, clue }) => (clue ? [[answer, clue] as const] : []));
  const shown = shownRows(body, candidates).map(({ cells }) => cells);
  const categories = shown.flat().flatMap(({ text, role }) => (role === 'category' ? text : []));
  const areCategories = most(categories, isStockCategory) || repeat(categories);
  const givesAway = most(
    pairs,
    ([answer, clue]) => answer.length > 2 && clue.toLowerCase().includes(answer.toLowerCase()),
  );
  const heads = draft.rows.flatMap(({ aside, text }) => (aside === HEADING ? text.trim() : []));
  const isHead =
    body.length > heads.length && draft.rows.slice(1).some(({ followsGap }) => followsGap)
      ? isCapital
      : isStockCategory;
  const areBlocks = heads.length > 1 && heads.length <= body.length && heads.every(isHead);
  const answerIn = languageNamed(names[columns.indexOf('answer')] ?? '') ?? language;
  const overruled = columnsNamed(names).filter((role, at) => role !== 'skip' && role !== columns[at]);
  const twice = [givesAway, answerIn !== language, repeat(answers), ...overruled];
  const against = [
    shown.some((cells) =>
      cells.some(({ text, role }, at) => !role && isWords(text) && !isBookkeeping(names[at] ?? '')),
    ),
    answers.some((answer) => timesIn(answers, answer) > 2),
    !most(answers, (answer) => /\p{L}/u.test(answer) && answer.length <= 120),
    most(draft.separator === 'none' ? body.map(({ text }) => text) : answers, (text) => HOLDS_MORE.test(text)),
    most(answers, (answer) => isCapital(answer) && isStockCategory(answer)),
    categories.length > 0 && !areCategories,
    most(categories, (category) => wordCount(category) > 3) && !areCategories,
    most(pairs, ([answer, clue]) => wordCount(clue) < wordCount(answer) || isSeries(clue)),
    most(pairs, ([answer, clue]) => isShouted(clue) && !isShouted(answer)),
    repeat(pairs.map(([, clue]) => clue)),
    layout === 'wrapped' && new Set(body.map((row) => filled(row).length)).size === 1,
    columns.some((role, at) => role !== 'skip' && isBookkeeping(names[at] ?? '')),
  ];
  const inFavour = [
    areCategories && categories.length > 1 && !repeat(answers),
    most(pairs, ([answer, clue]) => isSentence(clue) && wordCount(clue) >= wordCount(answer) * 2 && !isSeries(clue)) &&
      !givesAway,
    layout === 'category-rows' &&
      most(body, ({ text }) => /^\p{Lu}[^,:]*[:\t]/u.test(text) && isSeries(text.replace(/^.*?[:\t]/, ''))),
    layout === 'stacked' &&
      body.length > 2 &&
      body.every(({ followsGap, lines = [] }, at) => (at === 0 || followsGap) && lines[1] === (lines[0] ?? 0) + 1),
    areBlocks,
    areBlocks && most(heads, isStockCategory),
  ];
  return [...against, ...twice, ...twice].filter(Boolean).length - inFavour.filter(Boolean).length;
}
