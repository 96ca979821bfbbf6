// A list of the first release has its text, and the puzzles that were read from it, but not which line each came from.
// They are matched by their words alone, because reading took away quotes, escapes and spacing.

import type { Puzzle } from '../../../domain/text/puzzle.ts';
import { t } from '../../../languages/t.ts';
import type { LeftOut } from './content.ts';

const REASON = t("This line of the list's text was not played.");

/** A line runs on for as long as a quoted cell does. */
const LINE = /(?:(?<=^|[\t,;|])"[^"]*(?:""[^"]*)*"(?=[\t,;|]|$)|[^\r\n])+/gm;
const JSON_KEY = /^"\w+"\s*:/;

interface Line {
  readonly text: string;
  readonly words: readonly string[];
}

/** The lines of the text that gave no puzzle its answer, its clue or its category. */
export function unplayedLines(text: string, puzzles: readonly Puzzle[]): LeftOut[] {
  const texts = new Set(text.match(LINE)?.map((line) => line.replace(/[\r\n]+/g, ' ').trim()));
  const lines = [...texts].map((line) => ({ text: line, words: wordsOf(line) }));
  const linesWith = indexOf(lines);
  const played = new Set<Line>();
  for (const puzzle of puzzles) {
    const source = sourceOf(puzzle, linesWith, played);
    if (source) played.add(source);
  }
  const details = new Set(puzzles.flatMap(detailsOf).map(String));
  const isDetail = (line: Line): boolean =>
    [line.words, wordsOf(line.text.replace(JSON_KEY, ''))].some((words) => details.has(String(words)));
  return lines
    .filter((line) => line.words.length > 0 && !played.has(line) && !isDetail(line))
    .map((line) => ({ puzzle: { answer: line.text }, reason: REASON }));
}

/** Of the lines that hold the answer: the one with most of the puzzle's other cells, then a free one, then the shortest. */
function sourceOf(puzzle: Puzzle, linesWith: Map<string, Line[]>, taken: Set<Line>): Line | undefined {
  const [answer, details] = [wordsOf(puzzle.answer), detailsOf(puzzle)];
  const [fewest = []] = answer.map((word) => linesWith.get(word) ?? []).sort((one, other) => one.length - other.length);
  // One line may hold a whole list, and searching it for each of its puzzles would freeze the page.
  if (fewest.every((line) => taken.has(line))) return undefined;
  const [best] = fewest
    .flatMap((line) =>
      placesOf(answer, line.words).map((from) => {
        const sides = [line.words.slice(0, from), line.words.slice(from + answer.length)];
        return { line, cells: details.filter((cell) => sides.some((side) => placesOf(cell, side).length > 0)).length };
      }),
    )
    .sort(
      (one, other) =>
        other.cells - one.cells ||
        Number(taken.has(one.line)) - Number(taken.has(other.line)) ||
        one.line.words.length - other.line.words.length,
    );
  return best?.line;
}

function indexOf(lines: readonly Line[]): Map<string, Line[]> {
  const linesWith = new Map<string, Line[]>();
  for (const line of lines) {
    for (const word of new Set(line.words)) {
      const found = linesWith.get(word) ?? [];
      found.push(line);
      linesWith.set(word, found);
    }
  }
  return linesWith;
}

function placesOf(phrase: readonly string[], words: readonly string[]): number[] {
  return [...words.keys()].filter((from) => phrase.every((word, at) => words[from + at] === word));
}

function detailsOf({ category, clue }: Puzzle): string[][] {
  return [category, clue].flatMap((cell) => (cell ? [wordsOf(cell)] : []));
}

function wordsOf(text: string): string[] {
  const plain = text
    .replace(/\\u([\da-f]{4})/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\\[nrt]/g, ' ')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return (
    plain
      .normalize('NFC')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  );
}
