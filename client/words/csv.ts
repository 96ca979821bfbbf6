import { guarded } from '../../puzzles/reader/download-format.ts';
import { plainText } from './plain-text.ts';

export type Cell = string | number | boolean | null | undefined;

/** Without it, Excel reads UTF-8 as the system's code page. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Rows that are safe in a spreadsheet. Save the text as UTF-8. */
export function csvOf(rows: readonly (readonly Cell[])[]): string {
  return BYTE_ORDER_MARK + csvLines(rows);
}

function csvLines(rows: readonly (readonly Cell[])[]): string {
  return rows.map((cells) => `${cells.map(field).join(',')}\r\n`).join('');
}

function field(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  const text = guarded(plainText(cell));
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
