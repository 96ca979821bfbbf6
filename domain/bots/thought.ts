import type { Game } from '../model/view.ts';
import type { Dice } from './dice.ts';
import type { Dictionary } from './dictionary.ts';
import type { Level } from './levels.ts';
import type { Reading } from './reading.ts';

/** Everything that goes into one decision. All of it follows from the public game and the word list. */
export interface Thought {
  readonly game: Game;
  readonly seat: number;
  readonly level: Level;
  readonly dictionary: Dictionary;
  readonly reading: Reading;
  readonly dice: Dice;
}
