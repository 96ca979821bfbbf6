// A gradebook's figures, and the headings of its rows and columns.

import type { Person } from '../../../../domain/challenge/person.ts';
import type { Column, MemberResult } from '../../../../domain/series/schema.ts';
import { LOCALE } from '../../../../languages/locale.ts';
import { t } from '../../../../languages/t.ts';
import { shownName } from '../../../words/entries.ts';
import { percentOf } from '../../../words/gradebook-csv.ts';

export interface Mark {
  readonly column: Column;
  /** Of the puzzles that they were set. Undefined if they did not take part. */
  readonly percent: number | undefined;
  readonly isSecondChance: boolean;
}

export function marksOf(columns: readonly Column[], results: readonly MemberResult[]): Mark[] {
  return columns.map((column) => {
    const result = results.find(({ number }) => number === column.number);
    const percent = result && percentOf(result);
    return { column, percent, isSecondChance: result?.secondChance !== undefined };
  });
}

export function markWords({ percent }: Mark): string {
  return percent === undefined
    ? t('not done [[homework, in place of a mark]]')
    : (percent / 100).toLocaleString(LOCALE, { style: 'percent' });
}

/** The number keeps two weeks of one title apart. */
export function headingOf({ number, title }: Column): string {
  return `${number}. ${title}`;
}

export function labelOf({ name, ref }: Person): string {
  return ref === undefined ? shownName(name) : `${name} (${ref})`;
}
