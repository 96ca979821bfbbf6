import type { Game } from '../model/view.ts';
import { ALPHABETS } from '../text/alphabets.ts';
import { HIDDEN } from '../text/board.ts';
import { isVowel, letterOf } from '../text/letters.ts';
import { heaviest, totalWeight, type Weighted } from './dice.ts';
import type { Dictionary } from './dictionary.ts';
import { onceEach } from './once-each.ts';
import { chanceToFit, type Slots } from './spelling.ts';

/** What a bot makes of one word that has a hidden tile. The weights and `unknown` add up to 1. */
export interface WordReading {
  readonly pattern: string;
  readonly slots: Slots;
  /** The listed words that fit, each weighted by the chance that it is the one. */
  readonly candidates: readonly Weighted[];
  /** The chance that the word is not in the list. */
  readonly unknown: number;
}

export interface Reading {
  /** The board without its accents. */
  readonly board: string;
  /** The words that have a hidden tile, in order. */
  readonly words: readonly WordReading[];
  /** The share of the letters that are showing. */
  readonly shown: number;
  /** The chance that the likeliest candidates are all right. */
  readonly confidence: number;
}

/** A word on a board. An apostrophe inside it is part of it. */
export const WORD = /[A-Z_]+(?:'[A-Z_]+)*/g;

/** The share of a puzzle's words that come from each tier of the list, and from none. */
const TIER_SHARES = [0.1, 0.3, 0.28, 0.28];
const UNLISTED_SHARE = 0.04;
const POSSESSIVE_SHARE = 0.02;

export function readBoard(game: Game, dictionary: Dictionary): Reading {
  const alphabet = ALPHABETS.en;
  const board = Array.from(game.board ?? '', (char) => letterOf(char, alphabet) ?? char.replace(/[‘’ʼ]/, "'")).join('');
  const possible = possibleLetters(game);
  const patterns = (board.match(WORD) ?? []).filter((pattern) => pattern.includes(HIDDEN));
  const words = onceEach(patterns, (pattern) => readWord(pattern, possible, dictionary));
  const best = words.map(({ candidates }) => heaviest(candidates) ?? { text: '', weight: 0 });
  const filled = words.flatMap((word, at) => hiddenLetters(word, best[at]?.text ?? ''));
  return {
    board,
    words,
    shown: (board.match(/[A-Z]/g) ?? []).length / (board.match(/[A-Z_]/g) ?? [HIDDEN]).length,
    confidence: leavesOutAKind(filled, game) ? 0 : best.reduce((chance, { weight }) => chance * weight, 1),
  };
}

/** The letters that this spelling puts on the word's hidden tiles. */
function hiddenLetters({ pattern }: WordReading, text: string): string[] {
  return Array.from(text).filter((_, at) => pattern[at] === HIDDEN);
}

/** The letters that a hidden tile could hold. */
function possibleLetters({ alphabet, called, round }: Game): string {
  // A bonus-round letter turns nothing until the last is called, so until then only the given ones are ruled out.
  const waiting = round?.owed !== undefined && round.owed.consonants + round.owed.vowels > 0;
  const turned = waiting ? Array.from(ALPHABETS.en.bonusLetters) : called;
  return Array.from(alphabet.letters)
    .filter((letter) => !turned.includes(letter))
    .filter((letter) => !round?.exhausted.includes(isVowel(letter, alphabet) ? 'vowels' : 'consonants'))
    .join('');
}

/** At the wheel, the game says when the consonants or the vowels run out. Until it does, one is still hidden. */
function leavesOutAKind(filled: readonly string[], { round, alphabet }: Game): boolean {
  if (round?.kind !== 'wheel' || filled.length === 0) return false;
  const vowels = filled.filter((letter) => isVowel(letter, alphabet)).length;
  return (
    (vowels === 0 && !round.exhausted.includes('vowels')) ||
    (vowels === filled.length && !round.exhausted.includes('consonants'))
  );
}

function readWord(pattern: string, possible: string, dictionary: Dictionary): WordReading {
  const slots = Array.from(pattern, (char) => (char === HIDDEN ? possible : char));
  const listed = [...fitting(slots, dictionary), ...possessives(slots, dictionary)];
  const unlisted = UNLISTED_SHARE * chanceToFit(slots, dictionary.spelling);
  if (listed.length === 0) return { pattern, slots, candidates: [], unknown: 1 };
  const total = totalWeight(listed) + unlisted;
  const candidates = listed.map(({ text, weight }) => ({ text, weight: weight / total }));
  return { pattern, slots, candidates, unknown: unlisted / total };
}

function fitting(slots: Slots, { tiers }: Dictionary): Weighted[] {
  const fits = new RegExp(` ${slots.map((letters) => `[${letters}]`).join('')}`, 'g');
  const found: Weighted[] = [];
  tiers.forEach(({ words, size }, tier) => {
    const weight = (TIER_SHARES[tier] ?? 0) / size;
    for (const match of words.get(slots.length)?.match(fits) ?? []) found.push({ text: match.slice(1), weight });
  });
  return found;
}

function possessives(slots: Slots, dictionary: Dictionary): Weighted[] {
  if (slots.at(-2) !== "'" || !slots.at(-1)?.includes('S')) return [];
  return fitting(slots.slice(0, -2), dictionary).map(({ text, weight }) => ({
    text: `${text}'S`,
    weight: weight * POSSESSIVE_SHARE,
  }));
}
