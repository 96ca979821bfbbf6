// The secrets that a log has opened. One counts only if it opens its commitment, so it can be taken from anywhere.

import * as v from 'valibot';
import { hex, line, list } from '../fields.ts';
import { unfitFor } from '../game/setup.ts';
import { LIMITS } from '../limits.ts';
import { puzzleCommitment, seedCommitment } from '../model/secrets.ts';
import type { GameState } from '../model/state.ts';
import { HIDDEN } from '../text/board.ts';
import { distinctLetters } from '../text/letters.ts';
import { foreignLetters, type PlayablePuzzle, withoutNumerals } from '../text/puzzle.ts';
import { AuditFault, quote } from './fault.ts';
import { type Fields, fieldsOf, isCommitSized, itemsOf } from './loose.ts';

const seedOpening = v.object({ seed: hex(64) });
const puzzleOpening = v.object({
  answer: line(LIMITS.answer),
  also: v.optional(list(line(LIMITS.answer), LIMITS.also)),
  salt: hex(32),
});

type PuzzleOpening = v.InferOutput<typeof puzzleOpening>;

export interface Openings {
  /** Null until it is opened. */
  readonly seed: string | null;
  readonly commitments: readonly unknown[];
  /** In playing order, with a gap for each that is unopened. */
  readonly puzzles: readonly (PuzzleOpening | undefined)[];
}

export function openingsIn(log: readonly unknown[]): Openings {
  const events = log.filter(isCommitSized).flatMap((raw) => itemsOf(fieldsOf(raw).events).map(fieldsOf));
  const created = events[0] ?? {};
  const seeds = events.flatMap((event) => (v.is(seedOpening, event) ? event.seed : []));
  const commitments = itemsOf(created.puzzleCommitments).slice(0, LIMITS.puzzles);
  const puzzles = new Map<unknown, PuzzleOpening>();
  for (const each of events.flatMap((event) => (event.type === 'RoundEnded' ? [event] : openedBy(event)))) {
    if (v.is(puzzleOpening, each)) puzzles.set(puzzleCommitment(each), v.parse(puzzleOpening, each));
  }
  return {
    seed: seeds.find((seed) => seedCommitment(seed) === created.seedCommitment) ?? null,
    commitments,
    puzzles: commitments.map((commitment) => puzzles.get(commitment)),
  };
}

function openedBy({ type, puzzles }: Fields): Fields[] {
  return type === 'EntryOpened' ? itemsOf(puzzles).slice(0, LIMITS.puzzles).map(fieldsOf) : [];
}

/** Whatever claims to open a commitment must. This keeps a stand-in from ever passing for a secret. Null claims nothing. */
export function openingFault(events: readonly Fields[], state: GameState, openings: Openings): AuditFault | null {
  let index = state.round?.puzzle ?? -1;
  for (const event of events) {
    const { type, seed, answer } = event;
    if (type === 'RoundStarted') index++;
    const opensSeed = type === 'EntryOpened' || (type === 'GameEnded' && seed !== null);
    const fault =
      (opensSeed ? seedFault(seed, state, openings) : null) ??
      (type === 'RoundEnded' && answer !== null ? puzzleFault(event, index, state, openings) : null) ??
      openedBy(event).reduce<AuditFault | null>(
        (found, each) => found ?? puzzleFault(each, Number(each.puzzle), state, openings),
        null,
      );
    if (fault) return fault;
  }
  return null;
}

function seedFault(seed: unknown, state: GameState, openings: Openings): AuditFault | null {
  if (openings.seed !== null && seed === openings.seed) return null;
  const expected = `one whose SHA-256 is ${state.seedCommitment}`;
  return new AuditFault(
    'commitment',
    `Its seed is not the one that was committed to: expected ${expected}, found ${quote(seed)}.`,
  );
}

function puzzleFault({ answer, salt }: Fields, index: number, state: GameState, openings: Openings): AuditFault | null {
  const opened = openings.puzzles[index];
  if (opened === undefined || opened.answer !== answer || opened.salt !== salt) {
    const found = `${quote(answer)} with the salt ${quote(salt)}`;
    return new AuditFault(
      'commitment',
      `Expected the answer and salt that puzzle ${index} was committed to, found ${found}.`,
    );
  }
  const reason = unwinnable({ ...opened, category: null, clue: null }, state);
  return reason
    ? new AuditFault('rules', `Expected a puzzle that can be won, found ${quote(answer)}. ${reason}`)
    : null;
}

/** Judged by the game's own alphabet, not today's. */
function unwinnable(puzzle: PlayablePuzzle, state: GameState): string | null {
  const { answer } = puzzle;
  const { alphabet } = state;
  const [stray] = answer.includes(HIDDEN) ? [HIDDEN] : foreignLetters(withoutNumerals(answer, alphabet), alphabet);
  if (stray) return `No letter of the alphabet turns ${quote(stray)}.`;
  return distinctLetters(answer, alphabet).size === 0 ? 'It has no letter.' : (unfitFor(state, puzzle)?.detail ?? null);
}
