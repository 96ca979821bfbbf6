import safeWords from '@nkzw/safe-word-list';
import { PACK_LANGUAGES } from '../../domain/modes/usual-pack.ts';
import { Refusal } from '../../domain/refusal.ts';
import { type Language, writingIn } from '../../domain/text/alphabets.ts';
import type { Pack } from '../../domain/text/pack.ts';
import { type Puzzle, playablePuzzle } from '../../domain/text/puzzle.ts';
import { linesOf } from './data-files.ts';
import { fitForClassroom } from './screen.ts';

const SHORTEST_WORD = 3;

/** The packs that every deployment has. It reads the checkout, so only the build and tests may call it. */
export function builtInPacks(): Pack[] {
  return [
    pack('songs', listed('songs')),
    pack('phrases', listed('phrases')),
    pack('words', classroomWords()),
    pack('miniwords', listed('miniwords')),
    ...PACK_LANGUAGES.flatMap((language) =>
      [`phrases-${language}`, `words-${language}`].map((name) => pack(name, listed(name), language)),
    ),
  ];
}

function pack(name: string, puzzles: readonly Puzzle[], language: Language = 'en'): Pack {
  return {
    name,
    language,
    puzzles: puzzles.map((puzzle) => {
      const playable = playablePuzzle(puzzle, writingIn(language));
      if (!(playable instanceof Refusal)) return playable;
      throw new Error(`"${puzzle.answer}" in the pack "${name}" cannot be played. ${playable.detail}`);
    }),
  };
}

/** A data file holds one answer a line. A line that starts with `# ` names the category of those below it. */
function listed(name: string): Puzzle[] {
  let category: string | null = null;
  return linesOf(name).flatMap((line) => {
    if (!line.startsWith('# ')) return [{ answer: line, category }];
    category = line.slice(2);
    return [];
  });
}

function classroomWords(): Puzzle[] {
  return fitForClassroom(safeWords.filter((word) => word.length >= SHORTEST_WORD)).map((answer) => ({ answer }));
}
