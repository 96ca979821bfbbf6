// Finds which format a file is in.
import { t } from '../../languages/t.ts';
import { openAnki } from './anki.ts';
import { openDownload } from './download.ts';
import { foreignFormat, isBinary, isZip, notAList } from './formats.ts';
import { type Opened, openedAs, type Row } from './grid.ts';
import { openLines } from './lines.ts';
import { LIST_LIMITS, type ListOptions } from './options.ts';
import { TOO_LARGE, TOO_MANY_PARTS, type Unreadable, unreadable } from './reading.ts';
import { openStructured } from './structured.ts';
import { type Sheet, sheetsIn } from './workbook.ts';

export interface Text {
  readonly text: string;
  readonly encoding?: string;
}

/** Bytes are a workbook's, or those of a format that is refused by name. */
export type Source = Text | Uint8Array;
interface OpenOptions extends Pick<ListOptions, 'language' | 'separator'> {
  /** A text's lines are left whole and as they stand, for a list that is not of puzzles. */
  readonly isVerbatim?: boolean;
}

/** A quoted cell, which may hold line ends. */
const QUOTED = /(?<=^|[,;\t|])"(?:[^"]|""){0,2000}"(?=[,;\t|\n]|$)/gm;

export async function unpacked(bytes: Uint8Array): Promise<readonly Sheet[] | Unreadable> {
  if (bytes.length > LIST_LIMITS.bytes) return TOO_LARGE;
  return isZip(bytes) ? sheetsIn(bytes) : (foreignFormat(bytes) ?? unreadable(t('The file is not a list.')));
}

export function openText({ text: raw, encoding = 'utf-8' }: Text, options: OpenOptions): Opened | Unreadable {
  if (raw.length > LIST_LIMITS.bytes) return TOO_LARGE;
  // Joined files have byte-order marks in the middle, DOS ends a file with Ctrl-Z, and a chat puts a fence round a list.
  const text = raw
    .replaceAll('\uFEFF', '')
    .replace(/\cZ\s*$/, '')
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/^```\w* *$/gm, '');
  const opened =
    foreignFormat(text) ?? (isBinary(text) ? notAList(t('The file is not text.')) : openFormat(text, options));
  if ('kind' in opened || encoding === 'utf-8' || !/[^\t-~]/.test(raw)) return opened;
  return { ...opened, notes: [t('The text is encoded as {encoding}.', { encoding }), ...opened.notes] };
}

function openFormat(text: string, { separator, language, isVerbatim }: OpenOptions): Opened | Unreadable {
  if (text.split(/[,;|\t\n]/, LIST_LIMITS.parts * 2).length === LIST_LIMITS.parts * 2) return TOO_MANY_PARTS;
  const structured = separator === undefined && !isVerbatim ? openStructured(text, language) : null;
  if (structured) return structured;
  const rows = rowsOf(text);
  if (rows.length > LIST_LIMITS.puzzles * 4) return TOO_MANY_PARTS;
  if (isVerbatim) return openedAs({ rows });
  return openDownload(rows, separator) ?? openAnki(rows) ?? openLines(rows, separator);
}

function rowsOf(text: string): Row[] {
  const rows: Row[] = [];
  let [line, followsGap] = [1, false];
  for (const record of text.replace(QUOTED, (cell) => cell.replaceAll('\n', '\r')).split('\n')) {
    const [isBlank, joined] = [/^[\s,;|]*$/.test(record), record.replaceAll('\r', ' ')];
    if (!isBlank) rows.push({ line, text: joined, cells: [joined], followsGap: followsGap && rows.length > 0 });
    line += record.includes('\r') ? record.split('\r').length : 1;
    followsGap = isBlank;
  }
  return rows;
}
