import { LIST_LIMITS } from './options.ts';
import { lineOf, listedLine, type Noted, type Row, share } from './rows.ts';

/** A puzzle takes up to three lines, and headings take some more. */
export const MOST_LINES = LIST_LIMITS.puzzles * 4;

/** Nothing but spaces and separators, or a line ruled with dashes or the like. */
const BLANK = /^[\s,;|"\-=_*~+:#─—–]*$/;

/** The lines that hold something. It stops one past `MOST_LINES`. */
export function linesOf(text: string): Row[] {
  const rows: Row[] = [];
  let line = 0;
  let gap = false;
  for (const [, content = ''] of text.matchAll(/([^\r\n\u2028\u2029]*)(?:\r{0,2}\n|[\r\u2028\u2029]|$)/g)) {
    line++;
    if (BLANK.test(content)) {
      gap = true;
      continue;
    }
    if (rows.push({ line, text: content, cells: [content], gap, listed: false, section: undefined }) > MOST_LINES)
      break;
    gap = false;
  }
  return rows;
}

const BULLET = /^\s*(?:[•◦▪▫■□●○‣⁃·➢►✓☐\uF0B7\uF0A7]\s*|[-–—*+>]\s+(?:\[[ x]\]\s+)?|o\t)/u;

/** "1. FC Köln" and "A. Lincoln" are answers, so these come off only where most lines have them. */
const MARKS = [
  /^\s*[(#[]?\d{1,6}(?:[.):\]]-?(?!\d)| [-–])[ \u00A0]*(?=\S)/,
  /^\s*\(?[a-z][.)][ \u00A0]+/,
  /^\s*[-*](?=\p{L}[^*]*$)/u,
];
const BARE_NUMBER = /^\s*#?(\d{1,6}) +(?=\S)/;

const PART_OF_SPEECH =
  /(?<=\p{L}) ?[([](?:n|v|vb|adj|adv|prep|conj|pron|noun|verb|adjective|adverb)\.?[)\]]( +(?=\p{L}))?/iu;

/** "otter (n.) a river animal" reads as "otter - a river animal". */
export function withoutPartsOfSpeech(rows: readonly Row[]): Noted {
  if (share(rows.slice(0, 500), (row) => PART_OF_SPEECH.test(row.text)) < 0.5) return { rows, notes: [] };
  const plain = (row: Row): Row =>
    lineOf(
      row,
      row.text.replace(PART_OF_SPEECH, (_, space) => (space ? ' - ' : '')),
    );
  return { rows: rows.map(plain), notes: ['Parts of speech are left out.'] };
}

export function withoutMarkers(rows: readonly Row[]): Noted {
  const numbers = rows.map((row) => Number(BARE_NUMBER.exec(row.text)?.[1]));
  const counting = share(numbers, (number, at) => number === (numbers[at - 1] ?? 0) + 1) > 0.6;
  const common = MARKS.find((mark) => {
    const marked = rows.filter((row) => mark.test(row.text)).length;
    return marked >= 2 && marked >= rows.length * 0.4;
  });
  const marker = common ?? (counting && rows.length > 2 ? BARE_NUMBER : undefined);
  const stripped = rows.map((row) => {
    const plain = row.text.replace(BULLET, '');
    const text = marker ? plain.replace(marker, '') : plain;
    return text === row.text ? row : listedLine(row, text);
  });
  return { rows: stripped, notes: stripped.some((row) => row.listed) ? ['Bullets and numbering are left out.'] : [] };
}
