import { inSection, isDivided, type Noted, noteOn, type Row, wholeText, wordCount } from './rows.ts';
import { columnName, soundsLikeTitle } from './vocabulary.ts';

const HEADINGS = [
  /^(?:[^:]+:)*([^:]+):$/,
  /^\[([^\]]+)\]$/,
  /^<([^<>]+)>$/,
  /^(?:#+(?!\d)|\/\/)(.*)$/,
  /^[=*~_-]{2,}(.+?)[=*~_-]{2,}:?$/,
];

/** Each kind of heading has one of these marks, and most lines have none. */
const ANY_MARK = /[:[<#/]|[=*~_-]{2}/;

/** The name in a line such as "Animals:", "[Animals]", "# Animals", "== Animals ==" or "Category: Animals". */
export function headingOf(row: Row): string | undefined {
  if (!ANY_MARK.test(row.text)) return undefined;
  const text = row.text.trim();
  if (/^(?:# |\/\/)/.test(text) && !/^#\s*[,;|\t]/.test(text)) return nameIn(text.replace(/^[#/]+/, ''));
  if (text.length > 300) return undefined;
  const [, label = '', value] = /^([^:,;|\t]+):([^:,;|\t]+)[,;|\t]*$/.exec(text) ?? [];
  if (value !== undefined && /categor|kategor|категор|topic|t[h]?em[ae]/i.test(label) && columnName(label))
    return nameIn(value);
  if (isDivided(row) || (row.listed && !text.endsWith(':'))) return undefined;
  const whole = /^\*\*|:$/.test(text) ? text.replace(/[,;|]+$/, '') : wholeText(row);
  const name = HEADINGS.map((shape) => shape.exec(whole)?.[1]).find((each) => each !== undefined);
  return name === undefined ? undefined : nameIn(name);
}

/** A comment, a title or a blank for a pupil's name gives no category. */
function nameIn(text: string): string {
  if (text.length > 80 || /: *_{3}/.test(text)) return '';
  const name = text.replace(/^[\s#=*~_-]+|[\s#=*~_:,;-]+$/g, '');
  return wordCount(name) > 5 || /[,;|\t]/.test(name) ? '' : name;
}

/** Takes the headings out, and puts each row under the last one above it. */
export function underHeadings(rows: readonly Row[], nameOf: (row: Row) => string | undefined): Noted {
  const headings: Row[] = [];
  const body: Row[] = [];
  let section: string | undefined;
  for (const row of rows) {
    const name = nameOf(row);
    if (name === undefined) {
      body.push(section === undefined ? row : inSection(row, section));
    } else {
      headings.push(row);
      section = name === '' ? section : name;
    }
  }
  const isTitle = headings.filter((row) => nameOf(row) !== '').length === 1 && soundsLikeTitle(section ?? '');
  if (isTitle || section === undefined) {
    return { rows: rows.filter((row) => nameOf(row) === undefined), notes: noteOn(headings, 'a title or comment') };
  }
  return { rows: body, notes: noteOn(headings, 'headings, which give the category') };
}

/** Headings that are marked as such, or that stand bare above bullets or indented lines. */
export function withoutHeadings(rows: readonly Row[]): Noted {
  const marked = new Map<Row, string>();
  for (const row of rows) {
    const name = headingOf(row);
    if (name !== undefined) marked.set(row, name);
  }
  // Where nearly every line has the mark, as in a list of hashtags, it marks nothing.
  if (rows.length > 2 && marked.size / rows.length > 0.9) return { rows, notes: [] };
  const bare =
    bareHeadings(rows, (row) => row.listed === true, 1) ?? bareHeadings(rows, isIndented, 2) ?? countedHeadings(rows);
  if (marked.size === 0 && bare === undefined) return { rows, notes: [] };
  return underHeadings(rows, (row) => marked.get(row) ?? (bare?.has(row) ? nameIn(wholeText(row)) : undefined));
}

/** "Week 1" at the top, and "Week 2" further down. */
function countedHeadings(rows: readonly Row[]): Set<Row> | undefined {
  const wordOf = (row: Row): string | undefined => /^\s*(\p{L}+) \d\d?\s*$/u.exec(row.text)?.[1];
  const word = rows[0] && wordOf(rows[0]);
  const heads = new Set(word === undefined ? [] : rows.filter((row) => wordOf(row) === word));
  const leads = (at: number): boolean => rows.slice(at + 1, at + 3).filter((row) => !heads.has(row)).length === 2;
  return heads.size > 1 && rows.every((row, at) => !heads.has(row) || leads(at)) ? heads : undefined;
}

function isIndented(row: Row): boolean {
  return /^\s/.test(row.text) || row.cells[0] === '';
}

function bareHeadings(rows: readonly Row[], isItem: (row: Row) => boolean, least: number): Set<Row> | undefined {
  const first = rows.findIndex(isItem);
  if (first < 1 || first > 4) return undefined;
  const leads = (row: Row, at: number): boolean => {
    const below = rows.slice(at + 1, at + 1 + least);
    return !isDivided(row) && (at < first || (below.length === least && below.every(isItem)));
  };
  const bare = rows.filter((row) => !isItem(row));
  const sound = rows.every((row, at) => isItem(row) || leads(row, at));
  return sound && bare.length >= least && bare.length <= rows.length / 2 ? new Set(bare) : undefined;
}
