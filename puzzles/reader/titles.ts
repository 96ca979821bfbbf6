import { guessBlocks } from './blocks.ts';
import { excerpt, type Question, question } from './draft.ts';
import {
  firstGap,
  hasCapital,
  isCapitals,
  isDivided,
  type Noted,
  noteOn,
  type Row,
  share,
  wholeText,
  wordCount,
} from './rows.ts';
import { guessStacked } from './stacked.ts';
import { columnName, isStockCategory, namesAKind, soundsLikeTitle, titleWords, WEAK_RANK } from './vocabulary.ts';

/** Takes a title, a count and a column's name off the top of a plain list, or asks where a line could be a puzzle. */
export function withoutTitles(rows: readonly Row[]): Noted | Question {
  const texts = rows.slice(0, 500).map(wholeText);
  const gap = firstGap(rows);
  const body = texts.slice(Math.max(gap, 1));
  const inCapitals = share(body, isCapitals) >= 0.95;
  const singleWords = share(body, (text) => wordCount(text) === 1) >= 0.95;
  const differs = (text: string): boolean =>
    body.length >= 2 && ((inCapitals && !isCapitals(text)) || (singleWords && wordCount(text) > 1));
  const isTitle = (text: string): boolean => soundsLikeTitle(text) || differs(text) || text.includes(': ');

  const [first = ''] = texts;
  const onlyGap = gap > 0 && rows.filter((row, at) => at > 0 && row.gap).length === 1;
  const setApart = gap > 0 && texts.slice(0, gap).every(isTitle) && (onlyGap || soundsLikeTitle(first));
  const isPlainlyTitle =
    (soundsLikeTitle(first) && differs(first)) ||
    (titleWords(first) > 1 && wordCount(first) <= 8 && body.length >= 2 && share(body, soundsLikeTitle) < 0.2);
  let count = setApart ? gap : Number(isPlainlyTitle);
  const mayGoOn = count === 1 && !setApart;
  if (/^\d+$/.test(texts[count] ?? '')) count++;
  if (namesTheColumn(texts.slice(count))) count++;
  if (count === 0) return doubtOf(rows, standsAlone(rows)) ?? { rows, notes: hintAtTitle(rows, onlyGap ? gap : 0) };
  // An instruction often stands between a title and its list.
  const doubt = mayGoOn && count === 1 ? doubtOf(rows.slice(1), false) : undefined;
  return doubt ?? { rows: rows.slice(count), notes: noteOn(rows.slice(0, count), 'a title') };
}

/** Whether the first line is the only one, bar the last, with a gap on both sides. */
function standsAlone(rows: readonly Row[]): boolean {
  return rows[1]?.gap === true && !rows.some((row, at) => at > 0 && row.gap && rows[at + 1]?.gap);
}

/** A sign too weak to stop for still gets a note. `gap` counts the rows above the list's only gap. */
function hintAtTitle(rows: readonly Row[], gap: number): string[] {
  const [top, next] = [rows[0], rows[Math.max(gap, 1)]];
  if (!top || top.listed || !next) return [];
  const isWordy =
    soundsLikeTitle(top.text) &&
    wordCount(top.text) > 1 &&
    share(rows.slice(1, 500), (row) => soundsLikeTitle(row.text)) < 0.2;
  if (!isWordy && !(gap > 0 && gap < rows.length / 2)) return [];
  return [
    `Line ${top.line}, "${excerpt(top.text)}", is read as a puzzle. If it is a title, the list begins at line ${next.line}.`,
  ];
}

/** Asks about a first line with one sign of being a title. */
function doubtOf(rows: readonly Row[], isSetApart: boolean): Question | undefined {
  const [top, next] = rows;
  const body = rows.slice(Math.max(firstGap(rows), 1), 500).map(wholeText);
  if (!top || top.listed || !next || body.length < 3) return undefined;
  const first = wholeText(top);
  const words = wordCount(first);
  const isOnly = (test: (text: string) => boolean): boolean => test(first) && !body.some(test);
  const isRare = (test: (text: string) => boolean): boolean => test(first) && share(body, test) < 0.2;
  const unsure =
    isSetApart ||
    (words > 1 && words < 6 && isRare(soundsLikeTitle)) ||
    (hasCapital(first) && isOnly(namesAKind) && !guessBlocks(rows) && !guessStacked(rows)) ||
    (words > 1 && isOnly(hasCapital)) ||
    (words > 2 && isOnly((text) => wordCount(text) > 1)) ||
    ((words > 1 || first.length > 4) && isOnly(isCapitals)) ||
    isOnly((text) => /\p{Ll}/u.test(text));
  if (!unsure) return undefined;
  return question(`Line ${top.line}, "${excerpt(first)}", may be a title or a puzzle.`, [
    { label: 'It is a title', options: { fromLine: next.line } },
    { label: 'It is a puzzle', options: { fromLine: top.line } },
  ]);
}

/** "Word" names the column. "Phrase" does not where it is the first of several categories, nor "name" in a list of words. */
function namesTheColumn([first = '', ...rest]: readonly string[]): boolean {
  const name = columnName(first);
  if (name?.column !== 'answer' || /\d/.test(first) || rest.length === 0 || rest.includes(first)) return false;
  if (isStockCategory(first)) return /^titles?$|^phrases?$/i.test(first) && !rest.slice(0, 20).some(isStockCategory);
  return name.rank < WEAK_RANK;
}

/** Takes the titles off a table that has no header: lone cells, and prose above a gap even if it has a comma. */
export function belowTableTitles(rows: readonly Row[]): Noted {
  const gap = firstGap(rows);
  const isProse = (row: Row): boolean => row.cells.slice(1).every((cell) => cell.startsWith(' '));
  const isTight = share(rows.slice(gap, 500), isProse) < 0.3;
  const setApart = gap > 0 && isTight && rows.slice(0, gap).every((row) => isProse(row) || !isDivided(row));
  const first = rows.findIndex((row, at) => isDivided(row) && (!setApart || at >= gap));
  const [titles, body] = [rows.slice(0, first), rows.slice(first)];
  const isTitle = body[0]?.gap || share(body, isDivided) >= 0.95 || titles.every((row) => soundsLikeTitle(row.text));
  return first > 0 && first <= 5 && isTitle ? { rows: body, notes: noteOn(titles, 'a title') } : { rows, notes: [] };
}
