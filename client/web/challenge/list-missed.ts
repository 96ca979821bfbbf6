import type { Challenge, PuzzleReport } from '../../../domain/challenge/schema.ts';
import { go, href } from '../address.ts';
import { keepList, newListId } from '../lists/own-lists.ts';

/** Keeps these puzzles as a new list, and opens it. */
export function listMissed(
  name: string,
  { language, alphabet }: Pick<Challenge, 'language' | 'alphabet'>,
  missed: readonly PuzzleReport[],
): void {
  const id = newListId();
  keepList(id, {
    name,
    options: language === 'und' ? { language: 'en', alphabet } : { language },
    puzzles: missed.map(({ answer, category, clue, also }) => ({ answer, category, clue, also })),
    leftOut: [],
  });
  go(href('list', id));
}
