// Finds which format a text is in.
import { readAnki } from './anki.ts';
import { mayBeDownload, readDownload } from './download.ts';
import { fromLine, type Outcome, type Row, TOO_MANY_PARTS } from './draft.ts';
import { foreignFormat, isBinary, notAList } from './formats.ts';
import { readLines } from './lines.ts';
import { LIST_LIMITS, type ListOptions } from './options.ts';
import { readStructured } from './structured.ts';

/** A quoted cell, which may hold line ends. */
const QUOTED = /(?<=^|[,;\t|])"(?:[^"]|""){0,2000}"(?=[,;\t|\n]|$)/gm;

export function readText(raw: string, options: ListOptions): Outcome {
  // Joined files have byte-order marks in the middle, DOS ends a file with Ctrl-Z, and a chat puts a fence round a list.
  const text = raw
    .replaceAll('\uFEFF', '')
    .replace(/\cZ\s*$/, '')
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/^```\w* *$/gm, '');
  const refusal = foreignFormat(text) ?? (isBinary(text) ? notAList('not text') : undefined);
  if (refusal) return refusal;
  if (text.split(/[,;|\t\n]/, LIST_LIMITS.parts * 2).length === LIST_LIMITS.parts * 2) return TOO_MANY_PARTS;
  const isOverruled = (options.separator ?? options.columns ?? options.layout ?? options.fromLine) !== undefined;
  const download = isOverruled || !mayBeDownload(text) ? null : readDownload(rowsOf(text));
  if (download) return download;
  const structured = options.separator === undefined ? readStructured(text, options) : null;
  if (structured) return structured;
  const all = rowsOf(text);
  if (all.length > LIST_LIMITS.puzzles * 4) return TOO_MANY_PARTS;
  return fromLine(all, options, (rows) => readAnki(rows, options) ?? readLines(rows, options));
}

function rowsOf(text: string): Row[] {
  const rows: Row[] = [];
  let [line, followsGap] = [1, false];
  for (const record of text.replace(QUOTED, (cell) => cell.replaceAll('\n', '\r')).split('\n')) {
    const isBlank = /^[\s,;|]*$/.test(record);
    if (!isBlank)
      rows.push({ line, text: record.replaceAll('\r', ' '), cells: [], followsGap: followsGap && rows.length > 0 });
    line += record.includes('\r') ? record.split('\r').length : 1;
    followsGap = isBlank;
  }
  return rows;
}
