import { type Command, InvalidArgumentError, Option } from 'commander';
import { Refusal } from '../../domain/refusal.ts';
import type { Writing } from '../../domain/text/alphabets.ts';
import { LANGUAGES } from '../../domain/text/alphabets.ts';
import { type OwnAlphabet, writingOf } from '../../domain/text/own-alphabet.ts';
import { excerpt } from '../../puzzles/reader/excerpt.ts';
import { COLUMNS, type Column, LAYOUTS, type ListOptions, SEPARATORS } from '../../puzzles/reader/options.ts';
import type { Doubt, ReadList, SkippedRow } from '../../puzzles/reader/reading.ts';
import { plainText } from '../words/plain-text.ts';
import { CliError } from './errors.ts';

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

const UNREADABLE_EXIT_CODE = 2;

const FLAGS = {
  language: '--language',
  encoding: '--encoding',
  separator: '--separator',
  layout: '--layout',
  columns: '--columns',
  fromLine: '--from-line',
  sheet: '--sheet',
} as const satisfies Record<Exclude<keyof ListOptions, 'alphabet'>, string>;

/** Adds `--language`, and the flags that settle a doubt about a puzzle file. */
export function addListOptions(command: Command): Command {
  const doubtFlags = [
    new Option(`${FLAGS.columns} <list>`, `what each column holds, from the left: ${COLUMNS.join(', ')}`).argParser(
      columnsIn,
    ),
    new Option(`${FLAGS.separator} <name>`, 'what divides a line into cells').choices(SEPARATORS),
    new Option(`${FLAGS.layout} <name>`, 'how the cells make puzzles').choices(LAYOUTS),
    new Option(`${FLAGS.fromLine} <n>`, 'the line where the list begins').argParser(lineIn),
    new Option(`${FLAGS.sheet} <name>`, 'the sheet of a workbook to read, or "all"'),
    new Option(`${FLAGS.encoding} <name>`, "the file's encoding, such as windows-1250"),
  ];
  command.addOption(
    new Option(`${FLAGS.language} <code>`, 'the language of the puzzles, en unless given').choices(LANGUAGES),
  );
  command.addOption(
    new Option('--alphabet <letters>', 'your own letters, in place of a language').conflicts('language'),
  );
  command.option('--vowels <letters>', 'the vowels among them');
  for (const option of doubtFlags)
    command.addOption(option.helpGroup('If a puzzle file can be read in more than one way:'));
  return command;
}

function columnsIn(list: string): Column[] {
  const columns = list.split(',').map((name) => {
    const column = COLUMNS.find((each) => each === name.trim().toLowerCase());
    if (column === undefined) throw new InvalidArgumentError(`Each column is one of ${COLUMNS.join(', ')}.`);
    return column;
  });
  const named = columns.filter((column) => column !== 'skip');
  if (named.includes('answer') && new Set(named).size === named.length) return columns;
  throw new InvalidArgumentError('Name one answer, and at most one category, one clue and one also.');
}

function lineIn(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Lines are counted from 1.');
  return Number(text);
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
      console.error(describeDoubt(reading, options).map(plainText).join('\n'));
      throw new CliError(
        `${path} can be read in more than one way. Run the command again with the flags of the right one.`,
        UNREADABLE_EXIT_CODE,
      );
  }
}

function ownAlphabetIn({ alphabet: letters, vowels }: ListFlags): OwnAlphabet | undefined {
  if (letters !== undefined && vowels !== undefined) return { letters, vowels };
  if (letters === undefined && vowels === undefined) return undefined;
  throw new CliError('Give --alphabet and --vowels together.', 2);
}

/** One row that was left out, as an item under a heading. */
export function describeRow({ line, text, reason }: Omit<SkippedRow, 'kind'>): string {
  return `  Line ${line}, "${excerpt(text)}": ${reason}`;
}

function describeDoubt({ message, choices }: Doubt, given: ListOptions): string[] {
  const lines = choices.flatMap(({ label, samples, options }) => [
    `  ${flagsFor(options, given)}`,
    `      ${label}${samples.length > 0 ? `: ${samples.map((sample) => `"${sample}"`).join(', ')}` : ''}`,
  ]);
  return [message, '', ...lines, ''];
}

/** The flags to add, quoted for a shell. */
function flagsFor(chosen: ListOptions, given: ListOptions): string {
  const earlier = new Map(Object.entries(given));
  const values = new Map(Object.entries(chosen).filter(([key, value]) => value !== earlier.get(key)));
  const quoted = (text: string): string => (/^[\p{L}\d,-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);
  return Object.entries(FLAGS)
    .flatMap(([key, flag]) => (values.has(key) ? `${flag} ${quoted(String(values.get(key)))}` : []))
    .join(' ');
}
