// What a person has said of how a list is read. The reader works out the rest.
import type { Layout, ListOptions, Separator } from '../../../puzzles/reader/options.ts';
import type { Choice, ListReading } from '../../../puzzles/reader/reading.ts';
import type { ShownGrid } from '../../../puzzles/reader/shown.ts';

/** The language is the whole list's, and is chosen apart. */
export type Chosen = Omit<ListOptions, 'language' | 'alphabet'>;

export function chosenBy({ options: { language: _, alphabet: __, ...chosen } }: Choice): Chosen {
  return chosen;
}

/** While a question is open, the grid is that of its first choice, so a change to the grid is a change to that choice. */
export function behindGrid(chosen: Chosen, reading: ListReading): Chosen {
  const first = reading.kind === 'doubt' ? reading.choices[0] : undefined;
  return first ? chosenBy(first) : chosen;
}

/** Some layouts keep every line whole, so whoever asks for a split has left them. */
export function withSeparator({ columns: _, ...others }: Chosen, separator: Separator): Chosen {
  const keepsLinesWhole = others.layout === 'stacked' || others.layout === 'blocks';
  return { ...others, separator, ...(keepsLinesWhole && { layout: 'rows' }) };
}

/** Lines that are split stay split in the same way, which the reader would otherwise decide again. */
export function withLayout({ columns: _, ...others }: Chosen, { separator }: ShownGrid, layout: Layout): Chosen {
  return { ...(separator !== null && separator !== 'none' && { separator }), ...others, layout };
}

/** Null leaves it to the reader. The letters of a file answer no question about its columns. */
export function withEncoding({ encoding: _, ...others }: Chosen, encoding: string | null): Chosen {
  return encoding === null ? others : { ...others, encoding };
}

/** The controls show a change at once, while the cells wait for the reader. */
export function awaiting(grid: ShownGrid, { encoding: _, ...settings }: Chosen): ShownGrid {
  return { ...grid, ...settings };
}
