/** Every bound on a game. Text is measured in code points. */
export const LIMITS = {
  puzzles: 200,
  rounds: 50,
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
  /** In a row with no person's, after which a game rests. */
  unattendedCommits: 200,
} as const;

export const CHALLENGE_LIMITS = {
  title: 80,
  name: 64,
  ref: 256,
  entrants: 100_000,
  /** Where the host sets the pace. */
  liveEntrants: 300,
  perAddress: 10_000,
  removedAtOnce: 200,
  /** From its opening to its close. */
  days: 90,
  /** How far ahead it may open. */
  daysAhead: 365,
  /** What the host may do to it, closing and removals aside. */
  rulings: 1_000,
} as const;

export const SERIES_LIMITS = {
  /** In its bank at one time. */
  puzzles: 2_000,
  /** Challenges that have not closed. */
  pending: 100,
  secondChanceMembers: 200,
  /** Renames, links and additions to the bank. */
  rulings: 10_000,
  /** How long it may run where games are kept for a limited time. */
  days: 365,
} as const;
