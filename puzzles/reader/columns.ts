import type { Column, Separator } from './options.ts';
import { clean, hasLetter, isCapitals, type Row, share, wordCount } from './rows.ts';
import { isStockCategory } from './vocabulary.ts';

/** What a column's cells are like. Each figure but `at` and `count` is a share, from 0 to 1. */
export interface Profile {
  readonly at: number;
  readonly count: number;
  readonly filled: number;
  readonly distinct: number;
  readonly stock: number;
  readonly capitals: number;
  /** Cells that begin with a small letter. */
  readonly small: number;
  /** Cells of one or two words. */
  readonly short: number;
  /** Cells of four words or more, and questions. */
  readonly long: number;
}

const WIDEST = 60;
const SAMPLE = 3000;

/** Numbers, dates, links and ticks are never an answer, a category or a clue. */
function isText(cell: string): boolean {
  return (
    hasLetter(cell) &&
    !/^(?:true|false|null|n\/a|https?:\S+|\S+\.(?:png|jpe?g|gif)|[a-z]{1,3}[-_]?\d+|\d{4}-\d\d-\d\dT\S+)$/i.test(cell)
  );
}

/** Enough items to profile, taken from all along a list. */
export function sampleOf<T>(items: readonly T[]): T[] {
  const step = Math.ceil(items.length / SAMPLE);
  return items.filter((_, at) => at % step === 0);
}

/** Profiles the columns that hold text. A row that is repeated whole counts once. */
export function profiles(all: readonly Row[], width: number): Profile[] {
  const rows = [...new Map(sampleOf(all).map((row) => [row.text, row])).values()];
  return Array.from({ length: Math.min(width, WIDEST) }, (_, at) => at).flatMap((at) => {
    const cells = rows.map((row) => clean(row.cells[at])).filter((cell) => cell !== '');
    if (share(cells, isText) < 0.3) return [];
    return {
      at,
      count: cells.length,
      filled: cells.length / rows.length,
      distinct: new Set(cells.map((cell) => cell.toLowerCase())).size / cells.length,
      stock: share(cells, isStockCategory),
      capitals: share(cells, isCapitals),
      small: share(cells, (cell) => /^\p{Ll}/u.test(cell)),
      short: share(cells, (cell) => wordCount(cell) <= 2),
      long: share(cells, (cell) => wordCount(cell) >= 4 || cell.endsWith('?')),
    };
  });
}

/** Categories repeat, or are the ones that every word game has. */
export function isCategories({ distinct, stock }: Profile): boolean {
  return distinct <= 0.5 || stock >= 0.6 || (distinct <= 0.75 && stock >= 0.25);
}

/** Tells the columns apart by their cells, or gives nothing where the cells do not tell. */
export function guessColumns(texts: readonly Profile[], separator?: Separator): Column[] | undefined {
  const [first, second] = texts;
  if (first === undefined) return undefined;
  if (second === undefined) return columnsOf({ answer: first });
  if (separator === 'brackets')
    return columnsOf({ answer: first, [isCategories(second) ? 'category' : 'clue']: second });
  const labels = separator === 'colon' && (first.distinct < Math.min(second.distinct, 0.9) || first.stock >= 0.25);
  if (labels && texts.length === 2) return columnsOf({ category: first, answer: second });

  const repeating = texts.filter(isCategories);
  const varied = texts.filter((each) => !isCategories(each));
  const answer = answerAmong(varied);
  if (answer === undefined || answer.filled < 0.7) return undefined;
  // Of a category and a difficulty, the category has more values.
  const [category] = repeating.toSorted((one, other) => other.distinct * other.count - one.distinct * one.count);
  return columnsOf({ answer, category, clue: varied.find((each) => each !== answer) });
}

/** Beside a clue, the answer is the column in capitals, or the short one that comes before sentences. */
function answerAmong(varied: readonly Profile[]): Profile | undefined {
  const [one, other, third] = varied;
  if (one === undefined || other === undefined) return one;
  if (third !== undefined || one.count < 2) return undefined;
  if (other.capitals >= 0.9 && one.capitals <= 0.1) return one.long >= 0.6 && other.short >= 0.8 ? other : undefined;
  if (one.capitals >= 0.9 && other.capitals <= 0.1 && other.short <= 0.5) return one;
  // A few names before a few sentences could as well be categories before phrases.
  const isGlossary = one.distinct > 0.9 && (one.small >= 0.8 || other.small >= 0.8 || one.count >= 15);
  const defines = other.long >= 0.6 || (other.short <= 0.2 && other.small >= 0.8);
  return isGlossary && one.short >= 0.8 && defines && other.capitals < 0.5 ? one : undefined;
}

export function columnsOf(found: Partial<Record<Column, { readonly at: number } | undefined>>): Column[] {
  const roles = ['answer', 'category', 'clue'] as const;
  const width = Math.max(...roles.map((role) => found[role]?.at ?? 0)) + 1;
  return Array.from({ length: width }, (_, at) => roles.find((role) => found[role]?.at === at) ?? 'skip');
}
