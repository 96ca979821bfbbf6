import { LIMITS } from '../../domain/limits.ts';
import { guessBlocks, readBlocks } from './blocks.ts';
import { crowdedLines } from './crowded.ts';
import { type Outcome, question, withNotes } from './draft.ts';
import { withoutFooters } from './footers.ts';
import { withoutHeadings } from './headings.ts';
import { everyWord, wholeRows } from './layouts.ts';
import type { ListOptions } from './options.ts';
import { lineOf, type Row, share, wordCount } from './rows.ts';
import { guessStacked, readStacked } from './stacked.ts';
import { withoutTitles } from './titles.ts';
import { WHOLE_LINES } from './ways.ts';

/** Reads lines that have no columns. */
export function readPlainList(all: readonly Row[], options: ListOptions): Outcome {
  const { rows: lines, notes } = options.layout === 'rows' ? { rows: all, notes: [] } : withoutFooters(all);
  const headed = withoutHeadings(lines.map(withoutStraySeparators));
  const isBare = headed.rows.length === lines.length || headed.rows.every((row) => row.section === undefined);
  const body = options.fromLine || !isBare ? { rows: headed.rows, notes: [] } : withoutTitles(headed.rows);
  if ('kind' in body) return body;
  return withNotes([...headed.notes, ...body.notes, ...notes], readBody(body.rows, options, isBare));
}

/** A one-column sheet saved as CSV, or a list copied from a program, has separators at the ends of its lines. */
function withoutStraySeparators(row: Row): Row {
  const { text } = row;
  if (!/^[\s,;|']/.test(text) && !/[\s,;|]/.test(text.slice(-1))) return row;
  let end = text.length;
  while (end > 0 && /[\s,;|]/.test(text.charAt(end - 1))) end--;
  const inner = text
    .slice(0, end)
    .replace(/^[,;|]+/, '')
    .replace(/^\s*'([^']*)'$/, '$1');
  return inner === text ? row : lineOf(row, inner);
}

/** Lines of equally many words, with no capital, no punctuation and none of the small words that a phrase has. */
function areBareWords(rows: readonly Row[]): boolean {
  const lines = rows.slice(0, 50).map(({ text }) => text.trim().split(/\s+/));
  const width = lines[0]?.length ?? 0;
  return (
    width >= (lines.length > 2 ? 4 : 5) &&
    lines.slice(0, -1).every((words) => words.length === width) &&
    lines.flat().every((word) => /^(?!(?:the|and|you|for)$)\p{Ll}{3,}$/u.test(word))
  );
}

function readBody(rows: readonly Row[], { layout, columns }: ListOptions, isBare: boolean): Outcome {
  if (layout === 'cells') return everyWord(rows);
  if (layout === 'blocks') return readBlocks(rows);
  if (layout === 'stacked') return readStacked(rows, columns ?? ['answer', 'category']);
  if (layout !== undefined) return wholeRows(rows);
  const runsOn = (row: Row): boolean =>
    row.text.length > LIMITS.answer || (rows.length === 1 && wordCount(row.text) > 12);
  if (areBareWords(rows) || share(rows, (row) => runsOn(row) && /\S\s+\S/.test(row.text)) > 0.5) {
    return question('A line may be one puzzle, or several words with spaces between them.', [
      { label: 'Every word is a puzzle', options: { separator: 'space', layout: 'cells' } },
      WHOLE_LINES,
    ]);
  }
  return guessStacked(rows) ?? (isBare ? guessBlocks(rows) : undefined) ?? crowdedLines(rows) ?? wholeRows(rows);
}
