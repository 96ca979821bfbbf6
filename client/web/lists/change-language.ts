// A language decides which answers can be played, so a change of it brings back the rows that the last one left out.

import { Refusal } from '../../../domain/refusal.ts';
import { LANGUAGES, type Writing, writingIn } from '../../../domain/text/alphabets.ts';
import { writingOf } from '../../../domain/text/own-alphabet.ts';
import { playablePuzzle } from '../../../domain/text/puzzle.ts';
import { sameAnswerOn } from '../../../puzzles/reader/show.ts';
import { whyUnplayable } from '../../../puzzles/unplayable.ts';
import type { LeftOut } from './content.ts';
import type { Draft } from './draft.ts';
import { faultsOf, rowOf, sameAnswerIn } from './table.ts';

const FOREIGN = ['answer-foreign', 'answer-in-other-language'];

// A kept list holds only the words of a reason, which tell these rows from titles and remarks that stay out. They are
// known in English, and otherwise by being what this page would say of the row.
function hadForeignLetters({ puzzle, reason }: LeftOut, writings: readonly Writing[]): boolean {
  const isSaidBy = (writing: Writing): boolean => {
    const refusal = playablePuzzle(puzzle, writing);
    return refusal instanceof Refusal && FOREIGN.includes(refusal.reason) && whyUnplayable(refusal) === reason;
  };
  return /has letters outside the/.test(reason) || writings.some(isSaidBy);
}

function wasDuplicate({ reason }: LeftOut): boolean {
  const number = Number(/\d+/.exec(reason));
  return /same answer/.test(reason) || [sameAnswerOn(number), sameAnswerIn(number)].includes(reason);
}

export function inLanguage(
  { table, options: before }: Pick<Draft, 'table' | 'options'>,
  options: Draft['options'],
): Pick<Draft, 'table' | 'options'> {
  const earlier = writingOf(before.alphabet ?? before.language);
  const writings = [...(earlier instanceof Refusal ? [] : [earlier]), ...LANGUAGES.map((each) => writingIn(each))];
  const foreign = new Set(table.leftOut.filter((row) => hadForeignLetters(row, writings)));
  const suspects = table.leftOut.filter((row) => foreign.has(row) || wasDuplicate(row));
  if (suspects.length === 0) return { table, options };
  const rows = [...table.rows, ...suspects.map(({ puzzle }) => rowOf(puzzle))];
  const faultsIn = ({ language, alphabet }: Draft['options']): (string | null)[] => {
    const writing = writingOf(alphabet ?? language);
    return writing instanceof Refusal ? [] : faultsOf(rows, writing).slice(table.rows.length);
  };
  const [then, now] = [faultsIn(before), faultsIn(options)];
  // A duplicate that was already free of fault lost its twin to an edit, and owes nothing to the language.
  const back = new Set(suspects.filter((row, at) => now[at] === null && (then[at] !== null || foreign.has(row))));
  return {
    options,
    table: {
      rows: [...table.rows, ...[...back].map(({ puzzle }) => rowOf(puzzle))],
      leftOut: table.leftOut.filter((row) => !back.has(row)),
    },
  };
}
