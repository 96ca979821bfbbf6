// The flags that say how a file is read, which lists of puzzles and class lists share.
import { InvalidArgumentError, Option } from 'commander';
import { SEPARATORS } from '../../puzzles/reader/options.ts';
import { plainText } from '../words/plain-text.ts';
import { CliError } from './errors.ts';

export const UNREADABLE_EXIT_CODE = 2;

const FLAGS = {
  language: '--language',
  encoding: '--encoding',
  separator: '--separator',
  layout: '--layout',
  columns: '--columns',
  fromLine: '--from-line',
  skipLines: '--skip-lines',
  sheet: '--sheet',
  asWritten: '--as-written',
} as const;

type Settings = { readonly [Key in keyof typeof FLAGS]?: unknown };

interface Doubt {
  readonly message: string;
  readonly choices: readonly {
    readonly label: string;
    readonly samples: readonly string[];
    readonly options: Settings;
  }[];
}

/** `faultIn` says what is wrong with a set of columns, if anything is. */
export function columnsOption<Column extends string>(
  known: readonly Column[],
  faultIn: (columns: readonly Column[]) => string | null,
): Option {
  const parse = (list: string): Column[] => {
    const columns = list.split(',').map((name) => {
      const column = known.find((each) => each === name.trim().toLowerCase());
      if (column === undefined) throw new InvalidArgumentError(`Each column is one of ${known.join(', ')}.`);
      return column;
    });
    const fault = faultIn(columns);
    if (fault !== null) throw new InvalidArgumentError(fault);
    return columns;
  };
  return new Option(`${FLAGS.columns} <list>`, `what each column holds, from the left: ${known.join(', ')}`).argParser(
    parse,
  );
}

/** Those that say how a file becomes a grid. */
export function gridOptions(): Option[] {
  return [
    new Option(`${FLAGS.separator} <name>`, 'what divides a line into cells').choices(SEPARATORS),
    new Option(`${FLAGS.fromLine} <n>`, 'the line where the list begins').argParser(lineIn),
    new Option(`${FLAGS.sheet} <name>`, 'the sheet of a workbook to read, or "all"'),
    new Option(`${FLAGS.encoding} <name>`, "the file's encoding, such as windows-1250"),
  ];
}

export function skipLinesOption(): Option {
  return new Option(`${FLAGS.skipLines} <list>`, 'the lines to leave out, such as 2,31, or "none"').argParser((list) =>
    list === 'none' ? [] : list.split(',').map((line) => lineIn(line.trim())),
  );
}

function lineIn(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Lines are counted from 1.');
  return Number(text);
}

/** Prints each choice under its flags, and exits 2. */
export function stopAtDoubt(file: string, { message, choices }: Doubt, given: Settings): never {
  const lines = choices.flatMap(({ label, samples, options }) => [
    `  ${flagsFor(options, given)}`,
    `      ${label}${samples.length > 0 ? `: ${samples.map((sample) => `"${sample}"`).join(', ')}` : ''}`,
  ]);
  console.error([message, '', ...lines, ''].map(plainText).join('\n'));
  throw new CliError(
    `${file} can be read in more than one way. Run the command again with the flags of the right one.`,
    UNREADABLE_EXIT_CODE,
  );
}

/** The flags to add, quoted for a shell. */
export function flagsFor(chosen: Settings, given: Settings = {}): string {
  const earlier = new Map(Object.entries(given));
  const values = new Map(Object.entries(chosen).filter(([key, value]) => value !== earlier.get(key)));
  const quoted = (text: string): string => (/^[\p{L}\d,-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);
  return Object.entries(FLAGS)
    .flatMap(([key, flag]) => {
      const value = values.get(key);
      if (value === undefined || value === false) return [];
      return value === true ? flag : `${flag} ${quoted(String(value) || 'none')}`;
    })
    .join(' ');
}
