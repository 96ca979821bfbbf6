// A list of puzzles as a file that a spreadsheet opens safely, and that the list reader reads back the same.

import { OWN_LANGUAGE } from '../../domain/text/alphabets.ts';
import { tidy } from '../../domain/text/plain.ts';
import type { Puzzle } from '../../domain/text/puzzle.ts';
import { LANGUAGE } from '../../languages/locale.ts';
import { DOWNLOAD_HEADINGS } from '../../puzzles/reader/download-format.ts';
import type { WrittenIn } from '../../puzzles/reader/reading.ts';
import { csvOf } from './csv.ts';

/** A line break in a cell becomes a space, as it does in a game. Save the text as UTF-8. */
export function listCsv(
  puzzles: readonly Puzzle[],
  { language, alphabet }: WrittenIn,
  headedIn: string = LANGUAGE,
): string {
  const [, headings = DOWNLOAD_HEADINGS.en] =
    Object.entries(DOWNLOAD_HEADINGS).find(([code]) => code === headedIn) ?? [];
  const writing = alphabet ? [OWN_LANGUAGE, alphabet.letters, alphabet.vowels] : [language];
  const rows = puzzles.map(({ answer, category, clue, also = [] }, at) =>
    [answer, category, clue, also.map(itemOf).join(';'), ...writing.map((cell) => (at === 0 ? cell : ''))].map((cell) =>
      tidy(cell ?? ''),
    ),
  );
  return csvOf([headings.slice(0, rows[0]?.length), ...rows]);
}

/** The other answers are a small CSV row of their own, with semicolons between them. */
function itemOf(other: string): string {
  const text = tidy(other);
  return /^"|;/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
