import { type Draft, draft, type Entry } from './draft.ts';
import { LIST_LIMITS } from './options.ts';
import { clean, filled, type Row, wholeText } from './rows.ts';

/** The entries of each row in turn. It stops once there are too many, however many cells are left. */
function entriesOf(
  rows: readonly Row[],
  cellsOf: (row: Row) => readonly string[],
  categoryOf: (row: Row, at: number) => string | undefined,
): Entry[] {
  const entries: Entry[] = [];
  for (const row of rows) {
    const cells = cellsOf(row);
    for (let at = 0; at < cells.length; at++) {
      const answer = clean(cells[at]);
      if (answer !== '') entries.push({ line: row.line, answer, category: categoryOf(row, at) });
      if (entries.length > LIST_LIMITS.puzzles) return entries;
    }
  }
  return entries;
}

export function wholeRows(rows: readonly Row[]): Draft {
  return draft(
    entriesOf(
      rows,
      (row) => [wholeText(row)],
      (row) => row.section,
    ),
    'Each line is one puzzle.',
  );
}

export function everyCell(rows: readonly Row[]): Draft {
  return draft(
    entriesOf(
      rows,
      (row) => row.cells,
      (row) => row.section,
    ),
    'Every cell is a puzzle.',
  );
}

export function everyWord(rows: readonly Row[]): Draft {
  return draft(
    entriesOf(
      rows,
      (row) => row.text.split(/\s+/),
      (row) => row.section,
    ),
    'Every word is a puzzle.',
  );
}

export function categoryRows(rows: readonly Row[]): Draft {
  const puzzlesOf = (row: Row): string[] => {
    const [, ...cells] = filled(row);
    return cells.length === 1 ? (cells[0]?.split(/[,;]/) ?? []) : cells;
  };
  const categories = new Map(rows.map((row) => [row, filled(row)[0]]));
  const entries = entriesOf(rows, puzzlesOf, (row) => categories.get(row));
  return draft(entries, 'Each row is a category, then its puzzles.');
}

export function categoryColumns([header, ...rows]: readonly Row[]): Draft {
  const entries = entriesOf(
    rows,
    (row) => row.cells,
    (_, at) => clean(header?.cells[at]),
  );
  return draft(entries, `Each column is a category, named on line ${header?.line ?? 1}.`);
}
