import { decode } from './decode.ts';
import { excerpt, finish, isTooMany, type Outcome, type Question, TOO_LARGE, TOO_MANY, withNotes } from './draft.ts';
import { foreignFormat, isBinary, isZip, notAList } from './formats.ts';
import { readJson } from './json.ts';
import { isJson } from './json-text.ts';
import { linesOf } from './lines.ts';
import { LIST_LIMITS, type ListOptions } from './options.ts';
import { type Doubt, type ListReading, type Unreadable, unreadable } from './reading.ts';
import { readLines } from './text.ts';
import { readWorkbook } from './workbook.ts';
import { openWorkbook } from './xlsx.ts';

export { LIST_LIMITS, type ListOptions } from './options.ts';
export type { Choice, Doubt, ListedPuzzle, ListReading, ReadList, SkippedRow, Unreadable } from './reading.ts';

/** Reads a list of puzzles from a file's bytes or from pasted text. It never throws. */
export function readPuzzleList(input: Uint8Array | string, options: ListOptions): ListReading {
  if (input.length > LIST_LIMITS.bytes) return TOO_LARGE;
  if (options.columns && options.columns.filter((column) => column === 'answer').length !== 1) {
    return unreadable('Exactly one column must be the answer.');
  }
  const read = readerOf(input);
  const outcome = read(options);
  switch (outcome.kind) {
    case 'draft':
      return finish(outcome, options.language);
    case 'question':
      return doubtOf(outcome, options, read);
    case 'unreadable':
      return outcome;
  }
}

type Reader = (options: ListOptions) => Outcome;

function readerOf(input: Uint8Array | string): Reader {
  if (typeof input === 'string') return (options) => readText(input, options);
  if (isZip(input)) {
    const workbook = openWorkbook(input);
    return (options) => ('kind' in workbook ? workbook : readWorkbook(workbook, options));
  }
  return (options) => {
    const decoded = foreignFormat(input) ?? decode(input, options);
    return decoded.kind === 'text' ? withNotes(decoded.notes, readText(decoded.text, options)) : decoded;
  };
}

function readText(raw: string, options: ListOptions): Outcome {
  // Files that were joined have byte-order marks in the middle, and DOS ends a file with Ctrl-Z.
  const whole = raw.replaceAll('\uFEFF', '').replace(/\cZ\s*$/, '');
  // A list pasted from a chat comes inside a Markdown fence.
  const text = whole.replace(/^```\w* *$/gm, '');
  const foreign = foreignFormat(text) ?? (isBinary(text) ? notAList('not text') : undefined);
  if (foreign) return foreign;
  if (isJson(text) && options.separator === undefined) return readJson(text, options);
  return readLines(
    linesOf(text).filter((row) => row.line >= (options.fromLine ?? 1)),
    options,
  );
}

/** Nothing is asked where every answer would end in too many puzzles. */
function doubtOf({ message, ways }: Question, earlier: ListOptions, read: Reader): Doubt | Unreadable {
  const tried = ways.map((way) => {
    const options = { ...earlier, ...way.options };
    const outcome = read(options);
    const entries = outcome.kind === 'draft' ? outcome.entries.filter(({ answer }) => answer !== '') : [];
    const samples = entries.slice(0, 3).map(({ answer }) => excerpt(answer, 40));
    return { choice: { label: way.label, samples, options }, isOver: isTooMany(outcome) };
  });
  if (tried.every(({ isOver }) => isOver)) return TOO_MANY;
  return { kind: 'doubt', message, choices: tried.map(({ choice }) => choice) };
}
