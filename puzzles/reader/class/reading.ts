// What reading a class list takes, and what it gives.
import type { Person } from '../../../domain/challenge/person.ts';
import type { ListOptions } from '../options.ts';
import type { Unreadable } from '../reading.ts';
import type { ShownGrid } from '../shown.ts';

export const CLASS_COLUMNS = ['name', 'first', 'last', 'ref', 'skip'] as const;
export type ClassColumn = (typeof CLASS_COLUMNS)[number];
export type ClassRole = Exclude<ClassColumn, 'skip'>;

export interface ClassOptions extends Pick<ListOptions, 'language' | 'encoding' | 'separator' | 'fromLine' | 'sheet'> {
  /** What each column holds, from the left. Where several are `name`, each cell of those is a person. */
  readonly columns?: readonly ClassColumn[];
  /** Lines that are nobody's. Even if empty, it settles the question about rows that are unlike the others. */
  readonly skipLines?: readonly number[];
  /** Takes a row for a person even if it looks like a header, a title or a total. */
  readonly asWritten?: boolean;
}

export interface ClassChoice {
  readonly label: string;
  /** The first people that it gives. */
  readonly samples: readonly string[];
  readonly options: ClassOptions;
}

export interface ClassList {
  readonly kind: 'class';
  readonly people: readonly Person[];
  /** The lines that have an email and no name, and so are probably people who are missed. */
  readonly nameless: readonly number[];
  readonly grid: ShownGrid<ClassRole>;
  /** Sentences about the file, such as its encoding. */
  readonly notes: readonly string[];
  /** Where there is one, the above is only a proposal: that of the first choice, unless columns were given. */
  readonly doubt: { readonly message: string; readonly choices: readonly ClassChoice[] } | null;
}

export type ClassReading = ClassList | Unreadable;

export function lineNumbers(lines: readonly number[]): string {
  return `${lines.slice(0, 10).join(', ')}${lines.length > 10 ? ', …' : ''}`;
}
