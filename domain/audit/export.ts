// A game's log as a file: written as JSON Lines, and read in whatever shape an editor or a shell has left it.
import { isoTime } from '../model/time.ts';
import { Refusal } from '../refusal.ts';
import { utf16 } from '../text/utf16.ts';
import { type AuditOptions, type Examination, examine, unreadable, type Verdict } from './audit.ts';
import { fieldsOf, itemsOf } from './loose.ts';

/** Several times the longest game, pretty-printed in UTF-16. */
export const MOST_EXPORT_BYTES = 64 * 1024 * 1024;
export const EXPORT_TOO_LARGE = `It is larger than ${MOST_EXPORT_BYTES / 1024 / 1024} MB, which no game's log is.`;

/** Bounds what parsing can cost. The longest game has a tenth as many objects and lists. */
const MOST_BRACKETS = 1_000_000;

const TIME_FIELDS = ['at', 'startsAt', 'deadline'];
const EXACT_TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\.\d{1,3}0{0,6})?(Z|[+-]\d\d:?\d\d)$/;

type UnreadableExport = Refusal<'unreadable'>;

/** One commit a line, in ASCII, so that no shell's or editor's code page can spoil a name. */
export function writeExport(commits: readonly unknown[]): string {
  return commits.map((commit) => `${asciiJson(commit)}\n`).join('');
}

/** JSON with every character beyond ASCII escaped, which no terminal can take for an instruction either. */
export function asciiJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(
    /[\u007f-\uffff]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** The verdict on a file. One that cannot be read is `unreadable`, with the cause as its fault. */
export function auditExport(file: Uint8Array | string, options?: AuditOptions): Verdict {
  return examineExport(file, options).verdict;
}

export function examineExport(file: Uint8Array | string, options?: AuditOptions): Examination {
  const commits = readExport(file);
  return commits instanceof Refusal ? unreadable(commits.detail) : examine(commits, options);
}

/** The commits in a file, not yet checked in any way. */
export function readExport(file: Uint8Array | string): unknown[] | UnreadableExport {
  if (file.length > MOST_EXPORT_BYTES) return cannotRead(EXPORT_TOO_LARGE);
  const text = typeof file === 'string' ? file : textOf(file);
  const values = text instanceof Refusal ? text : valuesIn(text);
  if (values instanceof Refusal) return values;
  if (values.length === 0) return cannotRead('It is empty.');
  const commits = values.flatMap(commitsIn);
  return wasFlattened(commits[0])
    ? cannotRead(
        'PowerShell has left out its deeper fields. Give ConvertTo-Json "-Depth 10", or export the game again.',
      )
    : commits;
}

function cannotRead(detail: string): UnreadableExport {
  return new Refusal('unreadable', detail);
}

function textOf(bytes: Uint8Array): string | UnreadableExport {
  try {
    // Streaming holds back a character that was cut in half, so that the cut is what gets reported.
    return new TextDecoder(utf16(bytes) ?? 'utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return cannotRead('It is not text in UTF-8 or UTF-16. Export the game again, or save the file as UTF-8.');
  }
}

/** A history reply keeps its list in `commits`, and Windows PowerShell wraps a list in `value`. */
function commitsIn(value: unknown): unknown[] {
  const { commits, value: wrapped } = fieldsOf(value);
  return [value, commits, wrapped].find(Array.isArray) ?? [value];
}

/** What ConvertTo-Json leaves below its default depth of 2. */
function wasFlattened(commit: unknown): boolean {
  const [created] = itemsOf(fieldsOf(commit).events);
  return [created, fieldsOf(created).rules].some((part) => typeof part === 'string' && part.startsWith('@{'));
}

/** A tool that parses times writes the same instant its own way: PowerShell drops the zeros of ".120Z". */
function withTimesRestored(key: string, value: unknown): unknown {
  if (typeof value !== 'string' || !TIME_FIELDS.includes(key) || !EXACT_TIME.test(value)) return value;
  const instant = Date.parse(value.replace(' ', 'T').replace(/([+-]\d\d)(\d\d)$/, '$1:$2'));
  return Number.isNaN(instant) ? value : isoTime(instant);
}

/** Every JSON object or list in the text, one after another, however they are spread over lines. */
function valuesIn(text: string): unknown[] | UnreadableExport {
  const values: unknown[] = [];
  const lineAt = (at: number): number => {
    let line = 1;
    for (let n = 0; n < at; n++) if (text[n] === '\n' || (text[n] === '\r' && text[n + 1] !== '\n')) line++;
    return line;
  };
  let [start, depth, brackets, inString] = [0, 0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const char = text.charAt(at);
    if (inString) {
      if (char === '\\') at++;
      else if (char === '"') inString = false;
      else if ((char === '\n' || char === '\r') && text.slice(at).trim() === '') break;
      else if (char === '\n' || char === '\r') return cannotRead(`Line ${lineAt(at)} is cut off in the middle.`);
    } else if (char === '{' || char === '[') {
      if (depth++ === 0) start = at;
      if (++brackets > MOST_BRACKETS) return cannotRead("It holds far more than any game's log does.");
    } else if (depth === 0) {
      if (!/[\s,]/.test(char)) return cannotRead(`Line ${lineAt(at)} is not JSON. An export has one commit a line.`);
    } else if (char === '"') {
      inString = true;
    } else if ((char === '}' || char === ']') && --depth === 0) {
      try {
        values.push(JSON.parse(text.slice(start, at + 1), withTimesRestored));
      } catch {
        return cannotRead(`What starts on line ${lineAt(start)} is not valid JSON.`);
      }
    }
  }
  if (depth === 0) return values;
  return cannotRead(`It is cut off: what starts on line ${lineAt(start)} never ends. Export the game again.`);
}
