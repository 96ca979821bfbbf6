// Each game is sent only the puzzles of a host's list that it needs, and a few spares.

import { type RandomInt, shuffled } from '../../domain/game/deal.ts';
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

interface PickOptions {
  readonly mode: ModeName;
  /** The host's overrides, as they are sent to the server. */
  readonly rules?: Partial<Rules> | undefined;
  readonly writing?: Writing | undefined;
  /** Shuffles the list. Without it the list is played in order. */
  readonly random?: RandomInt | undefined;
  /** The `answer` of every `RoundEnded` in this sitting's earlier games, the longest ago first. */
  readonly played?: readonly string[] | undefined;
}

interface Picked<Listed extends Puzzle> {
  /** What to send as `puzzles`, in playing order. */
  readonly puzzles: readonly Puzzle[];
  /** Every puzzle of the list that this game could not be won with. */
  readonly leftOut: readonly { readonly puzzle: Listed; readonly reason: string }[];
}

/** The puzzles played least often come first, and of those the last game's come last. Refuses bad rules or a short list. */
export function pickPuzzles<Listed extends Puzzle>(
  list: readonly Listed[],
  { mode, rules: overrides, writing = writingIn('en'), random, played = [] }: PickOptions,
): (Picked<Listed> & { readonly fitting: number; readonly left: number }) | Refusal {
  const rules = rulesFor(mode, overrides);
  if (rules instanceof Refusal) return rules;

  const leftOut: { puzzle: Listed; reason: string }[] = [];
  const fitting = new Map<string, Listed>();
  for (const puzzle of list) {
    const playable = puzzleFor({ mode, rules, ...writing, rulesVersion: RULES_VERSION }, puzzle);
    if (playable instanceof Refusal) leftOut.push({ puzzle, reason: playable.detail });
    else fitting.set(playable.answer, puzzle);
  }

  const needed = puzzlesNeeded({ mode, rules });
  const wanted = needed + SPARE_PUZZLES;
  const plays = new Map<string, number>();
  for (const answer of played) plays.set(answer, (plays.get(answer) ?? 0) + 1);
  const latest = new Set(played.slice(-needed));
  const turnOf = (answer: string): number => (plays.get(answer) ?? 0) * 2 + Number(latest.has(answer));
  const answers = [...fitting.keys()];
  const picked: Listed[] = [];
  for (const turn of [...new Set(answers.map(turnOf))].sort((one, other) => one - other)) {
    const due = answers.filter((answer) => turnOf(answer) === turn).flatMap((answer) => fitting.get(answer) ?? []);
    for (const puzzle of random ? shuffled(due, random) : due) {
      if (picked.length === wanted) break;
      picked.push(puzzle);
    }
  }
  const least = answers.reduce((fewest, answer) => Math.min(fewest, plays.get(answer) ?? 0), Infinity);
  const left = answers.filter((answer) => (plays.get(answer) ?? 0) === least).length;
  if (picked.length >= needed) return { puzzles: picked.map(sendable), leftOut, fitting: answers.length, left };

  const [unfit] = leftOut;
  const shortage = { needed, count: picked.length };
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
  }: Partial<PickOptions> & { readonly order?: string | undefined },
): Picked<Listed> | Refusal {
  const rules = rulesFor(mode, overrides);
  if (rules instanceof Refusal) return rules;
  const most = order === 'shuffled' ? LIMITS.puzzles : (overrides?.rounds ?? LIMITS.rounds);
  const puzzles: Puzzle[] = [];
  const leftOut: { puzzle: Listed; reason: string }[] = [];
  for (const puzzle of list) {
    const playable = puzzleFor({ mode, rules, ...writing, rulesVersion: RULES_VERSION }, puzzle);
    if (playable instanceof Refusal) leftOut.push({ puzzle, reason: playable.detail });
    else if (puzzles.length === most) leftOut.push({ puzzle, reason: `This challenge takes the first ${most}.` });
    else puzzles.push(sendable(puzzle));
  }
  return puzzles.length > 0 ? { puzzles, leftOut } : followedBy(refuse('list-unfit'), leftOut[0]?.reason ?? '');
}

function followedBy(refusal: Refusal, cause: string): Refusal {
  return new Refusal(refusal, `${refusal.detail} ${cause}`);
}

/** For `played`: the answers that a game's log has shown. */
export function answersIn(log: readonly Commit[]): string[] {
  return log.flatMap(({ events }) =>
    events.flatMap((event) => (event.type === 'RoundEnded' ? (event.answer ?? []) : [])),
  );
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
