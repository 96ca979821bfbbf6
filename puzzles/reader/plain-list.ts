// Lines that nothing divides are a puzzle each. If they may take turns, come in blocks or have a title, that is asked.
import { columnWays, holdsCategories, isSentence, wordColumns } from './columns.ts';
import { excerpt } from './excerpt.ts';
import { filled, type Grid, most, type Row, sampleOf, wordCount } from './grid.ts';
import { blockStarts, describeLayout, type Settings, stacked } from './layouts.ts';
import type { Column, ListOptions } from './options.ts';
import { columnName, isStockCategory, speaksOfAList } from './vocabulary.ts';

/** One way to read a file, and the options that ask for it. */
export interface Way {
  readonly label: string;
  readonly options: Partial<ListOptions>;
}

/** Its ways are the likeliest first. Without a question, the first is taken. */
export interface Proposal {
  readonly ways: readonly Way[];
  readonly question?: string | undefined;
  /** It is taken even though the lines could be divided in other ways. */
  readonly isGlossary?: boolean;
}

/** A way that `isLikely` is offered before reading every line as a puzzle. */
interface Rival extends Way {
  readonly isLikely: boolean;
}

export function below({ line }: Row, what: string, { label, options }: Way): Way {
  return { label: `The list begins at line ${line}, below ${what}. ${label}`, options: { ...options, fromLine: line } };
}

function textOf(row: Row | undefined): string {
  return row ? filled(row).join(' ') : '';
}

function rival(options: Settings, isLikely: boolean): Rival {
  return { label: describeLayout(options), options, isLikely };
}

export function plainListProposal(all: readonly Row[], { isMarked, separator }: Grid, given: ListOptions): Proposal {
  const rows = sampleOf(all);
  const place = Math.max(0, rows[0]?.cells.findIndex((cell) => cell.trim()) ?? 0);
  const columns = Array.from({ length: place + 1 }, (_, at): Column => (at === place ? 'answer' : 'skip'));
  // Naming the layout would make puzzles of a marked list's remarks.
  const everyLine: Way = {
    label: describeLayout({}),
    options: isMarked || place > 0 ? { columns } : { layout: 'rows' },
  };
  if (given.layout !== undefined || isMarked) return { ways: [everyLine] };
  const rivalsIn = (list: readonly Row[]): Rival[] => [
    ...takingTurns(list, given),
    ...inBlocks(list),
    ...(separator ? bySpaces(list) : []),
  ];
  const titles = given.fromLine === undefined && rows[0]?.heading === undefined ? titleCount(rows) : 0;
  const first = titles > 0 ? rows[titles] : undefined;
  if (first && Number(textOf(rows[0])) === all.length - 1) return { ways: [below(first, 'its count', everyLine)] };
  const plain = rivalsIn(rows);
  const titled = first
    ? [...rivalsIn(rows.slice(titles)).filter(({ isLikely }) => isLikely), everyLine].map((way) =>
        below(first, 'a title', way),
      )
    : [];
  const ways = [...plain.filter(({ isLikely }) => isLikely), ...titled, everyLine, ...plain];
  if (plain.length === 0 && first === undefined) return { ways };
  const doubt = plain.length === 0 ? 'which may be a title' : 'and the lines may not be one puzzle each';
  return { ways, question: `Line ${rows[0]?.line} is "${excerpt(textOf(rows[0]))}", ${doubt}.` };
}

