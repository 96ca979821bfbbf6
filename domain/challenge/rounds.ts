// How many puzzles an entrant is marked out of. A live challenge that closes early has set only those that its host opened.
import type { ChallengeState } from './log.ts';
import type { Challenge } from './schema.ts';

export function roundsSet({ terms, stage, puzzles }: Pick<ChallengeState, 'terms' | 'stage' | 'puzzles'>): number {
  return (stage !== 'set' && puzzles?.length) || (terms.rules.rounds ?? 1);
}

/** The same, for a screen. */
export function roundsOf({ rules, status, live }: Pick<Challenge, 'rules' | 'status' | 'live'>): number {
  return (status !== 'open' && live?.number) || (rules.rounds ?? 1);
}
