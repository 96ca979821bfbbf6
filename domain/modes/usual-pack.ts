import type { ModeName } from '../model/names.ts';
import { OUTLINES } from './outlines.ts';

/** Besides English. Each has a built-in pack of phrases, and one of words. */
export const PACK_LANGUAGES = ['de', 'es', 'fr', 'pl', 'pt'] as const;

/** What a mode is dealt from if nobody names a pack. In a language that has none of its own, that is the English one. */
export function usualPack(mode: ModeName, language = 'en'): string {
  const { pack } = OUTLINES[mode];
  return PACK_LANGUAGES.some((each) => each === language) ? `${pack === 'words' ? pack : 'phrases'}-${language}` : pack;
}
