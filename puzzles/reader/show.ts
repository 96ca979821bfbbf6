// Accounts for every cell of a grid: each that is not blank has a role in the result, or a reason why it has none.
import { t } from '../../languages/t.ts';
import type { Row } from './grid.ts';
import type { ShownCell, ShownRow } from './shown.ts';

/** A cell that something was made of. */
export interface Use<Role extends string> {
  readonly row: Row;
  readonly at: number;
  readonly role: Role;
}

/** The cells of one puzzle or person, and why it was left out if it was. */
export interface Made<Role extends string> {
  readonly uses: readonly Use<Role>[];
  readonly reason?: string | undefined;
}

export const UNUSED = t('Nothing is read from this cell.');

export function reasonFor({ aside }: Row): string {
  return aside ?? UNUSED;
}

export function shownRows<Role extends string>(rows: readonly Row[], made: readonly Made<Role>[]): ShownRow<Role>[] {
  const cellsOf = (row: Row): ShownCell<Role>[] =>
    row.cells.map((cell) =>
      cell.trim() ? { text: cell.trim(), role: null, reason: reasonFor(row) } : { text: '', role: null },
    );
  const shown = new Map(rows.map((row) => [row, cellsOf(row)]));
  for (const { uses, reason } of made)
    for (const { row, at, role } of uses) {
      const cells = shown.get(row) ?? [];
      const { text = '', role: earlier } = cells[at] ?? {};
      if (text !== '' && !earlier) cells[at] = reason === undefined ? { text, role } : { text, role: null, reason };
    }
  return rows.map((row) => ({ line: row.line, cells: shown.get(row) ?? [] }));
}

export function sameAnswerOn(line: number): string {
  return t('The same answer is on line {line}.', { line });
}
