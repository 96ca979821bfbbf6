import type { Puzzle } from '../../../domain/text/puzzle.ts';
import type { LeftOut } from './content.ts';

/** A list of the first release keeps its puzzles as they were read then. The other lines of its text are left out. */
export function unplayedLines(text: string, puzzles: readonly Puzzle[]): LeftOut[] {
  let next = 0;
  const unplayed = text.split(/[\r\n]+/).filter((line) => {
    const [before, plain] = [next, line.replace(/\s+/g, ' ')];
    while (plain.includes(puzzles[next]?.answer ?? '\n')) next++;
    return next === before && /[\p{L}\p{N}]/u.test(line);
  });
  const reason = "This line of the list's text was not played.";
  return unplayed.map((line) => ({ puzzle: { answer: line.trim() }, reason }));
}
