// A language decides which answers can be played, so a change of it brings back the rows that the last one left out.
import { Refusal } from '../../../domain/refusal.ts';
import { writingOf } from '../../../domain/text/own-alphabet.ts';
import type { Draft } from './draft.ts';
import { faultsOf, rowOf } from './table.ts';

// A kept list holds only the words of a reason. They tell these rows from titles and remarks, which stay out.
const HAD_FOREIGN_LETTERS = /has letters outside the/;
const WAS_A_DUPLICATE = /same answer/;

export function inLanguage(
  { table, options: before }: Pick<Draft, 'table' | 'options'>,
  options: Draft['options'],
): Pick<Draft, 'table' | 'options'> {
  const suspects = table.leftOut.filter(
    ({ reason }) => HAD_FOREIGN_LETTERS.test(reason) || WAS_A_DUPLICATE.test(reason),
  );
  if (suspects.length === 0) return { table, options };
  const rows = [...table.rows, ...suspects.map(({ puzzle }) => rowOf(puzzle))];
  const faultsIn = ({ language, alphabet }: Draft['options']): (string | null)[] => {
    const writing = writingOf(alphabet ?? language);
    return writing instanceof Refusal ? [] : faultsOf(rows, writing).slice(table.rows.length);
  };
  const [then, now] = [faultsIn(before), faultsIn(options)];
  // A duplicate that was already free of fault lost its twin to an edit, and owes nothing to the language.
  const back = new Set(
    suspects.filter(({ reason }, at) => now[at] === null && (then[at] !== null || HAD_FOREIGN_LETTERS.test(reason))),
  );
  return {
    options,
    table: {
      rows: [...table.rows, ...[...back].map(({ puzzle }) => rowOf(puzzle))],
      leftOut: table.leftOut.filter((row) => !back.has(row)),
    },
  };
}
