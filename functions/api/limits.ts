// What the API bounds beyond a game's rules. It holds no schema, so a page can load it alone.
import { CHALLENGE_DEFAULTS } from '../../domain/challenge/modes.ts';

export const ACCOUNT_LIMITS = {
  name: 64,
  lists: 200,
  /** A list as JSON in UTF-8, with no white space and without `expectedVersion`. */
  listBytes: 350 * 1_024,
  listTitle: 200,
} as const;

/** How many of something one caller may have in a period, which begins with their first. */
export interface Allowance {
  readonly most: number;
  readonly seconds: number;
}

const HOUR = 60 * 60;
const DAY = 24 * HOUR;

/** A school is one address, so none of these may stop 200 pupils. A challenge's `perAddress` replaces the first. */
export const ALLOWANCES = {
  entries: { most: CHALLENGE_DEFAULTS.perAddress, seconds: DAY },
  codes: { most: 300, seconds: 600 },
  memberCodes: { most: 300, seconds: 600 },
  creates: { most: 600, seconds: HOUR },
  accounts: { most: 20, seconds: DAY },
} as const satisfies Record<string, Allowance>;
