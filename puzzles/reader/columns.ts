// What the columns of a table with no header hold, where their content shows it.
import { type Row, share, type Way, wordCount } from './draft.ts';
import type { Column, Separator } from './options.ts';
import { isDelimiter } from './separators.ts';
import { isStockCategory } from './vocabulary.ts';

const NO_WORDS = /^(?:\P{L}*|https?:\/\/\S+|true|false)$/iu;
export const MOST_COLUMNS = 60;

export function isInCapitals(texts: readonly string[]): boolean {
  return share(texts, (text) => /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text)) > 0.9;
}

/** They repeat, or are the ones that word games commonly have. */
export function holdsCategories(texts: readonly string[]): boolean {
  const sample = texts.slice(0, 400);
  return (
    (sample.length > 1 && new Set(sample).size <= sample.length * (sample.length > 30 ? 0.75 : 0.6)) ||
    share(sample, isStockCategory) >= 0.6
  );
}

interface Filled {
  readonly at: number;
  readonly texts: readonly string[];
}

/** The columns that hold words: not numbers, dates or links. */
export function wordColumns(rows: readonly Row[]): Filled[] {
  const sample = rows.slice(0, 400);
  const width = Math.min(MOST_COLUMNS, Math.max(0, ...sample.map(({ cells }) => cells.length)));
  return Array.from({ length: width }, (_, at) => ({
    at,
    texts: sample.map(({ cells }) => cells[at]?.trim() ?? '').filter(Boolean),
  })).filter(({ texts }) => texts.length > sample.length / 10 && share(texts, (text) => NO_WORDS.test(text)) < 0.7);
}

function placed(roles: readonly (readonly [Filled | undefined, Column])[]): Column[] {
  const named = roles.flatMap(([column, role]) => (column ? [{ at: column.at, role }] : []));
  return Array.from(
    { length: Math.max(...named.map(({ at }) => at)) + 1 },
    (_, at) => named.find((each) => each.at === at)?.role ?? 'skip',
  );
}

function meanWords({ texts }: Filled): number {
  return texts.reduce((sum, text) => sum + wordCount(text), 0) / texts.length;
}

/** Undefined where more than one reading fits. */
export function evidentColumns(rows: readonly Row[], separator?: Separator): Column[] | undefined {
  const columns = wordColumns(rows);
  const isProse =
    separator !== undefined &&
    (!isDelimiter(separator) || share(rows, ({ text }) => /[,;] /.test(text) && !/\t|\||[,;]\S/.test(text)) > 0.5);
  if (columns.length === 1) return isProse ? undefined : placed([[columns[0], 'answer']]);
  // Hyphenated words and sentences with commas often begin alike, so there only a common category counts.
  const isWeak = separator === 'hyphen' || separator === 'brackets';
  const categories = columns.filter(
    ({ texts }) =>
      texts.length >= Math.min(rows.length, 400) * 0.8 &&
      (separator === 'hyphen' ? share(texts, isStockCategory) >= 0.6 : holdsCategories(texts)),
  );
  const [category] =
    categories.length === 1 ? categories : categories.filter(({ texts }) => share(texts, isStockCategory) >= 0.6);
  const [one, other, ...more] = columns.filter((column) => column !== category);
  if (one === undefined || more.length > 0) return undefined;
  if (other === undefined)
    return placed([
      [category, 'category'],
      [one, 'answer'],
    ]);
  const isClueTo = (clue: Filled, answer: Filled): boolean =>
    meanWords(clue) >= 2.9 &&
    meanWords(clue) >= meanWords(answer) * 2 &&
    meanWords(answer) <= (isWeak || (isProse && separator === 'comma') ? 1.1 : 3);
  const isNamed =
    isProse &&
    !isInCapitals(one.texts) &&
    [one, other].every(({ texts }) => share(texts, (text) => /^\p{Lu}/u.test(text)) > 0.9) &&
    separator === 'colon';
  const [oneShouts, otherShouts] = [isInCapitals(one.texts), isInCapitals(other.texts)];
  const isFirst = (oneShouts && !otherShouts) || (isClueTo(other, one) && !isNamed && !(otherShouts && !oneShouts));
  const isSecond =
    (otherShouts && !oneShouts && meanWords(one) >= 2.9) || share(one.texts, (text) => text.endsWith('?')) > 0.8;
  if (isFirst === isSecond || (isFirst && isProse && oneShouts && !isClueTo(other, one))) return undefined;
  return placed([
    [category, 'category'],
    [one, isFirst ? 'answer' : 'clue'],
    [other, isFirst ? 'clue' : 'answer'],
  ]);
}

export function describeColumns(columns: readonly Column[]): string {
  const named = columns.flatMap((column, at) =>
    column === 'skip' ? [] : `column ${at + 1} is the ${column === 'also' ? 'other answers' : column}`,
  );
  return named.join(', ').replace(/^c/, 'C');
}

/** Each way that the columns could be meant, the likeliest first. */
export function columnWays(rows: readonly Row[]): Way[] {
  const columns = wordColumns(rows);
  const category = columns.length > 2 ? columns.find(({ texts }) => holdsCategories(texts)) : undefined;
  const [one, other, third] = columns.filter((column) => column !== category);
  const isReversed = one && other && meanWords(one) > meanWords(other) * 1.5;
  const [first, second] = isReversed ? [other, one] : [one, other];
  const orders: (readonly [Filled | undefined, Column])[][] = [
    [
      [category, 'category'],
      [first, 'answer'],
      [second, 'clue'],
    ],
    [
      [category, 'category'],
      [second, 'answer'],
      [first, 'clue'],
    ],
    third
      ? [
          [category, 'category'],
          [third, 'answer'],
          [one, 'clue'],
        ]
      : [
          [one, 'category'],
          [other, 'answer'],
        ],
    [
      [one, 'answer'],
      [other, 'category'],
    ],
  ];
  return orders
    .filter((roles) => roles.some(([column, role]) => column && role === 'answer'))
    .map(placed)
    .map((each) => ({ label: describeColumns(each), options: { columns: each } }));
}