/** The lines at the top that a gap sets apart, that are written unlike all the rest, or that speak of a list. */
function titleCount(rows: readonly Row[]): number {
  const texts = rows.map(textOf);
  const gaps = rows.flatMap(({ followsGap }, at) => (followsGap && at > 0 ? at : []));
  const [gap = 0, nextGap = Infinity] = gaps;
  if (gap > 0 && gap <= 3 && gap * 2 < rows.length && nextGap > gap * 2) return gap;
  const isInstruction = /[.!]$/.test(texts[1] ?? '') && texts.length > 3 && !texts.slice(2).some(isSentence);
  const count = isInstruction ? 2 : 1;
  const [first = '', rest] = [texts[0], texts.slice(count)];
  const isOnly = (passes: (text: string) => boolean): boolean => passes(first) && !rest.some(passes);
  const isUnlike =
    isOnly((text) => /^\p{Lu}/u.test(text) && (wordCount(first) > 1 || isStockCategory(first))) ||
    isOnly((text) => /\p{Lu}{2}.* /u.test(text) && !/\p{Ll}/u.test(text)) ||
    isOnly((text) => /^\d+$/.test(text));
  const namesAKind =
    wordCount(first) <= 3 && /^\p{Lu}.*[^s]s$/u.test(first) && isStockCategory(first.split(' ').at(-1) ?? '');
  const isNamed = (speaksOfAList(first) && !most(rest, speaksOfAList)) || columnName(first)?.column === 'answer';
  return rest.length > 0 && (isUnlike || isNamed || namesAKind) ? count : 0;
}

/** Every second or third line is a category, or a sentence beside something short. Or blank lines part such groups. */
function takingTurns(rows: readonly Row[], { language }: ListOptions): Rival[] {
  return [2, 3].flatMap((size) => {
    const groups = stacked(rows, size);
    const columns = wordColumns(groups);
    if (rows.length < size * 2 || columns.length < size) return [];
    const isParted = rows.every(({ followsGap }, at) => at === 0 || Boolean(followsGap) === (at % size === 0));
    const contrasts = columns.flatMap((short) =>
      columns.map((long) =>
        long.texts.map(
          (text, at) =>
            isSentence(text) &&
            wordCount(text) > wordCount(short.texts[at] ?? text) * 2 - 1 &&
            wordCount(short.texts[at] ?? text) <= 3,
        ),
      ),
    );
    const hasCategories = columns.filter(holdsCategories).length === 1;
    if (!isParted && !hasCategories && !contrasts.some((each) => most(each, Boolean))) return [];
    const isLikely = hasCategories || contrasts.some((each) => each.every(Boolean));
    const ways = columnWays(groups, [], language).filter((each) => each.length === size && !each.includes('skip'));
    return ways.slice(0, 3).map((each, at) => rival({ layout: 'stacked', columns: each }, isLikely && at === 0));
  });
}

function inBlocks(rows: readonly Row[]): Rival[] {
  const starts = blockStarts(rows);
  const isLone = (start: Row): boolean => starts.includes(rows[rows.indexOf(start) + 1] ?? start);
  if (starts.length < 2 || starts.slice(0, -1).some(isLone) || rows.some(({ heading }) => heading)) return [];
  const others = rows.filter((row) => !starts.includes(row)).map(textOf);
  const isCapital = (text: string): boolean => /^\p{Lu}/u.test(text);
  const areUnlike = starts.map(textOf).every(isCapital) && !most(others, isCapital);
  const isLikely = areUnlike || most(starts.map(textOf), isStockCategory);
  if (!starts.some(({ followsGap }) => followsGap)) return areUnlike ? [rival({ layout: 'blocks' }, true)] : [];
  return isLikely || starts.map(textOf).every(isCapital) ? [rival({ layout: 'blocks' }, isLikely)] : [];
}

function bySpaces(rows: readonly Row[]): Rival[] {
  const texts = rows.map(textOf);
  if (texts.length > 2 && texts.every((text) => /^\p{Ll}+ \d+$/u.test(text)))
    return [
      {
        label: 'A number follows each word',
        options: { separator: 'space', columns: ['answer', 'skip'] },
        isLikely: true,
      },
    ];
  const isRun = (text: string): boolean =>
    !/[,.!?]/.test(text) &&
    (wordCount(text) > 12 || (texts.length === 1 && wordCount(text) > 3 && /^\p{Ll}/u.test(text)));
  return texts.length > 0 && texts.length <= 2 && texts.every(isRun)
    ? [{ label: 'Each word is a puzzle', options: { separator: 'space', layout: 'cells' }, isLikely: true }]
    : [];
}
