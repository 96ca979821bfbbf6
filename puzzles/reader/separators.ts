// What may divide a line into cells.

import Papa from 'papaparse';
import { t } from '../../languages/t.ts';
import { bodyOf, MOST_COLUMNS, type Opened, type Row, sampleOf, widthOf } from './grid.ts';
import { headerOf } from './header.ts';
import type { Separator } from './options.ts';

export const PART_OF_SPEECH = /\s+[([](?:n|v|adj|adv|prep|noun|verb|adjective|adverb)\.?[)\]]/;
const DASH = new RegExp(
  String.raw`\s+-+>?\s*|-+>?\s+|\s*(?:--+>?|->|[–—→]|=>)\s*|(?<=${PART_OF_SPEECH.source}):?\s+|(?<= (?:n|v|adj|adv|prep)\.) +(?=[a-z])`,
);
const COLON = /\s*(?:::+|:(?!\d|\/\/))(?:\*\*)?\s*/;
const EQUALS = /\s*=+\s*/;
const SYMBOLS = ['#', '~', '/', '\\', '^', '@', '*', '$', '%', '>'];

/** These divide at every place, and a cell may be quoted. */
const DELIMITERS: Readonly<Partial<Record<Separator, string>>> = { tab: '\t', pipe: '|', semicolon: ';', comma: ',' };
/** Prose has these too, so they divide at the first place, unless every line has them twice. */
const MARKS: Readonly<Partial<Record<Separator, RegExp>>> = {
  dash: DASH,
  colon: COLON,
  equals: EQUALS,
  any: new RegExp([DASH, COLON, EQUALS].map(({ source }) => source).join('|')),
  hyphen: /-/,
  question: /(?<=\?)\s+/,
};
const LONGEST_LINE = 4_000;

const DIVIDED_BY: Readonly<Record<Separator, string>> = {
  tab: t('Lines are divided by tabs'),
  pipe: t('Lines are divided by pipes'),
  semicolon: t('Lines are divided by semicolons'),
  comma: t('Lines are divided by commas'),
  colon: t('Lines are divided by colons'),
  dash: t('Lines are divided by dashes'),
  hyphen: t('Lines are divided by hyphens'),
  equals: t('Lines are divided by equals signs'),
  brackets: t('Lines are divided by brackets'),
  symbol: t('Lines are divided by a symbol'),
  question: t('Lines are divided by question marks'),
  any: t('Lines are divided by dashes, colons or equals signs'),
  space: t('Lines are divided by spaces'),
  none: '',
};

export function describeSeparator(separator: Separator = 'none'): string {
  return DIVIDED_BY[separator];
}

/** Whether it divides at every place, as a format's own cells do. */
export function isDelimiter(separator: Separator | undefined): boolean {
  return separator === undefined || separator in DELIMITERS;
}

/** `width` is how many cells are wanted, where that is known. A row that is set aside stays whole. */
export function divided(rows: readonly Row[], settings: Parameters<Opened['gridBy']>[0]): Row[] {
  const { separator = 'none', layout = 'rows', width } = settings;
  const split = splitter(sampleOf(bodyOf(rows)), separator, layout === 'rows' ? width : undefined);
  const isSeries = (layout === 'cells' || layout === 'category-rows') && separator === 'comma';
  const cellsOf = (text: string): string[] => {
    const cells = split(text);
    if (layout !== 'category-rows' || isSeries || cells.length > 2) return isSeries ? itemsOf(cells) : cells;
    return [cells[0] ?? '', ...itemsOf(cells.slice(1).flatMap((cell) => cell.split(/[,;]/)))];
  };
  const cut = rows.map((row) => ({ ...row, cells: row.aside ? [row.text] : cellsOf(row.text) }));
  const sign = layout === 'rows' && (separator === 'comma' || separator === 'semicolon') && DELIMITERS[separator];
  if (!sign) return cut;
  const wanted = Math.max(usualWidth(cut), width ?? 0);
  return cut.map((row) => (row.cells.length > wanted ? rejoined(row, wanted, sign) : row));
}

/** "otter, heron, and vole." */
function itemsOf(cells: readonly string[]): string[] {
  return cells.map((cell, at) =>
    at > 1 && at === cells.length - 1 ? cell.replace(/^ (?:and|&) |(?<=\p{Ll}{3})\.$/gu, '') : cell,
  );
}

