import { type Command, Option } from 'commander';
import { CLASS_COLUMNS, type ClassColumn, type ClassOptions } from '../../puzzles/reader/class/reading.ts';
import { columnsOption, gridOptions, skipLinesOption } from './list-flags.ts';

/** What the options of `addClassOptions` parse to. */
export type ClassFlags = Omit<ClassOptions, 'language'>;

/** Adds the flags that settle a doubt about a class list. */
export function addClassOptions(command: Command): Command {
  const options = [
    columnsOption(CLASS_COLUMNS, faultIn),
    ...gridOptions(),
    skipLinesOption(),
    new Option('--as-written', 'take every row for a person, even one like a title or a total'),
  ];
  for (const option of options) command.addOption(option.helpGroup('If the list can be read in more than one way:'));
  return command;
}

function faultIn(columns: readonly ClassColumn[]): string | null {
  const count = (...roles: ClassColumn[]): number => columns.filter((column) => roles.includes(column)).length;
  if (count('name', 'first', 'last') === 0) return 'Say which column holds the name, or the first and last names.';
  if (count('ref') > 1) return 'Only one column can be the ref.';
  return count('name') > 1 && count('first', 'last', 'ref') > 0
    ? 'Several name columns are several people in a row. For the parts of one name, use first and last.'
    : null;
}
