// A grid as a person is shown it: every cell, with what became of it, and the settings that it was read by.
import type { Column, Layout, Separator } from './options.ts';

export interface ShownCell<Role extends string = Column> {
  readonly text: string;
  /** What it is in the result. Null for a blank cell, and for one that is not used. */
  readonly role: Role | null;
  /** Why it is not used. A cell that is not blank has either a role or a reason. */
  readonly reason?: string;
}

export interface ShownRow<Role extends string = Column> {
  readonly line: number;
  readonly cells: readonly ShownCell<Role>[];
}

export interface ShownGrid<Role extends string = Column> {
  readonly rows: readonly ShownRow<Role>[];
  /** The columns' names, where the file gives them outside its rows, as JSON's keys do. */
  readonly names: readonly string[];
  /** Null where the format has cells of its own, as a workbook has. */
  readonly separator: Separator | null;
  readonly layout: Layout;
  /** One for each column. Empty in a layout that gives columns no roles. With `stacked`, a column is a line. */
  readonly columns: readonly (Role | 'skip')[];
  readonly fromLine: number;
  /** A workbook's visible sheets, and the one that is read, or `all`. */
  readonly sheets: readonly string[];
  readonly sheet: string | null;
}
