// Adds up, over a term's reports, the puzzles that some pupils did not solve.
import type { Challenge, PuzzleReport } from '../../../../domain/challenge/schema.ts';
import type { Report } from '../../../sdk/challenge.ts';

export interface Reported {
  readonly challenge: Challenge;
  readonly report: Report;
}

/** A list has one language, so a class that has had two has one of these for each. */
export interface Missed extends Pick<Challenge, 'language' | 'alphabet'> {
  /** The most often unsolved first. `played` and `solved` count these pupils' tries, in every week that had the answer. */
  readonly puzzles: readonly PuzzleReport[];
}

export function missedBy(memberIds: readonly string[], reports: readonly Reported[]): Missed[] {
  const writings = new Map(reports.map(({ challenge }) => [writingKey(challenge), challenge]));
  return [...writings].flatMap(([key, { language, alphabet }]) => {
    const puzzles = tallied(
      new Set(memberIds),
      reports.filter(({ challenge }) => writingKey(challenge) === key),
    );
    return puzzles.length > 0 ? { language, alphabet, puzzles } : [];
  });
}

function writingKey({ language, alphabet }: Challenge): string {
  return `${language} ${alphabet.letters}`;
}

function tallied(memberIds: ReadonlySet<string>, reports: readonly Reported[]): PuzzleReport[] {
  const byAnswer = new Map<string, PuzzleReport>();
  for (const { report } of reports) {
    const attempts = report.entrants.flatMap(({ entrantId, puzzles }) => (memberIds.has(entrantId) ? puzzles : []));
    for (const puzzle of report.puzzles) {
      const tries = attempts.filter((attempt) => attempt.puzzle === puzzle.puzzle);
      const { played = 0, solved = 0 } = byAnswer.get(puzzle.answer) ?? {};
      byAnswer.set(puzzle.answer, {
        ...puzzle,
        played: played + tries.length,
        solved: solved + tries.filter((each) => each.solved).length,
      });
    }
  }
  return [...byAnswer.values()]
    .filter(({ solved, played }) => solved < played)
    .sort((one, other) => other.played - other.solved - (one.played - one.solved) || one.solved - other.solved);
}
