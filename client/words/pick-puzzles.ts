// Each game is sent only the puzzles of a host's list that it needs, and a few spares.

import type { RandomInt } from '../../domain/game/deal.ts';
import { rulesFor } from '../../domain/game/rules-for.ts';
import { puzzleFor, puzzlesNeeded, SPARE_PUZZLES } from '../../domain/game/setup.ts';
import { LIMITS } from '../../domain/limits.ts';
import type { Commit } from '../../domain/model/commit.ts';
import type { ModeName } from '../../domain/model/names.ts';
import { RULES_VERSION } from '../../domain/model/names.ts';
import type { Rules } from '../../domain/model/rules.ts';
import { Refusal, refuse } from '../../domain/refusal.ts';
import { type Writing, writingIn } from '../../domain/text/alphabets.ts';
import type { Puzzle } from '../../domain/text/puzzle.ts';
import { t } from '../../languages/t.ts';
import { whyUnplayable } from '../../puzzles/unplayable.ts';
import { dealingOrder, passOf } from './passes.ts';

interface PickOptions {
  readonly mode: ModeName;
  /** The host's overrides, as they are sent to the server. */
  readonly rules?: Partial<Rules> | undefined;
  readonly writing?: Writing | undefined;
  /** Shuffles the list. Without it the list is played in order. */
  readonly random?: RandomInt | undefined;
  /** What earlier games have had, as boards show it, the longest ago first. */
  readonly played?: readonly string[] | undefined;
}

interface Picked<Listed extends Puzzle> {
  /** What to send as `puzzles`, in playing order. */
  readonly puzzles: readonly Puzzle[];
  /** Every puzzle of the list that this game could not be won with. */
  readonly leftOut: readonly { readonly puzzle: Listed; readonly reason: string }[];
}

interface PickedForGame<Listed extends Puzzle> extends Picked<Listed> {
  /** The answers of `puzzles`, as boards show them. */
  readonly answers: readonly string[];
  /** How many puzzles of the list this game could play, and how many of those come before any comes again. */
  readonly fitting: number;
  readonly left: number;
}

/** Goes on with the list's pass, from where `played` leaves it. Refuses bad rules or a short list. */
export function pickPuzzles<Listed extends Puzzle>(
  list: readonly Listed[],
  { mode, rules: overrides, writing = writingIn('en'), random, played = [] }: PickOptions,
): PickedForGame<Listed> | Refusal {
  const rules = rulesFor(mode, overrides);
  if (rules instanceof Refusal) return rules;

  const leftOut: { puzzle: Listed; reason: string }[] = [];
  const fitting = new Map<string, Listed>();
  for (const puzzle of list) {
    const playable = puzzleFor({ mode, rules, ...writing, rulesVersion: RULES_VERSION }, puzzle);
    if (playable instanceof Refusal) leftOut.push({ puzzle, reason: whyUnplayable(playable) });
    else fitting.set(playable.answer, puzzle);
  }

  const needed = puzzlesNeeded({ mode, rules });
  const pass = passOf([...fitting.keys()], played);
  // A shuffle could put the end of one pass at the start of the next. In order, the list itself keeps them apart.
  const resting = random ? Math.max(needed, Math.floor(fitting.size / 2)) : needed;
  const answers: string[] = [];
  for (const answer of dealingOrder(pass, resting, random)) {
    answers.push(answer);
    if (answers.length === needed + SPARE_PUZZLES) break;
  }
  if (answers.length >= needed) {
    const puzzles = answers.flatMap((answer) => fitting.get(answer) ?? []).map(sendable);
    return { puzzles, answers, leftOut, fitting: fitting.size, left: fitting.size - pass.done.length };
  }

  const [unfit] = leftOut;
  const shortage = { needed, count: answers.length };
  if (unfit === undefined) return refuse('list-too-short', shortage);
  return followedBy(refuse('list-too-unfit', { ...shortage, answer: unfit.puzzle.answer }), unfit.reason);
}

/** What a challenge takes of a list: in order, as many as it has rounds, or shuffled, as many as it can sample from. */
export function challengePuzzles<Listed extends Puzzle>(
  list: readonly Listed[],
  {
    mode = 'classic',
    rules: overrides,
    order,
    writing = writingIn('en'),
    most = order === 'shuffled' ? LIMITS.puzzles : (overrides?.rounds ?? LIMITS.rounds),
  }: Partial<PickOptions> & { readonly order?: string | undefined; readonly most?: number },
): Picked<Listed> | Refusal {
  const rules = rulesFor(mode, overrides);
  if (rules instanceof Refusal) return rules;
  const puzzles: Puzzle[] = [];
  const leftOut: { puzzle: Listed; reason: string }[] = [];
  for (const puzzle of list) {
    const playable = puzzleFor({ mode, rules, ...writing, rulesVersion: RULES_VERSION }, puzzle);
    if (playable instanceof Refusal) leftOut.push({ puzzle, reason: whyUnplayable(playable) });
    else if (puzzles.length === most)
      leftOut.push({ puzzle, reason: t('This challenge takes the first {most}. [[puzzles of a list]]', { most }) });
    else puzzles.push(sendable(puzzle));
  }
  return puzzles.length > 0 ? { puzzles, leftOut } : followedBy(refuse('list-unfit'), leftOut[0]?.reason ?? '');
}

function followedBy(refusal: Refusal, why: string): Refusal {
  return new Refusal({ ...refusal, values: { ...refusal.values, why } }, `${refusal.detail} ${why}`);
}

/**
 * For `played`: the answer of each puzzle that a game has put on its board. The log seals one that is still there, so
 * that is taken from `dealt`, the answers that the game was sent, in playing order.
 */
export function answersIn(log: readonly Commit[], dealt: readonly string[] = []): string[] {
  const events = log.flatMap((commit) => commit.events);
  const ended = events.flatMap((event) => (event.type === 'RoundEnded' ? (event.answer ?? []) : []));
  const last = events.findLast(({ type }) => type === 'RoundStarted' || type === 'RoundEnded');
  const onBoard = last?.type === 'RoundStarted' ? dealt[last.puzzle] : undefined;
  return onBoard === undefined ? ended : [...ended, onBoard];
}

/** For `random`. Its bias is below one part in 40,000 for the longest list that can be read. */
export function randomInt(size: number): number {
  const [value = 0] = crypto.getRandomValues(new Uint32Array(1));
  return value % size;
}

/** Leaves behind whatever else the list knows of a puzzle, such as its line. */
function sendable({ answer, category, clue, also }: Puzzle): Puzzle {
  return { answer, ...(category && { category }), ...(clue && { clue }), ...(also && also.length > 0 && { also }) };
}
