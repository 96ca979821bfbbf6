import type { GameLanguage } from '../../domain/text/alphabets.ts';
import type { ListOptions } from './options.ts';

const WESTERN = ['windows-1252', 'macintosh'];
const CENTRAL = ['windows-1250', 'iso-8859-2'];

/** How each language was saved before UTF-8. Nothing says what an alphabet of a host's own would be in. */
export const CODE_PAGES: Readonly<Record<GameLanguage, readonly string[]>> = {
  // English has too few accents to tell Mac Roman by. It is the default, so a Cyrillic or Greek file is read in it too.
  en: ['windows-1252', 'windows-1251', 'windows-1253'],
  es: WESTERN,
  fr: WESTERN,
  de: WESTERN,
  pt: WESTERN,
  it: WESTERN,
  nl: WESTERN,
  sv: WESTERN,
  da: WESTERN,
  no: WESTERN,
  fi: WESTERN,
  pl: CENTRAL,
  cs: CENTRAL,
  hu: CENTRAL,
  ro: CENTRAL,
  tr: ['windows-1254'],
  el: ['windows-1253'],
  ru: ['windows-1251', 'koi8-r', 'ibm866'],
  uk: ['windows-1251', 'koi8-u'],
  und: [],
};

export function codePagesFor({ language, alphabet }: Pick<ListOptions, 'language' | 'alphabet'>): readonly string[] {
  return CODE_PAGES[alphabet ? 'und' : language];
}
