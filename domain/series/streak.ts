// A streak counts challenges in a row with a puzzle solved.

/** Which challenges a member has solved a puzzle in: hex, with a bit for each number. */
export type SolvedIn = string;

export function withSolved(solvedIn: SolvedIn, number: number, isSolved: boolean): SolvedIn {
  const [bits, own] = [BigInt(`0x0${solvedIn}`), 1n << BigInt(number)];
  return (isSolved ? bits | own : bits & ~own).toString(16);
}

/** The challenges that are `harmless` add to a streak if they are solved, and cannot break it. */
export function streaksOf(
  solvedIn: SolvedIn,
  challenges: number,
  harmless: ReadonlySet<number>,
): { readonly streak: number; readonly bestStreak: number } {
  const bits = BigInt(`0x0${solvedIn}`);
  let [streak, bestStreak] = [0, 0];
  for (let number = 1; number <= challenges; number++) {
    if ((bits >> BigInt(number)) & 1n) bestStreak = Math.max(bestStreak, ++streak);
    else if (!harmless.has(number)) streak = 0;
  }
  return { streak, bestStreak };
}
