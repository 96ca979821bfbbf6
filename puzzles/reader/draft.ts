// What the reader's stages hand to each other.
import { tidy } from '../../domain/text/plain.ts';
import { LIST_LIMITS, type ListOptions } from './options.ts';
import { type Unreadable, unreadable, type WrittenIn } from './reading.ts';

/** What a file offers as one puzzle, before anyone has asked whether it can be played. */
export interface Candidate {
  readonly line: number;
  readonly answer: string;
  readonly category?: string | undefined;
  readonly clue?: string | undefined;
  readonly also?: readonly string[] | undefined;
  /** The row as it stands in the file, where that is more than the answer. */
  readonly text?: string;
  /** Why the row makes no puzzle, where its shape already tells. */
  readonly fault?: string | undefined;
}

/** A line that is no puzzle. */
export interface Aside {
  readonly line: number;
  readonly text: string;
  readonly reason: string;
}

/** A line or a row, with the category of the heading that it stands under. */
export interface Row {
  readonly line: number;
  readonly text: string;
  readonly cells: readonly string[];
  readonly heading?: string | undefined;
  readonly followsGap?: boolean;
}

export interface Draft {
  readonly kind: 'draft';
  readonly candidates: readonly Candidate[];
  readonly asides: readonly Aside[];
  readonly notes: readonly string[];
  /** Its cells are just what their author meant, however much they look like markup or a wrong encoding. */
  readonly isExact?: boolean;
  readonly writtenIn?: WrittenIn | undefined;
}

/** One way to read a file, and the options that ask for it. */
export interface Way {
  readonly label: string;
  readonly options: Partial<ListOptions>;
}

/** Its ways are the likeliest first. */
export interface Question {
  readonly kind: 'question';
  readonly message: string;
  readonly ways: readonly Way[];
}

export type Outcome = Draft | Question | Unreadable;

export function draft(candidates: readonly Candidate[], ...notes: string[]): Draft {
  return { kind: 'draft', candidates, asides: [], notes };
}

export function question(message: string, ways: readonly Way[]): Question {
  return { kind: 'question', message, ways };
}

export function aside({ line, text }: Pick<Row, 'line' | 'text'>, what: string): Aside {
  return { line, text, reason: `Read as ${what}.` };
}

export function adding(outcome: Outcome, asides: readonly Aside[], ...notes: string[]): Outcome {
  return outcome.kind === 'draft'
    ? { ...outcome, asides: [...asides, ...outcome.asides], notes: [...notes, ...outcome.notes] }
    : outcome;
}

/** Reads the rows from the line where the list begins, and lists those above it. */
export function fromLine(
  all: readonly Row[],
  { fromLine: first = 1 }: ListOptions,
  read: (rows: readonly Row[]) => Outcome,
): Outcome {
  const above = all.filter(({ line }) => line < first);
  return adding(
    read(all.slice(above.length)),
    above.map((row) => aside(row, 'standing above the list')),
  );
}

/** The share of the items that pass, judged by the first few hundred. */
export function share<Item>(items: readonly Item[], passes: (item: Item, at: number) => unknown): number {
  const sample = items.slice(0, 400);
  return sample.filter(passes).length / (sample.length || 1);
}

export function wordCount(text: string): number {
  return text.slice(0, 400).match(/\S+/g)?.length ?? 0;
}

const [puzzles, parts] = [LIST_LIMITS.puzzles, LIST_LIMITS.parts].map((count) => count.toLocaleString('en'));
export const TOO_MANY = unreadable(`The list holds more than ${puzzles} puzzles. Split it into smaller files.`);
export const TOO_MANY_PARTS = unreadable(
  `The list holds more than ${puzzles} puzzles or ${parts} cells. Split it into smaller files.`,
);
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
