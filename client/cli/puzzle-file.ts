import { type Command, Option } from 'commander';
import { Refusal } from '../../domain/refusal.ts';
import type { Writing } from '../../domain/text/alphabets.ts';
import { LANGUAGES } from '../../domain/text/alphabets.ts';
import { type OwnAlphabet, writingOf } from '../../domain/text/own-alphabet.ts';
import { excerpt } from '../../puzzles/reader/excerpt.ts';
import { COLUMNS, type Column, LAYOUTS, type ListOptions } from '../../puzzles/reader/options.ts';
import type { ReadList, SkippedRow } from '../../puzzles/reader/reading.ts';
import { CliError } from './errors.ts';
import { columnsOption, gridOptions, stopAtDoubt, UNREADABLE_EXIT_CODE } from './list-flags.ts';

/** What the options of `addListOptions` parse to. */
export interface ListFlags extends Partial<Omit<ListOptions, 'alphabet'>> {
  readonly alphabet?: string;
  readonly vowels?: string;
}

export interface PuzzleFile extends ReadList {
  readonly writing: Writing;
  /** The host's own letters, as they typed them. */
  readonly alphabet: OwnAlphabet | undefined;
}

/** Adds `--language`, and the flags that settle a doubt about a puzzle file. */
export function addListOptions(command: Command): Command {
  const doubtFlags = [
    columnsOption(COLUMNS, faultIn),
    new Option('--layout <name>', 'how the cells make puzzles').choices(LAYOUTS),
    ...gridOptions(),
  ];
  command.addOption(new Option('--language <code>', 'the language of the puzzles, en unless given').choices(LANGUAGES));
  command.addOption(
    new Option('--alphabet <letters>', 'your own letters, in place of a language').conflicts('language'),
  );
  command.option('--vowels <letters>', 'the vowels among them');
  for (const option of doubtFlags)
    command.addOption(option.helpGroup('If a puzzle file can be read in more than one way:'));
  return command;
}

function faultIn(columns: readonly Column[]): string | null {
  const named = columns.filter((column) => column !== 'skip');
  return named.includes('answer') && new Set(named).size === named.length
    ? null
    : 'Name one answer, and at most one category, one clue and one also.';
}

/** Reads a host's list. For a doubt it prints the choices with their flags; that and an unreadable file exit 2. */
export async function loadPuzzleFile(path: string, flags: ListFlags): Promise<PuzzleFile> {
  const { language = 'en', encoding, separator, layout, columns, fromLine, sheet } = flags;
  const alphabet = ownAlphabetIn(flags);
  const writing = writingOf(alphabet ?? language);
  if (writing instanceof Refusal)
    throw new CliError(writing.detail.replace(/^"alphabet\.(\w+)"/, '--$1').replace('--letters', '--alphabet'), 2);
  const options = { language, alphabet, encoding, separator, layout, columns, fromLine, sheet };
  const reading = await (await import('../../puzzles/files/list-file.ts')).readListFile(path, options);
  switch (reading.kind) {
    case 'read':
      return { ...reading, writing, alphabet };
    case 'unreadable':
      throw new CliError(`${path}: ${reading.message}`, UNREADABLE_EXIT_CODE);
    case 'doubt':
      return stopAtDoubt(path, reading, options);
  }
}

export function ownAlphabetIn({ alphabet: letters, vowels }: ListFlags): OwnAlphabet | undefined {
  if (letters !== undefined && vowels !== undefined) return { letters, vowels };
  if (letters === undefined && vowels === undefined) return undefined;
  throw new CliError('Give --alphabet and --vowels together.', 2);
}

/** One row that was left out, as an item under a heading. */
export function describeRow({ line, text, reason }: Omit<SkippedRow, 'kind'>): string {
  return `  Line ${line}, "${excerpt(text)}": ${reason}`;
}
