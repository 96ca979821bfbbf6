import type { Language } from '../../domain/text/alphabets.ts';
import type { ListOptions } from './options.ts';

const WESTERN = ['windows-1252', 'macintosh'];
const CENTRAL = ['windows-1250', 'iso-8859-2'];

/** How a language was saved before UTF-8, where that is not as western Europe's were. */
const CODE_PAGES: Readonly<Partial<Record<Language, readonly string[]>>> = {
  // English has too few accents to tell Mac Roman by. It is the default, so Cyrillic and Greek files are read in it too.
  en: ['windows-1252', 'windows-1251', 'windows-1253'],
  pl: CENTRAL,
  cs: CENTRAL,
  hu: CENTRAL,
  ro: CENTRAL,
  tr: ['windows-1254'],
  el: ['windows-1253'],
  ru: ['windows-1251', 'koi8-r', 'ibm866'],
  uk: ['windows-1251', 'koi8-u'],
};

/** Nothing says what an alphabet of a host's own would be in. */
export function codePagesFor({ language, alphabet }: Pick<ListOptions, 'language' | 'alphabet'>): readonly string[] {
  return alphabet ? [] : (CODE_PAGES[language] ?? WESTERN);
}
