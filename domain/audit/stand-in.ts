// Secrets for replaying one commit. What the log has opened is real. What is still unopened is stood in for by
// something that fits the commit if anything could, so that turns, clocks and money are checked all the same.
import * as v from 'valibot';
import { text } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { draw, type Secrets } from '../model/secrets.ts';
import { type GameState, richest, seated } from '../model/state.ts';
import type { Alphabet } from '../text/alphabet.ts';
import { HIDDEN, type Tile, turnTiles } from '../text/board.ts';
import { isVowel, letterOf } from '../text/letters.ts';
import { solves } from '../text/matching.ts';
import { type Fields, fieldsOf, itemsOf } from './loose.ts';
import type { Openings } from './openings.ts';

const label = (max: number): v.GenericSchema<unknown, string | null> => v.fallback(v.nullable(text(max)), null);

/** A category and a clue are not committed to, so they are taken from the log. */
const dealSchema = v.object({
  category: label(LIMITS.category),
  clue: label(LIMITS.clue),
  board: v.fallback(text(LIMITS.answer), HIDDEN),
});

/** `standings` is the state whose leaders a finalist is drawn from. */
export function secretsFor(
  events: readonly Fields[],
  state: GameState,
  openings: Openings,
  standings = state,
): Secrets {
  const { seed } = openings;
  const dealtAt = events.findIndex(({ type }) => type === 'RoundStarted');
  return {
    seed: seed ?? '',
    commitment: (index) => String(openings.commitments[index]),
    draw: (text, size) => {
      if (seed !== null) return draw(seed, text, size);
      const index = recordedDraw(text, events, state, standings);
      return typeof index === 'number' && Number.isInteger(index) && index >= 0 && index < size ? index : 0;
    },
    puzzle: (index) => {
      if (index >= state.puzzles) throw new Error(`The game has no commitment to puzzle ${index}.`);
      const inPlay = state.round?.puzzle === index ? state.round : null;
      const { category, clue, board } = inPlay ?? v.parse(dealSchema, events[dealtAt] ?? {});
      const opened = openings.puzzles[index];
      if (opened) return { ...opened, category, clue };
      const known = {
        board,
        called: inPlay?.called ?? [],
        held: inPlay?.held ?? [],
        exhausted: inPlay?.exhausted ?? [],
      };
      const own = inPlay ? events.slice(0, dealtAt === -1 ? undefined : dealtAt) : events.slice(dealtAt);
      const answer = fittingAnswer(known, own, state.alphabet);
      return { answer, salt: '', category, clue };
    },
  };
}

function recordedDraw(text: string, events: readonly Fields[], state: GameState, standings: GameState): unknown {
  const recorded = (wanted: string): Fields => events.find(({ type }) => type === wanted) ?? {};
  switch (text.split(':')[0]) {
    case 'spin':
      return recorded('Spun').index;
    case 'tile': {
      const { at } = fieldsOf(itemsOf(recorded('TilesTurned').tiles)[0]);
      return Array.from(state.round?.board ?? '').filter((char, place) => char === HIDDEN && place < Number(at)).length;
    }
    case 'prize':
      return state.rules.bonusPrizes?.indexOf(Number(recorded('RoundEnded').prize));
    case 'finalist':
      return richest(seated(standings)).indexOf(Number(recorded('RoundStarted').turn));
    default:
      return 0;
  }
}

interface Known {
  readonly board: string;
  readonly called: readonly string[];
  readonly held: readonly string[];
  readonly exhausted: readonly unknown[];
}

/** The board with this commit's tiles, and letters that nobody has called under the rest. */
function fittingAnswer(known: Known, events: readonly Fields[], alphabet: Alphabet): string {
  const board = turnTiles(known.board, believableTiles(known, events, alphabet));
  const called = [...known.called, ...events.flatMap(({ letter, letters }) => [letter, ...itemsOf(letters)])];
  const exhausted = [...known.exhausted, ...events.map(({ letters }) => letters)];
  const uncalled = Array.from(alphabet.letters).filter((letter) => !called.includes(letter));
  const oneOfEachKindLeft = [
    exhausted.includes('consonants') ? [] : uncalled.filter((letter) => !isVowel(letter, alphabet)).slice(0, 1),
    exhausted.includes('vowels') ? [] : uncalled.filter((letter) => isVowel(letter, alphabet)).slice(0, 1),
  ].flat();
  const fill = (letters: readonly string[]): string => {
    let filled = 0;
    return board.replaceAll(
      HIDDEN,
      () => letters[filled++ % letters.length] ?? uncalled[0] ?? alphabet.letters.charAt(0),
    );
  };
  const { answer: attempt } = events.find(({ type }) => type === 'SolveAttempted') ?? {};
  const likely = fill(oneOfEachKindLeft);
  if (typeof attempt !== 'string' || attempt.length > LIMITS.answer * 10) return likely;
  // A right solve would have opened the puzzle, so the stand-in must be something else.
  if (!solves(attempt, likely, alphabet)) return likely;
  return uncalled.map((letter) => fill([letter])).find((answer) => !solves(attempt, answer, alphabet)) ?? likely;
}

/** The commit's tiles that lie on a hidden place and show a letter that no earlier call would have turned. */
function believableTiles({ board, called, held }: Known, events: readonly Fields[], alphabet: Alphabet): Tile[] {
  const shown = Array.from(board);
  return events
    .flatMap(({ tiles }) => itemsOf(tiles).map(fieldsOf))
    .flatMap(({ at, char }) => {
      if (typeof at !== 'number' || shown[at] !== HIDDEN || typeof char !== 'string' || char.length !== 1) return [];
      const letter = letterOf(char, alphabet);
      return letter === null || (called.includes(letter) && !held.includes(letter)) ? [] : [{ at, char }];
    });
}
