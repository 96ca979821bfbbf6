// The values that commands, events and the view of a game have in common.

import * as v from 'valibot';
import { about, hex, line, oneOf, whole } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import type { GameLanguage } from '../text/alphabets.ts';
import { LANGUAGES, OWN_LANGUAGE } from '../text/alphabets.ts';
import { BOT_LEVELS, MODES, RULES_VERSION } from './names.ts';

export const gameId = v.pipe(v.string('must be a game id'), v.regex(/^[\w-]{1,64}$/, 'must be a game id'));
export const version = whole(1, Number.MAX_SAFE_INTEGER);
export const hash = hex(64);
export const seat = about('A seat, counted from 0.', whole(0, LIMITS.seats - 1));
export const name = line(LIMITS.name);
export const packName = line(LIMITS.category);
export const mode = oneOf(MODES);
export const language = oneOf(LANGUAGES);
export const gameLanguage = about("`und` in a host's own alphabet.", oneOf<GameLanguage>([...LANGUAGES, OWN_LANGUAGE]));
export const rulesVersion = whole(1, RULES_VERSION);
export const botLevel = oneOf(BOT_LEVELS);
