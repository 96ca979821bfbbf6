// Lines copied from the middle of a program's list, such as `("OTTER", "It floats"),`.
import { excerpt } from './draft.ts';
import { type Unreadable, unreadable } from './reading.ts';
import { lineOf, type Row, share } from './rows.ts';

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`;
const ITEM = String.raw`(?:${QUOTED}|-?[\w.]+)`;
const MORE = String.raw`(?:\s*,\s*${ITEM})`;
const ITEMS = new RegExp(ITEM, 'g');

/** Items in brackets or after a quote, then any punctuation and comment. */
const TUPLE = new RegExp(
  String.raw`^(?:[([{]\s*(${ITEM}${MORE}*)\s*(?:,\s*)?[)\]}]|(?=["'])(${ITEM}${MORE}*))[\s,;)\]}]*(?:(?:#|//).*)?$`,
);

const LONGEST = 2000;

function itemsIn({ text }: Row): string[] | undefined {
  const [, inBrackets, items = inBrackets] = (text.length <= LONGEST && TUPLE.exec(text.trim())) || [];
  return items && /["']/.test(items) ? (items.match(ITEMS) ?? undefined) : undefined;
}

/** With no brackets, double quotes are CSV's, and a single quoted item is a line of a plain list. */
function isFromAProgram(row: Row): boolean {
  const first = row.text.trimStart().charAt(0);
  return first !== '"' && (itemsIn(row)?.length ?? 0) > (first === "'" ? 1 : 0);
}

function csvCell(item: string): string {
  const text = item
    .replace(/^["']|["']$/g, '')
    .replace(/\\(?:u([\da-fA-F]{4})|(.))/g, (_, hex: string, char: string) => {
      if (hex) return String.fromCharCode(Number.parseInt(hex, 16));
      return /[nrt]/.test(char) ? ' ' : char;
    });
  return `"${text.replaceAll('"', '""')}"`;
}

/** Where most lines are tuples, the same lines as CSV. A tuple that is cut short would be misread, so it stops there. */
export function tuplesAsCsv(lines: readonly Row[]): readonly Row[] | Unreadable | undefined {
  if (share(lines.slice(0, 500), isFromAProgram) <= 0.5) return undefined;
  const rows: Row[] = [];
  for (const row of lines) {
    const items = itemsIn(row);
    if (items === undefined && /^\s*(?:["']|[([{].*["'])/.test(row.text)) {
      return unreadable(
        `Line ${row.line}, "${excerpt(row.text)}", is not a whole row of quoted items, as most lines are. Check its quotes and brackets.`,
      );
    }
    rows.push(items ? lineOf(row, items.map(csvCell).join(',')) : row);
  }
  return rows;
}
