// The names that a screen lists. They stand apart from the schemas, so that a page can load them alone.

export const MODES = ['solo', 'classic', 'count', 'time', 'show'] as const;
export type ModeName = (typeof MODES)[number];

export const BOT_LEVELS = ['easy', 'normal', 'expert'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** Why the server ends an entry that is not finished. */
export const ENTRY_ENDS = ['challenge-closed', 'entrant-removed'] as const;
export type EntryEnd = (typeof ENTRY_ENDS)[number];

export function isEntryEnd(reason: unknown): reason is EntryEnd {
  return ENTRY_ENDS.some((each) => each === reason);
}

/** The newest version of the rules. `editions.ts` holds what tells the versions apart. */
export const RULES_VERSION = 3;

/** What screens call a seat whose player the host removed. */
export const REMOVED_PLAYER = 'Removed player';
