// Reads a class list from a file or standard input, and says on standard error how it was read.
import type { Language } from '../../domain/text/alphabets.ts';
import { readClassFile } from '../../puzzles/reader/class/read.ts';
import type { ClassList } from '../../puzzles/reader/class/reading.ts';
import { LIST_LIMITS } from '../../puzzles/reader/options.ts';
import { classWarnings } from '../words/class-lists.ts';
import { plainText } from '../words/plain-text.ts';
import { counted } from '../words/wording.ts';
import { causeOf, streamOf } from './audit/files.ts';
import type { ClassFlags } from './class-flags.ts';
import { CliError } from './errors.ts';
import { flagsFor, stopAtDoubt, UNREADABLE_EXIT_CODE } from './list-flags.ts';
import { describeRow } from './puzzle-file.ts';

const MOST_LISTED = 10;

/** A doubt, or a file that cannot be read, exits 2. `language` hints at an old file's encoding. */
export async function loadClassFile(
  path: string | undefined,
  flags: ClassFlags,
  language: Language,
): Promise<ClassList> {
  const { encoding, separator, columns, fromLine, skipLines, sheet, asWritten } = flags;
  const options = { language, encoding, separator, columns, fromLine, skipLines, sheet, asWritten };
  const file = path === undefined || path === '-' ? 'The list' : path;
  const reading = await readClassFile(await bytesOf(path), options);
  if (reading.kind === 'unreadable') throw new CliError(`${file}: ${reading.message}`, UNREADABLE_EXIT_CODE);
  if (reading.doubt?.choices.length) stopAtDoubt(file, reading.doubt, options);
  console.error([...howItWasRead(reading), ...classWarnings(reading)].map(plainText).join('\n'));
  if (reading.doubt) throw new CliError(`${file}: ${reading.doubt.message}`, UNREADABLE_EXIT_CODE);
  return reading;
}

/** It stops past the limit, which the reader then reports. */
async function bytesOf(path: string | undefined): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of streamOf(path)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > LIST_LIMITS.bytes) break;
    }
  } catch (error) {
    throw new CliError(causeOf(error, path), UNREADABLE_EXIT_CODE);
  }
  return Buffer.concat(chunks);
}

function howItWasRead({ people, grid, notes }: ClassList): string[] {
  const { rows, separator, columns, fromLine, sheets, sheet } = grid;
  const count = counted(people.length, 'name');
  const used = columns.slice(0, columns.findLastIndex((column) => column !== 'skip') + 1);
  const flags = flagsFor({
    separator: separator ?? undefined,
    columns: used,
    fromLine,
    sheet: sheets.length > 1 ? sheet : undefined,
  });
  const isPlain = columns.length === 1 && sheets.length <= 1;

  const passed = rows.flatMap(({ line, cells }) => {
    const reason = cells.some(({ role }) => role !== null) ? undefined : cells.find((cell) => cell.reason)?.reason;
    const text = cells.flatMap((cell) => cell.text.trim() || []).join(', ');
    return reason === undefined ? [] : describeRow({ line, text, reason });
  });
  const taken = rows.filter(({ cells }) => cells.some(({ role }) => role !== null));
  const idle = columns.flatMap((_, at) => {
    const cell = taken.find(({ cells }) => cells[at]?.reason)?.cells[at];
    return cell ? `  Column ${at + 1}, such as "${cell.text.slice(0, 40)}": ${cell.reason}` : [];
  });
  const some = (lines: readonly string[]): string[] =>
    lines.length > MOST_LISTED
      ? [...lines.slice(0, MOST_LISTED), `  and ${lines.length - MOST_LISTED} more`]
      : [...lines];
  const unused = [...some(passed), ...some(idle)];
  return [
    isPlain ? `Read ${count}, one a line.` : `Read ${count}, as with ${flags}.`,
    ...notes,
    ...(unused.length > 0 ? ['Not used:', ...unused] : []),
  ];
}
