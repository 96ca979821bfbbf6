// A worker, fetched only when a list is opened, so that the page stays small and a long list never freezes it.
import { decode } from '../../../puzzles/reader/decode.ts';
import { foreignFormat, isBinary, isZip } from '../../../puzzles/reader/formats.ts';
import { LIST_LIMITS } from '../../../puzzles/reader/options.ts';
import { type ListOptions, type ListReading, readPuzzleList } from '../../../puzzles/reader/read.ts';

export interface ListRequest {
  readonly source: string | Uint8Array;
  readonly options: ListOptions;
}

/** `editable` is a file as text that reads the same way. */
export interface ListReply {
  readonly reading: ListReading;
  readonly editable: { readonly text: string; readonly options: ListOptions } | null;
}

addEventListener('message', ({ data: { source, options } }: MessageEvent<ListRequest>) => {
  const reading = readPuzzleList(source, options);
  const editable = typeof source === 'string' ? null : editableForm(source, options, reading);
  postMessage({ reading, editable } satisfies ListReply);
});

function editableForm(bytes: Uint8Array, options: ListOptions, reading: ListReading): ListReply['editable'] {
  if (bytes.length > LIST_LIMITS.bytes) return null;
  if (!isZip(bytes)) {
    const decoded = foreignFormat(bytes) ?? decode(bytes, options);
    return decoded.kind === 'text' && !isBinary(decoded.text) ? { text: decoded.text, options } : null;
  }
  if (reading.kind !== 'read') return null;
  const rows = [
    ...reading.puzzles.map(({ line, answer, category, clue }) => ({
      line,
      cells: [answer, category ?? '', clue ?? ''],
    })),
    ...reading.skipped.map(({ line, text }) => ({ line, cells: [text, '', ''] })),
  ].sort((one, other) => one.line - other.line);
  const quoted = (cell: string): string => (/["\t\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  const lines = ['Answer\tCategory\tClue', ...rows.map(({ cells }) => cells.map(quoted).join('\t'))];
  return { text: lines.join('\n'), options: { language: options.language, separator: 'tab' } };
}
