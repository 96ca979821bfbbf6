// Several puzzles to a line, as people write them in a sentence or to save paper.
import { type Draft, draft } from './draft.ts';
import { LIST_LIMITS } from './options.ts';
import { lineOf, noteOn, type Row, wordCount } from './rows.ts';
import { namesAKind, soundsLikeTitle } from './vocabulary.ts';

const LONGEST_TITLE = 3;

/** The things in "otter, heron, vole, and pike.", or none if the text is not such a series. It stops once there are too many. */
export function seriesIn(text: string, least: number): string[] {
  const items = text.split(/[,;][,;\s]*/, LIST_LIMITS.puzzles + 1).map((item) => item.trim());
  const last = (items.pop() ?? '').replace(/^([^.]*)\.$/, '$1').replace(/^(?:and|&) /, '');
  const all = [...items, last].filter((item) => item !== '');
  return all.length >= least && all.every((item) => wordCount(item) <= 2) ? all : [];
}

/** Finds a list that is one series: on a line, or on lines that end in commas. A title or a label may lead it. */
export function guessSeries(lines: readonly Row[]): Draft | undefined {
  const start = lines.slice(0, LONGEST_TITLE + 1).findIndex((row) => /[,;] /.test(row.text));
  const [titles, [top, ...rest]] = [lines.slice(0, start), lines.slice(start)];
  if (start < 0 || !top || !titles.every(({ text }) => soundsLikeTitle(text) || namesAKind(text))) return undefined;
  const [, label, text = ''] = /^(?:([^,;:]{1,60}): )?(.*)$/.exec(top.text) ?? [];
  const rows = [lineOf(top, text), ...rest];
  if (!rows.every((row, at) => /,\s*$/.test(row.text) === at < rest.length && !/["\t|]/.test(row.text)))
    return undefined;
  const items = rows.map((row) => seriesIn(row.text, 1));
  if (items.some((each) => each.length === 0) || items.flat().length < 4 || (items[0]?.length ?? 0) < 3)
    return undefined;
  const category = label !== undefined && !soundsLikeTitle(label) ? label : undefined;
  const entries = rows.flatMap(({ line }, at) => (items[at] ?? []).map((answer) => ({ line, answer, category })));
  const named = label === undefined || category ? titles : [...titles, lineOf(top, label)];
  return draft(entries, ...noteOn(named, 'a title'), 'The puzzles follow one another, with commas between them.');
}

const NUMBER = /(?<=^|\s)(?=\d{1,3}[.)]\s)/;

/** "1. otter  3. plum" above "2. heron  4. fig" becomes a line for each number, if no number is missing. */
export function oneNumberALine(lines: readonly Row[]): readonly Row[] {
  const numberOf = (row: Row): number => Number(/^\s*(\d{1,3})[.)]\s/.exec(row.text)?.[1] ?? 0);
  const first = lines.findIndex(numberOf);
  if (first < 0 || lines.length > 1000) return lines;
  const last = lines.findLastIndex(numberOf);
  const numbered = lines.slice(first, last + 1);
  const parts = numbered
    .flatMap((row) =>
      row.text
        .trim()
        .split(NUMBER, 1000)
        .map((text) => lineOf({ ...row, gap: false }, text.trim())),
    )
    .sort((one, other) => numberOf(one) - numberOf(other));
  const isWhole = parts.length > numbered.length && parts.every((row, at) => numberOf(row) === at + 1);
  return isWhole ? [...lines.slice(0, first), ...parts, ...lines.slice(last + 1)] : lines;
}
