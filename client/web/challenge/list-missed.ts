import type { Challenge, PuzzleReport } from '../../../domain/challenge/schema.ts';
import { go, href } from '../address.ts';
import { keepList, newListId } from '../lists/own-lists.ts';

/** Keeps these puzzles as a new list, and opens it. `where` is what they were missed in. */
export function listMissed(
  where: string,
  { language, alphabet }: Pick<Challenge, 'language' | 'alphabet'>,
  missed: readonly PuzzleReport[],
): void {
  const id = newListId();
  keepList(id, {
    name: `Missed in ${where}`,
    options: language === 'und' ? { language: 'en', alphabet } : { language },
    puzzles: missed.map(({ answer, category, clue, also }) => ({ answer, category, clue, also })),
    leftOut: [],
  });
  go(href('list', id));
}
