// A list as it is edited: rows of cells, and the rows that are left out.

import { Refusal } from '../../../domain/refusal.ts';
import type { Writing } from '../../../domain/text/alphabets.ts';
import { type Puzzle, playablePuzzle } from '../../../domain/text/puzzle.ts';
import { t } from '../../../languages/t.ts';
import type { ReadList } from '../../../puzzles/reader/reading.ts';
import { whyUnplayable } from '../../../puzzles/unplayable.ts';
import type { Content, LeftOut } from './content.ts';

export const CELLS = ['answer', 'category', 'clue', 'also'] as const;
export type Cell = (typeof CELLS)[number];

export const CELL_LABELS: Readonly<Record<Cell, string>> = {
  answer: t('Answer [[of a puzzle]]'),
  category: t('Category'),
  clue: t('Clue'),
  also: t('Also right [[other answers that count as right]]'),
};

/** `also` has a semicolon between its answers, and quotes around one that holds a separator, as CSV has. */
export type Row = Readonly<Record<Cell, string>>;

export interface Table {
  readonly rows: readonly Row[];
  readonly leftOut: readonly LeftOut[];
}

export const EMPTY: Table = { rows: [], leftOut: [] };

export function rowOf({ answer, category, clue, also = [] }: Puzzle): Row {
  return { answer, category: category ?? '', clue: clue ?? '', also: also.map(quotedIfNeeded).join('; ') };
}

function quotedIfNeeded(other: string): string {
  return /^\s*"|[;|]/.test(other) ? `"${other.replaceAll('"', '""')}"` : other;
}

/** One answer of an `also` cell: all that is within a pair of quotes, or else all up to the next separator. */
const OTHER_ANSWER = /\s*"((?:[^"]|"")*)"\s*(?=[;|]|$)|[^;|]+/g;

function puzzleOf({ answer, category, clue, also }: Row): Puzzle {
  const others = [...also.matchAll(OTHER_ANSWER)]
    .map(([bare, quoted]) => (quoted?.replaceAll('""', '"') ?? bare).trim())
    .filter(Boolean);
  return {
    answer: answer.trim(),
    category: category.trim() || null,
    clue: clue.trim() || null,
    ...(others.length > 0 && { also: others }),
  };
}

export function withReading(table: Table, { puzzles, skipped }: ReadList): Table {
  const leftOut = skipped.map(({ puzzle, text, reason }) => ({ puzzle: puzzle ?? { answer: text }, reason }));
  return { rows: [...table.rows, ...puzzles.map(rowOf)], leftOut: [...table.leftOut, ...leftOut] };
}

export function tableOf({ puzzles, leftOut }: Content): Table {
  return { rows: puzzles.map(rowOf), leftOut };
}

export function isBlank(row: Row): boolean {
  return CELLS.every((cell) => row[cell].trim() === '');
}

/** For each row, why it cannot be played, or null. */
export function faultsOf(rows: readonly Row[], writing: Writing): (string | null)[] {
  const firstRows = new Map<string, number>();
  return rows.map((row, at) => {
    if (row.answer.trim() === '') return isBlank(row) ? null : t('It has no answer.');
    const playable = playablePuzzle(puzzleOf(row), writing);
    if (playable instanceof Refusal) return whyUnplayable(playable);
    const first = firstRows.get(playable.answer);
    if (first === undefined) firstRows.set(playable.answer, at + 1);
    return first === undefined ? null : sameAnswerIn(first);
  });
}

/** What is kept: a row that cannot be played joins those left out, and is not lost. */
export function keptFrom(
  { rows, leftOut }: Table,
  faults: readonly (string | null)[],
): Pick<Content, 'puzzles' | 'leftOut'> {
  return {
    puzzles: rows.filter((row, at) => !isBlank(row) && !faults[at]).map(puzzleOf),
    leftOut: [
      ...leftOut,
      ...rows.flatMap((row, at) => {
        const reason = faults[at];
        return reason ? { puzzle: puzzleOf(row), reason } : [];
      }),
    ],
  };
}

/** The rows that were left out swap too, so that they can still be taken back. */
export function swapped({ rows, leftOut }: Table, one: Cell, other: Cell): Table {
  const swap = (row: Row): Row => ({ ...row, [one]: row[other], [other]: row[one] });
  return {
    rows: rows.map(swap),
    leftOut: leftOut.map((left) => ({ ...left, puzzle: puzzleOf(swap(rowOf(left.puzzle))) })),
  };
}

export function sameAnswerIn(row: number): string {
  return t('Row {row} has the same answer.', { row });
}
