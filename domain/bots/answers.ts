import type { Move } from '../model/commands.ts';
import { HIDDEN } from '../text/board.ts';
import { drawn, heaviest, type Weighted } from './dice.ts';
import { type Dictionary, isOffensive } from './dictionary.ts';
import { WORD, type WordReading } from './reading.ts';
import { spell } from './spelling.ts';
import type { Thought } from './thought.ts';

/** How often a varied answer doubts a listed word, and makes one up in its place. */
const DOUBT = 0.25;

/** How many varied answers are drawn in search of one that may be said. */
const DRAWS = 4;

/** A made-up word is also searched for offensive words of these lengths inside it. */
const INSIDE = { shortest: 4, longest: 10 };

/** Solves with this answer. With none it passes, or owns up where the rules have no pass. */
export function solveOrGiveUp(answer: string | null, { game }: Thought): Move {
  if (answer === null && game.actions.includes('pass')) return { type: 'pass' };
  return { type: 'solve', answer: answer ?? 'I DO NOT KNOW' };
}

/**
 * The likeliest answer, or with a `rank` above 0 the next likeliest that differ from it in one word.
 * Null when there is no such answer that a bot may say.
 */
export function likelyAnswer(thought: Thought, rank = 0): string | null {
  const { words } = thought.reading;
  const ranked = words.map(({ candidates }) => candidates.toSorted((one, other) => other.weight - one.weight));
  const best = words.map(
    (word, at) => ranked[at]?.[0]?.text ?? spell(word.slots, thought.dictionary.spelling, heaviest),
  );
  if (rank === 0) return sayable(best, thought);
  const change = ranked
    .flatMap((candidates, at) => candidates.slice(1, rank + 1).map((candidate) => ({ ...candidate, at })))
    .sort((one, other) => other.weight - one.weight)[rank - 1];
  return change === undefined ? null : sayable(best.with(change.at, change.text), thought);
}

/** A guess that changes from commit to commit. Likely answers come up most, and every spelling that fits can. */
export function variedAnswer(thought: Thought): string | null {
  const { reading, dictionary, dice } = thought;
  // With no memory of past guesses, drawing by the square root of each chance finds the answer soonest.
  const explore = (options: readonly Weighted[]): Weighted | undefined =>
    drawn(
      options.map(({ text, weight }) => ({ text, weight: Math.sqrt(weight) })),
      dice,
    );
  const guess = ({ candidates, slots, unknown }: WordReading): string =>
    (dice() < Math.max(unknown, DOUBT / reading.words.length) ? undefined : explore(candidates)?.text) ??
    spell(slots, dictionary.spelling, explore);
  for (let draw = 0; draw < DRAWS; draw++) {
    const answer = sayable(reading.words.map(guess), thought);
    if (answer !== null) return answer;
  }
  return null;
}

/**
 * The board with these words filled in, or null if that is offensive. Every answer passes through here, so a bot
 * says no such word even when the board spells it out.
 */
function sayable(fills: readonly string[], { reading, dictionary }: Thought): string | null {
  let next = 0;
  const answer = reading.board.replace(WORD, (word) => (word.includes(HIDDEN) ? (fills[next++] ?? word) : word));
  const said = answer.match(/[A-Z]+/g) ?? [];
  const pairs = said.slice(1).map((word, at) => `${said[at]} ${word}`);
  const offends =
    [...said, ...pairs].some((words) => isOffensive(words, dictionary)) ||
    reading.words.some((word, at) => hidesOffence(word, fills[at] ?? '', dictionary));
  return offends ? null : answer;
}

/** Whether the bot's own letters complete an offensive word inside a made-up one. */
function hidesOffence({ pattern, candidates }: WordReading, fill: string, dictionary: Dictionary): boolean {
  if (candidates.some(({ text }) => text === fill)) return false;
  for (let from = 0; from < fill.length; from++) {
    for (let to = from + INSIDE.shortest; to <= Math.min(fill.length, from + INSIDE.longest); to++) {
      if (pattern.slice(from, to).includes(HIDDEN) && isOffensive(fill.slice(from, to), dictionary)) return true;
    }
  }
  return false;
}
