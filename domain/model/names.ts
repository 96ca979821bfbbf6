// The names that a screen lists. They stand apart from the schemas, so that a page can load them alone.

export const MODES = ['solo', 'classic', 'count', 'time', 'show'] as const;
export type ModeName = (typeof MODES)[number];

export const BOT_LEVELS = ['easy', 'normal', 'expert'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** How `decide` behaves. Raise it with any change of behaviour, and keep the older behaviour for older games. */
export const RULES_VERSION = 1;
