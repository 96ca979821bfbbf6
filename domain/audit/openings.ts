// The secrets that a log has opened. One counts only if it opens its commitment, so it can be taken from anywhere.
import * as v from 'valibot';
import { hex, text } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { puzzleCommitment, seedCommitment } from '../model/secrets.ts';
import type { GameState } from '../model/state.ts';
import { modes } from '../modes/modes.ts';
import { HIDDEN } from '../text/board.ts';
import { distinctLetters, isAnyLetter, letterOf } from '../text/letters.ts';
import { type CommitFault, commitFault, quote } from './fault.ts';
import { type Fields, fieldsOf, isCommitSized, itemsOf } from './loose.ts';

const seedOpening = v.object({ seed: hex(64) });
const puzzleOpening = v.object({ answer: text(LIMITS.answer), salt: hex(32) });

type PuzzleOpening = v.InferOutput<typeof puzzleOpening>;

export interface Openings {
  /** Null while it is sealed. */
  readonly seed: string | null;
  /** In playing order, with a gap for each that is sealed. */
  readonly puzzles: readonly (PuzzleOpening | undefined)[];
}

export function openingsIn(log: readonly unknown[]): Openings {
  const events = log.filter(isCommitSized).flatMap((raw) => itemsOf(fieldsOf(raw).events).map(fieldsOf));
  const created = events[0] ?? {};
  const seeds = events.flatMap((event) => (event.type === 'GameEnded' && v.is(seedOpening, event) ? event.seed : []));
  const puzzles = new Map<unknown, PuzzleOpening>();
  for (const event of events) {
    if (event.type === 'RoundEnded' && v.is(puzzleOpening, event))
      puzzles.set(puzzleCommitment(event), { answer: event.answer, salt: event.salt });
  }
  return {
    seed: seeds.find((seed) => seedCommitment(seed) === created.seedCommitment) ?? null,
    puzzles: itemsOf(created.puzzleCommitments)
      .slice(0, LIMITS.puzzles)
      .map((commitment) => puzzles.get(commitment)),
  };
}

/** Every ending must open its commitment. This keeps a stand-in from ever passing for a secret. */
export function openingFault(events: readonly Fields[], state: GameState, openings: Openings): CommitFault | null {
  let index = state.round?.puzzle ?? -1;
  for (const { type, seed, answer, salt } of events) {
    if (type === 'RoundStarted') index++;
    if (type === 'GameEnded' && (openings.seed === null || seed !== openings.seed)) {
      const expected = `one whose SHA-256 is ${state.seedCommitment}`;
      return commitFault(
        'commitment',
        `Its seed is not the one that was committed to: expected ${expected}, found ${quote(seed)}.`,
      );
    }
    if (type !== 'RoundEnded') continue;
    const opened = openings.puzzles[index];
    if (opened === undefined || opened.answer !== answer || opened.salt !== salt) {
      const found = `${quote(answer)} with the salt ${quote(salt)}`;
      return commitFault(
        'commitment',
        `Expected the answer and salt that puzzle ${index} was committed to, found ${found}.`,
      );
    }
    const reason = unwinnable(opened.answer, state);
    if (reason) return commitFault('rules', `Expected a puzzle that can be won, found ${quote(answer)}. ${reason}`);
  }
  return null;
}

/** Judged by the game's own alphabet, not today's. */
function unwinnable(answer: string, { mode, rules, alphabet }: GameState): string | null {
  const isStray = (char: string): boolean =>
    char === HIDDEN || (isAnyLetter(char) && letterOf(char, alphabet) === null);
  const stray = Array.from(answer).find(isStray);
  if (stray) return `No letter of the alphabet turns ${quote(stray)}.`;
  const letters = distinctLetters(answer, alphabet).size;
  return letters === 0 ? 'It has no letter.' : (modes[mode].whyUnwinnable?.(letters, rules) ?? null);
}
