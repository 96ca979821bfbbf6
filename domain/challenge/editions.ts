// All that differs between the versions of a challenge's rules. Its entries' differences are in the games' editions.
import type { Attempt } from '../model/state.ts';

export interface ChallengeEdition {
  /** Whether a round that an entry played to its end is scored. */
  counts(attempt: Attempt, closesAt: string): boolean;
  /** It has the terms `rankBy` and `reveal`, and its scores have `misses` and `played`. */
  readonly hasChoices: boolean;
  /** `maxEntrants` caps strangers alone, and the host can change it. */
  readonly capsOnlyStrangers: boolean;
  /** A removal ends the entry and frees its place and name, may name many entrants, and is never one ruling too many. */
  readonly removesWholly: boolean;
  /** A removal or a rename is a fact even after closing has begun, and after the seal it makes a new seal. */
  readonly takesAmendments: boolean;
  /** The seal holds a salted hash of each name. */
  readonly sealsNames: boolean;
  /** Where it is invited, only its own people see names. */
  readonly hidesNames: boolean;
  /** An invitation is told apart from a stranger's request, may have a `ref`, and may then share a name. */
  readonly knowsInvitations: boolean;
}

const second: ChallengeEdition = {
  counts: ({ endedAt }, closesAt) => endedAt <= closesAt,
  hasChoices: false,
  capsOnlyStrangers: false,
  removesWholly: false,
  takesAmendments: false,
  sealsNames: false,
  hidesNames: false,
  knowsInvitations: false,
};

const third: ChallengeEdition = {
  // A round that would have been late never reached the log.
  counts: () => true,
  hasChoices: true,
  capsOnlyStrangers: true,
  removesWholly: true,
  takesAmendments: true,
  sealsNames: true,
  hidesNames: true,
  knowsInvitations: true,
};

/** Takes a challenge's terms or its view. The first version of the rules had no challenges. */
export function challengeEditionOf({ rulesVersion }: { readonly rulesVersion: number }): ChallengeEdition {
  return rulesVersion <= 2 ? second : third;
}
