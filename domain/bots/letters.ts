import type { Game } from '../model/view.ts';
import { HIDDEN } from '../text/board.ts';
import { isVowel } from '../text/letters.ts';
import { drawn, heaviest, type Weighted } from './dice.ts';
import { onceEach } from './once-each.ts';
import type { Reading, WordReading } from './reading.ts';
import { type Spelling, slotChances } from './spelling.ts';
import type { Thought } from './thought.ts';

/** A letter that could be called. Its weight is the chance that it is on the board. */
export interface Prospect extends Weighted {
  /** How many tiles it is expected to turn. */
  readonly tiles: number;
}

type LetterKind = 'consonant' | 'vowel';

/** English letters, the commonest first. */
const BY_FREQUENCY = 'ETAOINSRHLDCUMFPGWYBVKXJQZ';

/** In a hunch, each letter is this much less likely than the one before it. */
const HUNCH_DECAY = 0.85;

/** The letter that the bot calls: the best by its reading of the board, or on a hunch any fairly common one. */
export function letterToCall(kind: LetterKind, thought: Thought): Prospect | undefined {
  const { game, reading, dictionary, level, dice } = thought;
  const options = prospects(kind, game, reading, dictionary.spelling);
  if (dice() < level.care) return heaviest(options.map(favouringDoubles));
  const hunches = options.map((option) => ({
    option,
    text: option.text,
    weight: HUNCH_DECAY ** BY_FREQUENCY.indexOf(option.text),
  }));
  return drawn(hunches, dice)?.option;
}

/** Between letters that are equally sure, the one on more tiles pays more. */
function favouringDoubles(option: Prospect): Prospect {
  return { ...option, weight: option.weight * (0.97 + 0.01 * Math.min(option.tiles, 3)) };
}

function prospects(kind: LetterKind, game: Game, reading: Reading, spelling: Spelling): Prospect[] {
  const tallies = onceEach(reading.words, (word) => tally(word, spelling));
  return Array.from(game.alphabet.letters)
    .filter((letter) => !game.called.includes(letter) && isVowel(letter, game.alphabet) === (kind === 'vowel'))
    .map((text) => {
      const code = text.charCodeAt(0);
      return {
        text,
        weight: 1 - tallies.reduce((absent, { present }) => absent * (1 - (present[code] ?? 0)), 1),
        tiles: tallies.reduce((sum, { tiles }) => sum + (tiles[code] ?? 0), 0),
      };
    });
}

/** By character code: the chance that a letter is hidden in this word, and on how many tiles it is expected. */
function tally(word: WordReading, spelling: Spelling): { present: Float64Array; tiles: Float64Array } {
  const present = new Float64Array(128);
  const tiles = new Float64Array(128);
  const add = (code: number, chance: number, expected: number): void => {
    present[code] = (present[code] ?? 0) + chance;
    tiles[code] = (tiles[code] ?? 0) + expected;
  };
  const hidden = Array.from(word.pattern).flatMap((char, at) => (char === HIDDEN ? at : []));
  for (const { text, weight } of word.candidates) {
    let seen = 0;
    for (const at of hidden) {
      const code = text.charCodeAt(at);
      const bit = 1 << (code % 32);
      add(code, seen & bit ? 0 : weight, weight);
      seen |= bit;
    }
  }
  const absent = new Float64Array(128).fill(1);
  const chances = slotChances(word.slots, spelling);
  for (const { text, weight } of hidden.flatMap((at) => chances[at] ?? [])) {
    const code = text.charCodeAt(0);
    const soFar = absent[code] ?? 1;
    add(code, word.unknown * soFar * weight, word.unknown * weight);
    absent[code] = soFar * (1 - weight);
  }
  return { present, tiles };
}
