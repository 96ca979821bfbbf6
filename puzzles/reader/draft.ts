import { Refusal } from '../../domain/refusal.ts';
import type { Language } from '../../domain/text/alphabets.ts';
import { writingIn } from '../../domain/text/alphabets.ts';
import { tidy } from '../../domain/text/plain.ts';
import { playablePuzzle } from '../../domain/text/puzzle.ts';
import { LIST_LIMITS, type ListOptions } from './options.ts';
import { type ListedPuzzle, type ReadList, type SkippedRow, type Unreadable, unreadable } from './reading.ts';

/** What a file offers as one puzzle, before anyone has asked whether it can be played. */
export interface Entry {
  readonly line: number;
  readonly answer: string;
  readonly category?: string | undefined;
  readonly clue?: string | undefined;
  /** The row as it stands in the file, where that is more than the answer. */
  readonly text?: string;
  /** Why the row makes no puzzle, where its shape already tells. */
  readonly fault?: string;
}

export interface Draft {
  readonly kind: 'draft';
  readonly entries: readonly Entry[];
  readonly notes: readonly string[];
}

/** One way to read a file, and the options that ask for it. */
export interface Way {
  readonly label: string;
  readonly options: Partial<ListOptions>;
}

export interface Question {
  readonly kind: 'question';
  readonly message: string;
  readonly ways: readonly Way[];
}

export type Outcome = Draft | Question | Unreadable;

export function draft(entries: readonly Entry[], ...notes: string[]): Draft {
  return { kind: 'draft', entries, notes };
}

export function question(message: string, ways: readonly Way[]): Question {
  return { kind: 'question', message, ways };
}

export function withNotes(notes: readonly string[], outcome: Outcome): Outcome {
  return outcome.kind === 'draft' ? { ...outcome, notes: [...notes, ...outcome.notes] } : outcome;
}

export const TOO_MANY = unreadable(
  `The list holds more than ${LIST_LIMITS.puzzles.toLocaleString('en')} puzzles. Split it into smaller files.`,
);

/** For a file with so many parts that its puzzles are not counted. */
export function tooManyOr(most: number, parts: string): Unreadable {
  const [puzzles, others] = [LIST_LIMITS.puzzles, most].map((count) => count.toLocaleString('en'));
  return unreadable(`The list holds more than ${puzzles} puzzles or ${others} ${parts}. Split it into smaller files.`);
}

export function isTooMany(outcome: Outcome): boolean {
  return outcome === TOO_MANY || (outcome.kind === 'draft' && outcome.entries.length > LIST_LIMITS.puzzles);
}

export const TOO_LARGE = unreadable(
  `The file is larger than ${LIST_LIMITS.bytes / 1024 / 1024} MB (a workbook counts unpacked). Split it into smaller files.`,
);

/** The start of a text, short enough to quote in a message. */
export function excerpt(text: string, length = 60): string {
  const start = tidy(text.slice(0, length * 4));
  if (start.length <= length) return start;
  const chars = Array.from(start);
  return chars.length > length ? `${chars.slice(0, length - 1).join('')}…` : start;
}

/** Sorts every entry into a puzzle or a skipped row. Answers that make the same board are duplicates. */
export function finish({ entries, notes }: Draft, language: Language): ReadList | Unreadable {
  if (entries.length > LIST_LIMITS.puzzles) return TOO_MANY;
  const puzzles: ListedPuzzle[] = [];
  const skipped: SkippedRow[] = [];
  const firstLines = new Map<string, number>();
  const skip = ({ line, text, answer }: Entry, kind: SkippedRow['kind'], reason: string): void => {
    skipped.push({ line, text: excerpt(text ?? answer, 200), kind, reason });
  };
  for (const written of entries) {
    const entry = withoutInvisibles(written);
    const { line } = entry;
    const puzzle = faultOf(entry) ?? playablePuzzle(entry, writingIn(language));
    if (typeof puzzle === 'string' || puzzle instanceof Refusal) {
      skip(entry, 'unplayable', typeof puzzle === 'string' ? puzzle : puzzle.detail);
      continue;
    }
    const firstLine = firstLines.get(puzzle.answer);
    if (firstLine !== undefined) {
      skip(entry, 'duplicate', `The same answer is on line ${firstLine}.`);
      continue;
    }
    firstLines.set(puzzle.answer, line);
    puzzles.push({ answer: tidy(entry.answer), category: puzzle.category, clue: puzzle.clue, line });
  }
  if (puzzles.length > 0) return { kind: 'read', puzzles, skipped, notes };
  const [first] = skipped;
  if (first === undefined) return unreadable('The file holds no puzzles.');
  return unreadable(`No row can be played. Line ${first.line}, "${excerpt(first.text)}": ${first.reason}`);
}

/** Text copied from a web page brings soft hyphens, zero-width spaces and direction marks with it. */
const INVISIBLE = /[\u00AD\u200B\u2060\p{Bidi_Control}]/gu;

function withoutInvisibles(entry: Entry): Entry {
  const { answer, category = '', clue = '' } = entry;
  if ([answer, category, clue].every((text) => text.search(INVISIBLE) < 0)) return entry;
  const visible = (text: string): string => text.replace(INVISIBLE, '');
  return { ...entry, answer: visible(answer), category: visible(category), clue: visible(clue) };
}

/** A lost character, or what UTF-8's accents and curly quotes become when a program takes them for Windows-1252. */
const GARBLED = /\uFFFD|[ÃÅÄÐ][\u00A1-\u00AA\u00AC-\u00BA\u00BC-\u00BF‚„‰œŸ‡™›]|â€/u;

function faultOf({ answer, fault }: Entry): string | undefined {
  if (fault !== undefined) return fault;
  if (answer.trim() === '') return 'The row has no answer.';
  if (GARBLED.test(answer)) return 'The answer has characters that were garbled by saving it in the wrong encoding.';
  if (/^#(?:N\/A|(?:REF|VALUE|DIV\/0|NUM|NULL)!|NAME\?)$/.test(answer)) return 'The answer is a spreadsheet error.';
  return undefined;
}
