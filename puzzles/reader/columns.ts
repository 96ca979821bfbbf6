// The ways that a table's columns could be meant. What is here only puts offers in order.
import type { Language } from '../../domain/text/alphabets.ts';
import { MOST_COLUMNS, most, type Row, sampleOf, wordCount } from './grid.ts';
import { columnsNamed } from './header.ts';
import type { Column } from './options.ts';
import { headerName, isStockCategory, languageNamed } from './vocabulary.ts';

/** Numbers, dates, ids, links and file names. */
const NO_WORDS = /^(?:\P{L}*|\S*\d\S*|https?:\/\/\S+|\S+\.(?:png|jpe?g|gif|svg|mp3|wav)|true|false)$/iu;

export interface Filled {
  readonly at: number;
  readonly name: string;
  /** Its cells that are not blank. */
  readonly texts: readonly string[];
}

type Roles = Partial<Record<Column, Filled | undefined>>;

export function isSentence(text: string): boolean {
  return wordCount(text) > 2;
}

export function repeats(texts: readonly string[]): boolean {
  const sample = sampleOf(texts);
  return most(sample, (text) => sample.indexOf(text) !== sample.lastIndexOf(text));
}

export function holdsCategories({ texts }: Filled): boolean {
  return repeats(texts) || most(texts, isStockCategory);
}

/** The columns that hold words. Any sentence makes a column one of them, however far down it stands. */
export function wordColumns(rows: readonly Row[], names: readonly string[] = []): Filled[] {
  const columns: string[][] = [];
  for (const { cells } of rows)
    for (const [at, cell] of cells.slice(0, MOST_COLUMNS).entries()) {
      columns[at] ??= [];
      if (cell.trim()) columns[at].push(cell.trim());
    }
  const isWords = (text: string): boolean => !NO_WORDS.test(text.slice(0, 200));
  return columns
    .map((texts, at) => ({ at, name: names[at] ?? '', texts }))
    .filter(({ texts }) => most(texts, isWords) || texts.some((text) => isSentence(text) && isWords(text)));
}

export function isBookkeeping({ name }: Filled): boolean {
  const known = headerName(name);
  return known?.column === 'skip' && known.rank === 0;
}

function meanLength({ texts }: Filled): number {
  return sampleOf(texts).join('').length / sampleOf(texts).length;
}

/** The likeliest answer first. Of columns that are alike it is the leftmost, or the shortest if all hold names. */
function asAnswers(columns: readonly Filled[], count: number, language: Language): Filled[] {
  const areNames = columns.every(({ texts }) => most(texts, (text) => /^\p{Lu}/u.test(text)));
  const hasProse = columns.some(({ texts }) => most(texts, isSentence));
  const against = (column: Filled): number[] => {
    const [named, { texts }] = [languageNamed(column.name), column];
    return [
      isBookkeeping(column),
      named === undefined ? 0 : named === language ? -1 : 1,
      texts.length * 2 <= count,
      holdsCategories(column),
      most(texts, (text) => text.endsWith('?')),
      !most(texts, (text) => /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text)),
      areNames || hasProse ? meanLength(column) : 0,
    ].map(Number);
  };
  const marks = new Map(columns.map((column) => [column, against(column)]));
  const order = (one: Filled, other: Filled): number =>
    marks
      .get(one)
      ?.map((mark, at) => mark - (marks.get(other)?.[at] ?? 0))
      .find(Boolean) ?? 0;
  return columns.toSorted(order);
}

/** Each way that the columns could be meant, the likeliest first. What `names` says of a column holds, if it can. */
export function columnWays(rows: readonly Row[], names: readonly string[], language: Language): Column[][] {
  const named = columnsNamed(names);
  const all = wordColumns(rows, names);
  const unnamed = all.filter(({ at }) => (named[at] ?? 'skip') === 'skip');
  const said: Roles = Object.fromEntries(named.map((role, at) => [role, { at, name: '', texts: [] }]));
  const [fixed, free] = said.answer || unnamed.length > 0 ? [said, unnamed] : [{}, all];
  const answers = fixed.answer ? [fixed.answer] : asAnswers(free, rows.length, language).slice(0, 3);
  const likely = answers.map((answer): Roles => {
    const rest = free.filter((column) => column !== answer && !isBookkeeping(column));
    const category =
      fixed.category ?? rest.find((column) => holdsCategories(column) && !givesAway(rows, column, answer));
    const clues = rest.filter(
      (column) => column !== category && !repeats(column.texts) && !givesAway(rows, column, answer),
    );
    const clue = fixed.clue ?? clues.sort((one, other) => meanLength(other) - meanLength(one))[0];
    return { also: fixed.also, answer, category, clue };
  });
  const others = likely.flatMap((roles) =>
    (['category', 'clue'] as const).flatMap((role) =>
      free.slice(0, 6).flatMap((column): Roles[] => {
        const displaced = role === 'clue' ? 'category' : 'clue';
        const moved = roles[displaced] === column ? { [displaced]: undefined } : {};
        return column === roles.answer ? [] : [{ ...roles, ...moved, [role]: column }];
      }),
    ),
  );
  const isUsual = ({ category, answer }: Roles): number =>
    Number(category === undefined || category.at < (answer?.at ?? 0));
  const bare = answers.map((answer): Roles => ({ ...fixed, answer }));
  const ways = [
    ...likely.slice(0, 2),
    ...others.sort((one, other) => isUsual(other) - isUsual(one)),
    ...likely,
    ...bare,
  ];
  return [...new Map(ways.map(placed).map((columns) => [columns.join(), columns])).values()];
}

/** An example sentence has the word in it, so it is a poor clue. */
function givesAway(rows: readonly Row[], clue: Filled, answer: Filled): boolean {
  const textAt = ({ cells }: Row, at: number): string => cells[at]?.trim().toLowerCase() ?? '';
  return most(
    rows,
    (row) => textAt(row, answer.at).length > 1 && textAt(row, clue.at).includes(textAt(row, answer.at)),
  );
}

function placed(roles: Roles): Column[] {
  const columns: Column[] = [];
  for (const role of ['answer', 'category', 'clue', 'also'] as const) if (roles[role]) columns[roles[role].at] = role;
  return Array.from(columns, (column) => column ?? 'skip');
}
