// What a person has said of how a list is read. The reader works out the rest.
import type { ListOptions } from '../../../puzzles/reader/options.ts';
import type { Choice, ListReading } from '../../../puzzles/reader/reading.ts';
import type { ShownGrid } from '../../../puzzles/reader/shown.ts';

/** The language is the whole list's, and is chosen apart. */
export type Chosen = Omit<ListOptions, 'language' | 'alphabet'>;

export function chosenBy({ options: { language: _, alphabet: __, ...chosen } }: Choice): Chosen {
  return chosen;
}

/** While a question is open, the grid is that of its first choice, so a change to the grid is a change to that choice. */
export function withChange(chosen: Chosen, reading: ListReading | null, change: Chosen): Chosen {
  const first = reading?.kind === 'doubt' ? reading.choices[0] : undefined;
  const { columns, ...others } = first ? chosenBy(first) : chosen;
  const hasOtherColumns = 'separator' in change || 'sheet' in change || 'layout' in change;
  return { ...others, ...(columns && !hasOtherColumns && { columns }), ...change };
}

/** Null leaves it to the reader. The letters of a file answer no question about its columns. */
export function withEncoding({ encoding: _, ...others }: Chosen, encoding: string | null): Chosen {
  return encoding === null ? others : { ...others, encoding };
}

/** The controls show a change at once, while the cells wait for the reader. */
export function awaiting(grid: ShownGrid, { encoding: _, ...settings }: Chosen): ShownGrid {
  return { ...grid, ...settings };
}
