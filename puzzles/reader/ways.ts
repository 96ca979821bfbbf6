import { columnsOf, isCategories, type Profile } from './columns.ts';
import type { Way } from './draft.ts';
import type { Column } from './options.ts';

export const WHOLE_LINES: Way = { label: 'Each line is one puzzle', options: { separator: 'none', layout: 'rows' } };
export const EVERY_CELL: Way = { label: 'Every cell is a puzzle', options: { layout: 'cells' } };
export const WRAPPED: Way = {
  label: 'Each line is one puzzle, and the separator is a space',
  options: { layout: 'wrapped' },
};
export const CATEGORY_ROWS: Way = {
  label: 'Each row is a category, then its puzzles',
  options: { layout: 'category-rows' },
};
export const CATEGORY_COLUMNS: Way = {
  label: 'Each column is a category, then its puzzles',
  options: { layout: 'category-columns' },
};

/** Such as "column 1 is the answer, column 2 is the clue". */
export function describeColumns(columns: readonly Column[], unit = 'column'): string {
  return columns.flatMap((column, at) => (column === 'skip' ? [] : `${unit} ${at + 1} is the ${column}`)).join(', ');
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A way for each column that could hold the answer. */
export function columnWays(texts: readonly Profile[], unit = 'column', also: Way['options'] = {}): Way[] {
  return texts
    .slice(0, 4)
    .filter((each) => each.filled >= 0.5)
    .flatMap((answer) => {
      const others = texts.filter((each) => each !== answer);
      const category = others.find(isCategories);
      const [other, next] = others.filter((each) => each !== category);
      const readings = [columnsOf({ answer, category, clue: other })];
      if (!category && other && other.short >= 0.5 && texts.length <= 3) {
        readings.splice(0, next ? 1 : 0, columnsOf({ answer, category: other, clue: next }));
      }
      return readings.map((columns) => ({
        label: sentence(describeColumns(columns, unit)),
        options: { ...also, columns },
      }));
    });
}
