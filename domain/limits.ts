/** Every bound on a game. Text is measured in code points. */
export const LIMITS = {
  puzzles: 200,
  answer: 120,
  also: 5,
  letters: 64,
  clue: 200,
  category: 80,
  name: 32,
  reason: 120,
  entropy: 64,
  seats: 8,
  joins: 200,
  wedges: 72,
  amount: 1_000_000,
  guesses: 100,
  seconds: 600,
  commits: 5_000,
} as const;
