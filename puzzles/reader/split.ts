import Papa from 'papaparse';
import type { Separator } from './options.ts';
import { type Row, share, withCells } from './rows.ts';

const DELIMITERS = { tab: '\t', pipe: '|', semicolon: ';', comma: ',' } as const;

/** Punctuation that divides a line once: "Film: Alien: Covenant" has two cells. */
const HALVES = {
  colon: /^([^:]*)::?(?!\d\d\b|\/\/)(.*)$/,
  dash: /^(.*?)\s(?:--?>?|[–—→])\s(.*)$/,
  equals: /^([^=]*)=>?(.*)$/,
  hyphen: /^([^-]*)-(.*)$/,
} as const;

/** Marks that divide a line more than once, where nearly every line repeats them. A colon before a space is prose. */
const REPEATED = { colon: /::?(?![\s:]|\d\d\b|\/\/)/, dash: /\s[-–—]\s/, equals: /=>?/ } as const;

const BRACKETS_LAST = /^([^([]*)[([]([^([]*)[)\]]\s*$/;
const BRACKETS_FIRST = /^\s*[([]([^)\]]*)[)\]](.+)$/;

/** People also type "otter- it floats", "otter -it floats" and "otter—it floats". A hyphen within a word is none of these. */
const HASTY_DASH = /^(.*?\S)(?:[-–] | [-–](?=\p{L})|--(?!>)|-?->|[—→])(.*)$/u;

const SYMBOLS = '#~/\\^@*$%>';

export function splitRows(lines: readonly Row[], separator: Separator): readonly Row[] {
  const divide = (cells: (text: string) => string[]): Row[] => lines.map((row) => withCells(row, cells(row.text)));
  switch (separator) {
    case 'tab':
    case 'pipe':
    case 'semicolon':
    case 'comma':
      return records(lines, DELIMITERS[separator]);
    case 'colon':
    case 'dash':
    case 'equals':
      return repeats(lines, REPEATED[separator])
        ? divide((text) => text.split(REPEATED[separator]))
        : divide((text) => halves(text, separator));
    case 'hyphen':
      return divide((text) => halves(text, separator));
    case 'brackets':
      // What is in brackets is the second cell, wherever it stands.
      return divide(
        (text) => BRACKETS_LAST.exec(text)?.slice(1) ?? BRACKETS_FIRST.exec(text)?.slice(1).reverse() ?? [text],
      );
    case 'symbol': {
      const symbol = Array.from(SYMBOLS).find((each) => share(lines, (row) => row.text.includes(each, 1)) >= 0.5);
      return symbol === undefined ? lines : divide((text) => text.split(symbol));
    }
    case 'space': {
      const isAligned = share(lines, (row) => /\S\s{2,}\S/.test(row.text)) >= 0.5;
      return divide((text) =>
        isAligned ? text.trim().split(/\s{2,}/) : (/^(\S+)\s(.*)$/.exec(text.trim())?.slice(1) ?? [text]),
      );
    }
    case 'none':
      return lines;
  }
}

function halves(text: string, separator: keyof typeof HALVES): string[] {
  const match = HALVES[separator].exec(text) ?? (separator === 'dash' ? HASTY_DASH.exec(text) : null);
  return match?.slice(1) ?? [text];
}

/** Whether most lines have the mark, and nearly all of those have it again. */
function repeats(lines: readonly Row[], mark: RegExp): boolean {
  const counts = lines.slice(0, 500).map(({ text }) => text.split(mark, 3).length - 1);
  const marked = counts.filter((count) => count > 0);
  return marked.length >= Math.max(3, counts.length / 2) && share(marked, (count) => count > 1) >= 0.9;
}

/** A quoted cell may run over this many lines. Past that its quote is a stray one, and swallows nothing. */
const LONGEST_RECORD = 8;

function records(lines: readonly Row[], delimiter: string): Row[] {
  const rows: Row[] = [];
  let next = 0;
  for (const [at, row] of lines.entries()) {
    if (at < next) continue;
    const span = hasOpenQuote(row) ? lines.slice(at + 1, at + LONGEST_RECORD).findIndex(hasOpenQuote) + 2 : 1;
    const text =
      span > 1
        ? lines
            .slice(at, at + span)
            .map((each) => each.text)
            .join(' ')
        : row.text;
    const cells = span > 1 && row.text.split(delimiter).some(opensQuote) ? csvCells(text, delimiter) : undefined;
    next = at + (cells ? span : 1);
    rows.push(cells ? withCells(row, cells, text) : withCells(row, lineCells(row.text, delimiter)));
  }
  return rows;
}

function hasOpenQuote({ text }: Row): boolean {
  let isOpen = false;
  for (let at = text.indexOf('"'); at >= 0; at = text.indexOf('"', at + 1)) isOpen = !isOpen;
  return isOpen;
}

function opensQuote(cell: string): boolean {
  return cell.trimStart().startsWith('"');
}

function lineCells(text: string, delimiter: string): string[] {
  const cells = csvCells(text, delimiter) ?? text.split(delimiter);
  const first = cells[0] ?? '';
  // A spreadsheet that opened a CSV file as one column saves each whole row inside one pair of quotes.
  const isWholeRow = first.includes(delimiter) && cells.slice(1).every((cell) => cell === '');
  const inner = isWholeRow ? csvCells(first, delimiter) : undefined;
  return inner?.slice(1).some((cell) => /^(?!\d{3}\b)\S/.test(cell)) ? inner : cells;
}

/** One record's cells, or nothing if its quotes are not those of CSV. */
function csvCells(text: string, delimiter: string): string[] | undefined {
  if (!text.includes('"')) return text.split(delimiter);
  const snug = text
    .trimEnd()
    .replace(/(^|[,;|\t]) +"(?!")/g, (all, before: string) =>
      before === '' || before === delimiter ? `${before}"` : all,
    );
  // Papa.parse sets up a stream for each call, which takes longer than the parser takes over a line.
  const { data, errors }: Papa.ParseResult<string[]> = new Papa.Parser({ delimiter, newline: '\n' }).parse(
    snug,
    0,
    false,
  );
  return errors.length === 0 ? data[0] : undefined;
}
