// A list is played in passes, each of which has every puzzle once. They are worked out from the order of what has been
// played, and not from how often, so a puzzle that is added late has nothing to catch up on.
import { type RandomInt, shuffled } from '../../domain/game/deal.ts';

/** A list's answers, by how they stand in the pass that is under way. Each part keeps the list's order. */
export interface Pass {
  readonly neverPlayed: readonly string[];
  /** Played in an earlier pass, and not yet in this one. When a pass is complete, the next has them all. */
  readonly due: readonly string[];
  readonly done: readonly string[];
  /** Every answer that has been played, once, the longest ago first. */
  readonly byAge: readonly string[];
}

/** `played` has the longest ago first. What it holds of answers that the list lacks makes no difference. */
export function passOf(answers: readonly string[], played: readonly string[]): Pass {
  const listed = new Set(answers);
  const [ever, done] = [new Set<string>(), new Set<string>()];
  for (const answer of played.filter((each) => listed.has(each))) {
    // Two devices may deal the same puzzle, so a repeat begins a pass only once nothing is due.
    if (done.has(answer) && done.size === ever.size) done.clear();
    done.add(answer);
    ever.delete(answer);
    ever.add(answer);
  }
  if (done.size === listed.size) done.clear();
  return {
    neverPlayed: answers.filter((answer) => !ever.has(answer)),
    due: answers.filter((answer) => ever.has(answer) && !done.has(answer)),
    done: answers.filter((answer) => done.has(answer)),
    byAge: [...ever],
  };
}

/** The rest of this pass, and then the next. In each, the `resting` answers that were played last come last. */
export function* dealingOrder(pass: Pass, resting: number, random?: RandomInt): Generator<string> {
  const recent = new Set(pass.byAge.slice(-resting));
  for (const part of [pass.neverPlayed, pass.due, pass.done]) {
    const rested = part.filter((answer) => !recent.has(answer));
    yield* random ? shuffled(rested, random) : rested;
    const inPart = new Set(part);
    yield* [...recent].filter((answer) => inPart.has(answer));
  }
}
