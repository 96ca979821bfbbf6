import { choose, emit, puzzleInPlay, type Step, sequence } from '../model/step.ts';
import { solves } from '../text/matching.ts';
import { tidy, withoutDirectionMarks } from '../text/plain.ts';

export function solve(
  seat: number,
  attempt: string,
  { right, wrong }: { readonly right: Step; readonly wrong: Step },
): Step {
  return choose((state, secrets) => {
    const { answer, also = [] } = puzzleInPlay(state, secrets);
    const correct = [answer, ...also].some((accepted) => solves(attempt, accepted, state.alphabet));
    return sequence(
      emit({ type: 'SolveAttempted', seat, answer: tidy(withoutDirectionMarks(attempt)), correct }),
      correct ? right : wrong,
    );
  });
}
