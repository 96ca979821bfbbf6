import type { Language } from '../../domain/text/alphabets.ts';

/** How a language was saved before UTF-8. */
interface Spelling {
  /** The usual code page comes first, and wins a tie. */
  readonly pages: readonly string[];
  /** The letters beyond ASCII that its texts hold, loan words and names included. */
  readonly letters: string;
}

const WESTERN = ['windows-1252', 'macintosh'];

export const SPELLINGS: Readonly<Record<Language, Spelling>> = {
  en: { pages: WESTERN, letters: 'áàâäãåçéèêëíïñóôöøúü' },
  es: { pages: WESTERN, letters: 'áéíóúüñç' },
  fr: { pages: WESTERN, letters: 'àâæçéèêëîïôœùûüÿ' },
  de: { pages: WESTERN, letters: 'äöüßé' },
  pt: { pages: WESTERN, letters: 'áàâãçéêíóôõúü' },
  it: { pages: WESTERN, letters: 'àèéìòóù' },
  nl: { pages: WESTERN, letters: 'áäéèêëïóöü' },
  pl: { pages: ['windows-1250', 'iso-8859-2'], letters: 'ąćęłńóśźż' },
  tr: { pages: ['windows-1254'], letters: 'âçğıİîöşûü' },
  ru: { pages: ['windows-1251', 'koi8-r', 'ibm866'], letters: 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя' },
  sv: { pages: WESTERN, letters: 'åäöé' },
  da: { pages: WESTERN, letters: 'æøåé' },
  no: { pages: WESTERN, letters: 'æøåéô' },
  fi: { pages: WESTERN, letters: 'åäöšž' },
  cs: { pages: ['windows-1250'], letters: 'áčďéěíňóřšťúůýž' },
  hu: { pages: ['windows-1250'], letters: 'áéíóöőúüű' },
  ro: { pages: ['windows-1250'], letters: 'ăâîşţ' },
  uk: { pages: ['windows-1251'], letters: 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя' },
  el: { pages: ['windows-1253'], letters: 'αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώ' },
};

export function decodeAs(bytes: Uint8Array, encoding: string): string {
  const decoder = new TextDecoder(encoding);
  // Unless it streams, Node 20 takes Windows-1252 for Latin-1, and so loses curly quotes, dashes and Œ.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

const PUNCTUATION = '\u00A0‘’“”„«»–—…•·¡¿°ºª€£©®™´№';
const MISPLACED = [
  /\p{Ll}(?![A-Z])\p{Lu}/u,
  /(?![a-zß])\p{Ll}\p{Lu}/u,
  /[a-z]\p{sc=Cyrillic}|\p{sc=Cyrillic}[a-z]/iu,
  /\p{L}[“”„«»•¡¿°ºª€£©®™№]\p{L}/u,
  /\p{L}[¿¡£„]/u,
  /(?:(?![a-z])\p{sc=Latin}){5}/iu,
];

/** How many of a text's words hold something that no writer of the language would put there. */
export function oddWords(text: string, language: Language): number {
  const { letters } = SPELLINGS[language];
  const usual = new Set(letters + letters.toUpperCase() + PUNCTUATION);
  const isOdd = (word: string): boolean =>
    Array.from(word).some((char) => char > '~' && !usual.has(char)) || MISPLACED.some((shape) => shape.test(word));
  return text.split(' ').filter(isOdd).length;
}

export const CODE_PAGES: Readonly<Record<string, readonly string[]>> = Object.fromEntries(
  Object.entries(SPELLINGS).map(([language, { pages }]) => [language, pages]),
);
