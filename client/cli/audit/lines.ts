// An export of many lines, written and read one at a time.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readValues, writeExport } from '../../../domain/audit/export.ts';
import { AuditFault } from '../../../domain/audit/fault.ts';
import { cannotRead } from '../../../domain/audit/json-values.ts';
import { textOf } from '../../../puzzles/reader/text-of.ts';
import { causeOf, streamOf } from './files.ts';

/** Several times the longest entry. */
const LONGEST_LINE = 16 * 1024 * 1024;

/** Whether an argument names a file, and not an id, a code or a link. */
export function isFile(which: string): boolean {
  return which === '-' || existsSync(which) || /^(?!https?:).*[./\\]/i.test(which);
}

export async function printLines(lines: AsyncIterable<object>): Promise<void> {
  for await (const line of lines) if (!process.stdout.write(writeExport([line]))) await once(process.stdout, 'drain');
}

/** One line at a time, so that memory does not grow with the file. */
export async function* linesOf(path: string): AsyncGenerator<unknown> {
  let decoder: TextDecoder | undefined;
  let [rest, number] = ['', 0];
  const parsed = (line: string): unknown[] => {
    const values = readValues(line);
    number++;
    return values instanceof AuditFault
      ? [cannotRead(`Line ${number} is not whole JSON, or has a key twice. An export has one entry a line.`)]
      : values;
  };
  try {
    for await (const chunk of streamOf(path)) {
      decoder ??= new TextDecoder(textOf(chunk).encoding);
      const lines = decoder.decode(chunk, { stream: true }).split(/\r\n?|\n/);
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? '';
      for (const line of lines) yield* parsed(line);
      if (rest.length > LONGEST_LINE) throw new Error(`Line ${number + 1} is far longer than any entry.`);
    }
    yield* parsed(rest);
  } catch (error) {
    yield cannotRead(causeOf(error, path));
  }
}
