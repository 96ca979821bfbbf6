import { choose, emit, puzzleInPlay, type Step, sequence } from '../model/step.ts';
import { solves } from '../text/matching.ts';
import { tidy } from '../text/plain.ts';

export function solve(
  seat: number,
  attempt: string,
  { right, wrong }: { readonly right: Step; readonly wrong: Step },
): Step {
  return choose((state, secrets) => {
    const correct = solves(attempt, puzzleInPlay(state, secrets).answer, state.alphabet);
    return sequence(emit({ type: 'SolveAttempted', seat, answer: tidy(attempt), correct }), correct ? right : wrong);
  });
}
