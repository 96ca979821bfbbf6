/** The modes that one person can play. They stand apart from the schemas, so that a page can load them alone. */
export const CHALLENGE_MODES = ['classic', 'solo', 'count', 'time'] as const;
export type ChallengeMode = (typeof CHALLENGE_MODES)[number];

/** What an entrant is called once their name has been erased. */
export const NAMELESS = 'Anonymous';

export const CHALLENGE_DEFAULTS = {
  mode: 'classic',
  maxMisses: 5,
  packRounds: 5,
  days: 7,
  maxEntrants: 500,
  perAddress: 200,
  roundSeconds: 90,
} as const;
