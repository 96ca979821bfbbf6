import type { Move } from '../model/commands.ts';
import type { Game } from '../model/view.ts';
import { isVowel } from '../text/letters.ts';
import { likelyAnswer, solveOrGiveUp, variedAnswer } from './answers.ts';
import { letterToCall } from './letters.ts';
import type { Thought } from './thought.ts';

/** The letters that a bonus player calls, and the length of a bot's cycle of three tries and a pass. */
const CALLS = 4;

export function atBonus(thought: Thought): Move {
  const { game } = thought;
  const { consonants, vowels } = game.round?.owed ?? { consonants: 0, vowels: 0 };
  if (consonants + vowels === 0) return solveOrGiveUp(nextTry(thought), thought);
  const vowelNow = vowels > 0 && (consonants === 0 || game.version % CALLS === 0);
  const letter = letterToCall(vowelNow ? 'vowel' : 'consonant', thought);
  return letter === undefined ? solveOrGiveUp(null, thought) : { type: 'guess', letter: letter.text };
}

function nextTry(thought: Thought): string | null {
  const tries = thought.reading.words.length === 0 ? 0 : triesSoFar(thought.game);
  if (tries === CALLS - 1) return null;
  const best = likelyAnswer(thought);
  if (tries === 0 && best !== null) return best;
  const other = likelyAnswer(thought, tries) ?? variedAnswer(thought);
  return other === best ? null : other;
}

/**
 * The public game does not count wrong solves, so a bot leaves itself a mark: it calls its vowel at a version that
 * 4 divides. Each call and each try is one commit, so the vowel's place among the calls tells where the tries began.
 * A commit by anyone else shifts the count, but the cycle still comes round to its pass.
 */
function triesSoFar({ called, alphabet, version }: Game): number {
  const place = called.slice(-CALLS).findIndex((letter) => isVowel(letter, alphabet));
  return (version + place) % CALLS;
}
