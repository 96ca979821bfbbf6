import { guessColumns, profiles, sampleOf } from './columns.ts';
import { type Draft, draft, type Entry, type Outcome, question } from './draft.ts';
import type { Column } from './options.ts';
import { type Row, wholeText, withCells } from './rows.ts';
import { columnWays, describeColumns, WHOLE_LINES } from './ways.ts';

/** Makes a row of every `size` lines. `pick` may thin out the places where they begin. */
function groupsOf(rows: readonly Row[], size: number, pick = (starts: number[]) => starts): Row[] {
  const starts: number[] = [];
  for (let at = 0; at < rows.length; at += size) starts.push(at);
  return pick(starts).flatMap((at) => {
    const row = rows[at];
    const cells = rows.slice(at, at + size).map(wholeText);
    return row ? withCells(row, cells, cells.join(' / ')) : [];
  });
}

/** A puzzle takes one line for each of `columns`. */
export function readStacked(rows: readonly Row[], columns: readonly Column[]): Draft {
  const entries = groupsOf(rows, columns.length).map(({ line, text, cells, section }, index): Entry => {
    const cell = (column: Column): string | undefined => cells[columns.indexOf(column)];
    const own = rows[index * columns.length + columns.indexOf('answer')]?.line ?? line;
    return { line: own, text, answer: cell('answer') ?? '', category: cell('category') ?? section, clue: cell('clue') };
  });
  return draft(entries, `A puzzle takes ${columns.length} lines: ${describeColumns(columns, 'line')}.`);
}

/** Finds lines that take turns: every second or third is a category or a sentence, or gaps keep them in groups. */
export function guessStacked(rows: readonly Row[]): Outcome | undefined {
  for (const size of [2, 3]) {
    if (rows.length < size * 3) continue;
    const groups = groupsOf(rows, size, sampleOf);
    const texts = profiles(groups, size);
    if (texts.length < size) continue;
    const categories =
      texts.some((each) => each.distinct <= 0.5 || each.stock >= 0.9) &&
      texts.some((each) => each.distinct > 0.8 && each.stock < 0.3);
    const clues =
      groups.length > 3 && texts.some((each) => each.short >= 0.9) && texts.some((each) => each.long >= 0.8);
    const grouped = rows.every((row, at) => at === 0 || row.gap === (at % size === 0));
    const differ = texts.some((each) => each.short >= 0.8) && texts.some((each) => each.short <= 0.3);
    if (!categories && !clues && !(grouped && differ)) continue;
    const columns = guessColumns(texts);
    // One missing line would turn every later answer into a category, so lines that do not come out even are asked about.
    if (columns?.length === size && rows.length % size === 0 && (categories || grouped))
      return readStacked(rows, columns);
    const ways = columnWays(texts, 'line', { layout: 'stacked' }).filter((way) => way.options.columns?.length === size);
    return question(`The lines seem to come in groups of ${size}, of which one is the answer.`, [...ways, WHOLE_LINES]);
  }
  return undefined;
}
