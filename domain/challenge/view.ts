import { liveOf } from './live.ts';
import { type ChallengeState, statusAt } from './log.ts';
import { CHALLENGE_DEFAULTS } from './modes.ts';
import type { Challenge } from './schema.ts';

/** `entered` counts removed entrants too. */
export function viewOfChallenge(
  state: ChallengeState,
  { code, perAddress = CHALLENGE_DEFAULTS.perAddress }: { readonly code: string; readonly perAddress?: number },
  { entered, finished }: { readonly entered: number; readonly finished: number },
  now: number,
): Challenge {
  const { id, version, terms, closesAt, maxEntrants, removed } = state;
  const { rankBy = 'winnings', reveal = 'at-once', pace = 'own' } = terms;
  const { letters, vowels } = terms.alphabet;
  return {
    id,
    code,
    status: statusAt(state, now),
    version,
    ...terms,
    rankBy,
    reveal,
    pace,
    live: liveOf(state, finished, now),
    maxEntrants,
    alphabet: { letters, vowels },
    closesAt,
    perAddress,
    entrants: entered - removed.length,
  };
}
