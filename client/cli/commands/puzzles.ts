import { Command } from 'commander';
import { LANGUAGE_NAMES } from '../../../domain/text/language-names.ts';
import { lengthOf } from '../../../domain/text/plain.ts';
import { excerpt } from '../../../puzzles/reader/excerpt.ts';
import type { ListedPuzzle, SkippedRow } from '../../../puzzles/reader/reading.ts';
import { plainText } from '../../words/plain-text.ts';
import { counted } from '../../words/wording.ts';
import { addListOptions, describeRow, type ListFlags, loadPuzzleFile, type PuzzleFile } from '../puzzle-file.ts';

const SHOWN = { puzzles: 10, duplicates: 5 } as const;

const EXAMPLES = `
Examples:
  fairwheel puzzles spelling.txt
  fairwheel puzzles animales.xlsx --language es
  fairwheel puzzles capitals.csv --columns clue,answer --json`;

export function puzzlesCommand(): Command {
  const command = new Command('puzzles')
    .description('Show how a list of puzzles reads.')
    .argument('<file>', 'a text, CSV, JSON, YAML or .xlsx file')
    .option('--json', 'print every puzzle, skipped row and unused cell as JSON');
  return addListOptions(command)
    .addHelpText('after', EXAMPLES)
    .action(async (path: string, flags: ListFlags & { readonly json?: boolean }) => {
      const file = await loadPuzzleFile(path, flags);
      if (flags.json) console.error(file.notes.map(plainText).join('\n'));
      console.log(flags.json ? asJson(file) : preview(file).map(plainText).join('\n'));
    });
}

/** One row a line. JSON.stringify leaves some control characters as they are, and a terminal would obey them. */
function asJson({ puzzles, skipped, unused }: PuzzleFile): string {
  const list = (rows: readonly object[]): string => rows.map((row) => `\n  ${JSON.stringify(row)}`).join(',');
  const cells = unused.length > 0 ? `, "unused": [${list(unused)}\n]` : '';
  const json = `{"puzzles": [${list(puzzles)}\n], "skipped": [${list(skipped.map(({ puzzle: _, ...row }) => row))}\n]${cells}}`;
  return json.replace(/[\u007F-\u009F]/g, (char) => `\\u00${char.charCodeAt(0).toString(16)}`);
}

function preview({ puzzles, skipped, unused, notes, writing, alphabet }: PuzzleFile): string[] {
  const unplayable = skipped.filter(({ kind }) => kind === 'unplayable');
  const asides = skipped.filter(({ kind }) => kind === 'note');
  const duplicates = skipped.filter(({ kind }) => kind === 'duplicate');
  return [
    `${counted(puzzles.length, 'puzzle')} in ${alphabet ? 'your own alphabet' : LANGUAGE_NAMES[writing.language]}.`,
    ...notes,
    '',
    ...table(puzzles.slice(0, SHOWN.puzzles)),
    ...more(puzzles.length - SHOWN.puzzles),
    ...listed(`${counted(unplayable.length, 'row')} cannot be played:`, unplayable),
    ...listed(`${counted(duplicates.length, 'duplicate')} left out:`, duplicates.slice(0, SHOWN.duplicates)),
    ...more(duplicates.length - SHOWN.duplicates),
    ...listed(`${counted(asides.length, 'line')} not read as a puzzle:`, asides.slice(0, SHOWN.puzzles)),
    ...more(asides.length - SHOWN.puzzles),
    ...listed(`${counted(unused.length, 'cell')} not used:`, unused.slice(0, SHOWN.duplicates)),
    ...more(unused.length - SHOWN.duplicates),
  ];
}

function table(puzzles: readonly ListedPuzzle[]): string[] {
  const columns = [
    ['Line', ...puzzles.map(({ line }) => String(line))],
    ['Answer', ...puzzles.map(({ answer }) => answer)],
    ['Category', ...puzzles.map(({ category }) => excerpt(category ?? '', 24))],
    ['Clue', ...puzzles.map(({ clue }) => excerpt(clue ?? '', 40))],
    ['Also', ...puzzles.map(({ also = [] }) => excerpt(also.join('; '), 40))],
  ].filter(([, ...cells]) => cells.some((cell) => cell !== ''));
  const padded = columns.map((cells) => {
    const width = Math.max(...cells.map(lengthOf));
    return cells.map((cell) => cell + ' '.repeat(width - lengthOf(cell)));
  });
  return Array.from({ length: puzzles.length + 1 }, (_, row) =>
    `  ${padded.map((cells) => cells[row]).join('  ')}`.trimEnd(),
  );
}

function listed(heading: string, rows: readonly Omit<SkippedRow, 'kind'>[]): string[] {
  return rows.length === 0 ? [] : ['', heading, ...rows.map(describeRow)];
}

function more(count: number): string[] {
  return count > 0 ? [`  … and ${count.toLocaleString('en')} more (--json lists them all)`] : [];
}
