// Chooses a game's puzzles, keeping away from those that the same people have already played.
import { editionOf } from '../model/editions.ts';
import { sha256Hex } from '../model/hash.ts';
import { Refusal, refuse } from '../refusal.ts';
import type { PlayablePuzzle, Puzzle } from '../text/puzzle.ts';
import { puzzleFor, puzzlesNeeded, type Setup, SPARE_PUZZLES } from './setup.ts';

/** How many played puzzles a chain of rematches remembers. */
const MOST_REMEMBERED = 5_000;

/** A whole number from 0 up to but not including `size`. */
export type RandomInt = (size: number) => number;

/** Marks of the puzzles played along a chain of rematches, the longest ago first. */
export type Played = readonly string[];

interface Deal {
  /** In playing order, spares last. */
  readonly puzzles: readonly PlayablePuzzle[];
  /** What later games must still keep away from. */
  readonly played: Played;
}

function markOf({ answer }: PlayablePuzzle): string {
  return sha256Hex(answer).slice(0, 8);
}

export function remember(played: Played, puzzles: readonly PlayablePuzzle[]): Played {
  const marks = new Set(puzzles.map(markOf));
  return [...played.filter((mark) => !marks.has(mark)), ...marks].slice(-MOST_REMEMBERED);
}

/** A host's own puzzles are played in order. Every one is checked, even those that this game will not reach. */
export function dealInOrder(setup: Setup, puzzles: readonly Puzzle[], played: Played): Deal | Refusal {
  const playable = checkedPuzzles(setup, puzzles);
  return playable instanceof Refusal ? playable : deal(setup, playable, played, 'puzzles');
}

export function checkedPuzzles(setup: Setup, puzzles: readonly Puzzle[]): PlayablePuzzle[] | Refusal {
  const playable: PlayablePuzzle[] = [];
  for (const [index, puzzle] of puzzles.entries()) {
    const checked = puzzleFor(setup, puzzle);
    if (checked instanceof Refusal) return checked.within(`puzzles[${index}]`);
    playable.push(checked);
  }
  return playable;
}

export function dealAtRandom(
  setup: Setup,
  pack: readonly PlayablePuzzle[],
  played: Played,
  random: RandomInt,
): Deal | Refusal {
  return deal(setup, fittingAtRandom(setup, pack, random), played, 'pack');
}

/** Those of a pack's puzzles that the game can play. */
export function* fittingAtRandom(
  setup: Setup,
  pack: readonly PlayablePuzzle[],
  random: RandomInt,
): Generator<PlayablePuzzle> {
  for (const puzzle of shuffled(pack, random)) {
    const checked = puzzleFor(setup, editionOf(setup).fromPack(puzzle));
    if (!(checked instanceof Refusal)) yield checked;
  }
}

/** Shuffles only as far as it is read. */
export function* shuffled<Item>(items: readonly Item[], random: RandomInt): Generator<Item> {
  const left = [...items];
  while (left.length > 0) yield* left.splice(random(left.length), 1);
}

/**
 * Unplayed puzzles come first. When too few are left, the whole list counts as unplayed again and is dealt in the
 * order given, except that the last game's puzzles go to the back.
 */
function deal(setup: Setup, candidates: Iterable<PlayablePuzzle>, played: Played, field: string): Deal | Refusal {
  const needed = puzzlesNeeded(setup);
  const [marks, latest] = [new Set(played), new Set(played.slice(-needed))];
  const fresh: PlayablePuzzle[] = [];
  const older: PlayablePuzzle[] = [];
  const recent: PlayablePuzzle[] = [];
  for (const puzzle of candidates) {
    const mark = markOf(puzzle);
    (latest.has(mark) ? recent : marks.has(mark) ? older : fresh).push(puzzle);
    if (fresh.length === needed + SPARE_PUZZLES) break;
  }
  const all = [...fresh, ...older, ...recent];
  if (all.length < needed) return refuse('too-few-puzzles', { field, needed, count: all.length });
  const forgotten = new Set(fresh.length < needed ? all.map(markOf) : []);
  return { puzzles: all.slice(0, needed + SPARE_PUZZLES), played: played.filter((mark) => !forgotten.has(mark)) };
}