/** The header's, or else the middle one of all. */
function usualWidth(rows: readonly Row[]): number {
  const body = sampleOf(bodyOf(rows));
  const header = headerOf({ rows: body })?.row;
  const widths = body.map(widthOf).sort((one, other) => one - other);
  return header ? widthOf(header) : (widths[widths.length >> 1] ?? 1);
}

/** An unquoted comma that has a space or a thousand after it goes back into its cell. */
function rejoined(row: Row, width: number, sign: string): Row {
  const cells = row.cells.slice(0, widthOf(row));
  for (let at = Math.min(cells.length - 1, MOST_COLUMNS); at > 0 && cells.length > width; at--) {
    if (/^(?: \S|\d{3}\b)/.test(cells[at] ?? '')) cells.splice(at - 1, 2, `${cells[at - 1]}${sign}${cells[at]}`);
  }
  return { ...row, cells };
}

function splitter(rows: readonly Row[], separator: Separator, width: number | undefined): (text: string) => string[] {
  const [delimiter, mark] = [DELIMITERS[separator], MARKS[separator]];
  if (separator === 'tab' && !rows.some(({ text }) => text.includes('\t')))
    return (text) => text.trim().split(/ {3,}|\t/);
  if (separator === 'pipe')
    return (text) =>
      delimited(
        text
          .trim()
          .replaceAll('\\|', '\r')
          .replace(/^\||\|$/g, ''),
        '|',
      ).map((cell) => cell.replaceAll('\r', '|'));
  if (delimiter) return (text) => delimited(text, delimiter);
  if (mark) {
    const cuts = (width ?? (rows.every(({ text }) => cutAt(text, mark, 3).length === 3) ? 3 : 2)) - 1;
    return (text) => cutAt(text, mark, Math.max(cuts, 1));
  }
  if (separator === 'space')
    return (text) => (width === undefined ? text.trim().split(/\s+/) : cutAt(text, /\s+/, Math.max(1, width - 1)));
  if (separator === 'brackets') return bracketed;
  if (separator !== 'symbol') return (text) => [unquoted(text)];
  const linesWith = (symbol: string): number => rows.filter(({ text }) => text.indexOf(symbol) > 0).length;
  const [symbol = '#'] = SYMBOLS.toSorted((one, other) => linesWith(other) - linesWith(one));
  return (text) => (text.indexOf(symbol) > 0 ? text.split(symbol).filter((cell) => cell.trim() !== '') : [text]);
}

function delimited(text: string, delimiter: string): string[] {
  if (!text.includes('"')) return text.split(delimiter);
  const {
    data: [cells = []],
    errors,
  } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  // A stray quote is a character like any other.
  return errors.length > 0 ? text.split(delimiter) : cells;
}

function cutAt(text: string, mark: RegExp, cuts: number): string[] {
  const cells: string[] = [];
  let rest = text.trim();
  for (let found = markIn(rest, mark); found && cells.length < cuts; found = markIn(rest, mark)) {
    cells.push(rest.slice(0, found.index + 1));
    rest = rest.slice(found.index + 1 + found[0].length);
  }
  return [...cells, rest];
}

/** A mark at the very start divides nothing. */
function markIn(text: string, mark: RegExp): RegExpExecArray | null {
  const found = mark.exec(text.slice(1, LONGEST_LINE).replace(/\s{50,}/g, (run) => '_'.repeat(run.length)));
  return found && found.index + 1 + found[0].length < text.length ? found : null;
}

/** What is in the brackets is the second cell, whichever end it is at. Anything after them is a third. */
function bracketed(text: string): string[] {
  const line = text.trim();
  const [, lead, after] = /^[([]([^()[\]]{1,200})[)\]]\s*(.+)$/.exec(line) ?? [];
  if (lead && after) return [after, lead];
  const [, before, inside, rest] =
    /^([^()[\]]{1,200}) [([]([^()[\]]{1,400})[)\]](?:\s*[-–—:=]+\s*(.+))?$/.exec(line) ?? [];
  return before && inside && !PART_OF_SPEECH.test(` (${inside})`) ? [before, inside, ...(rest ? [rest] : [])] : [line];
}

/** A whole line in quotes, as a spreadsheet saves one column or a program lists its words. */
export function unquoted(text: string): string {
  const line = text.trim();
  const [, double, single] = /^(?:"((?:[^"]|""){0,2000})"|'([^']*)')[,;]?$/.exec(line) ?? [];
  return double?.replaceAll('""', '"') ?? single ?? line;
}
