import { excerpt, type Question, question } from './draft.ts';
import { filled, type Row, share, wordCount } from './rows.ts';
import { seriesIn } from './series.ts';
import { splitRows } from './split.ts';
import { WHOLE_LINES } from './ways.ts';

/** In a list of words, asks about the lines that seem to hold more than one: a definition, a number, or other words. */
export function crowdedLines(all: readonly Row[]): Question | undefined {
  const rows = all.slice(0, 500);
  const standOut = (crowded: readonly Row[]): boolean => {
    const others = rows.filter((row) => !crowded.some(({ line }) => line === row.line));
    return crowded.length >= rows.length * 0.15 && share(others, (row) => wordCount(row.text.trim()) <= 2) >= 0.9;
  };
  const about = ({ line, text }: Row): string => `Line ${line}, "${excerpt(text)}",`;

  for (const separator of ['dash', 'colon', 'equals', 'brackets'] as const) {
    const defined = splitRows(rows, separator).filter((row) => {
      const [word = '', definition = ''] = filled(row);
      return wordCount(word) <= 2 && wordCount(definition) >= 3;
    });
    if (defined[0] && standOut(defined)) {
      return question(`${about(defined[0])} may be one puzzle, or an answer and its clue.`, [
        { label: 'Some answers have a clue', options: { separator, columns: ['answer', 'clue'] } },
        WHOLE_LINES,
      ]);
    }
  }
  const scored = new Set(rows.flatMap(({ text }) => /^\s*(\p{L}+) \d+\s*$/u.exec(text)?.[1] ?? []));
  if (rows[0] && scored.size >= Math.max(4, rows.length * 0.8)) {
    return question(`${about(rows[0])} may be one puzzle, or a word and a number that is no part of it.`, [
      { label: 'The numbers are left out', options: { separator: 'space', columns: ['answer'] } },
      WHOLE_LINES,
    ]);
  }
  const series = rows.filter((row) => seriesIn(row.text, 3).length > 0);
  if (!series[0] || !standOut(series)) return undefined;
  const separator = series[0].text.includes(',') ? 'comma' : 'semicolon';
  return question(`${about(series[0])} may be one puzzle or several.`, [
    { label: 'Each part is a puzzle', options: { separator, layout: 'cells' } },
    WHOLE_LINES,
  ]);
}
