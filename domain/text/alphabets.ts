import type { Alphabet } from './alphabet.ts';

// biome-ignore format: a list of words
export const LANGUAGES = [
  'en', 'es', 'fr', 'de', 'pt', 'it', 'nl', 'pl', 'tr', 'ru', 'sv', 'da', 'no', 'fi', 'cs', 'hu', 'ro', 'uk', 'el',
] as const;
export type Language = (typeof LANGUAGES)[number];

/** The language of a game in a host's own alphabet: BCP 47's "undetermined". */
export const OWN_LANGUAGE = 'und';
export type GameLanguage = Language | typeof OWN_LANGUAGE;

/** What puzzles are written in. */
export interface Writing {
  readonly language: GameLanguage;
  readonly alphabet: Alphabet;
}

const LATIN = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

const SWEDISH = { letters: `${LATIN}ÅÄÖ`, vowels: 'AEIOUYÅÄÖ', folds: { Ø: 'Ö' } };
const DANISH = { letters: `${LATIN}ÆØÅ`, vowels: 'AEIOUYÆØÅ', and: 'OG', folds: { Ä: 'Æ', Ö: 'Ø' } };

/** Greek in capitals drops its stress mark and keeps its diaeresis. */
// biome-ignore format: a table
const GREEK_CAPITALS = {
  ά: 'Α', έ: 'Ε', ή: 'Η', ί: 'Ι', ό: 'Ο', ύ: 'Υ', ώ: 'Ω', Ά: 'Α', Έ: 'Ε', Ή: 'Η', Ί: 'Ι', Ό: 'Ο', Ύ: 'Υ', Ώ: 'Ω',
};

/** In Cyrillic and Greek, `spellings` lets a Roman numeral be typed with the letters that look like it. */
export const ALPHABETS: Readonly<Record<Language, Alphabet>> = {
  en: { letters: LATIN, vowels: 'AEIOU', and: 'AND', bonusLetters: 'RSTLNE' },
  es: { letters: 'ABCDEFGHIJKLMNÑOPQRSTUVWXYZ', vowels: 'AEIOU', and: 'Y', bonusLetters: 'RSNDLE' },
  fr: { letters: LATIN, vowels: 'AEIOUY', and: 'ET', bonusLetters: 'RSTLNE' },
  de: {
    letters: `${LATIN}ÄÖÜ`,
    vowels: 'AEIOUÄÖÜ',
    and: 'UND',
    bonusLetters: 'RNSTLE',
    spellings: { Ä: 'AE', Ö: 'OE', Ü: 'UE' },
  },
  pt: { letters: LATIN, vowels: 'AEIOU', and: 'E', bonusLetters: 'SRNDMA' },
  it: { letters: LATIN, vowels: 'AEIOU', and: 'E', bonusLetters: 'NLRTSE' },
  nl: { letters: LATIN, vowels: 'AEIOU', and: 'EN', bonusLetters: 'NTRDSE' },
  pl: { letters: 'AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ', vowels: 'AĄEĘIOÓUY', and: 'I', bonusLetters: 'NZRSWA' },
  tr: {
    letters: 'ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ',
    vowels: 'AEIİOÖUÜ',
    and: 'VE',
    bonusLetters: 'NRLKDA',
    capitals: { i: 'İ' },
    folds: { Î: 'İ', Í: 'İ', Ì: 'İ', Ï: 'İ' },
  },
  // Ё is played as Е, since most Russian text is typed without it.
  ru: {
    letters: 'АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ',
    vowels: 'АЕИОУЫЭЮЯ',
    and: 'И',
    bonusLetters: 'НТСРВО',
    spellings: { X: 'Х' },
  },
  sv: { ...SWEDISH, and: 'OCH', bonusLetters: 'RSTLNE' },
  da: { ...DANISH, bonusLetters: 'RNTDSE' },
  no: { ...DANISH, bonusLetters: 'RSTLNE' },
  fi: { ...SWEDISH, and: 'JA', bonusLetters: 'NTSLKA' },
  // Czech CH and Hungarian CS, GY, SZ and the like take a tile for each of their characters.
  cs: {
    letters: 'AÁBCČDĎEÉĚFGHIÍJKLMNŇOÓPQRŘSŠTŤUÚŮVWXYÝZŽ',
    vowels: 'AÁEÉĚIÍOÓUÚŮYÝ',
    and: 'A',
    bonusLetters: 'NTVSLO',
  },
  hu: { letters: 'AÁBCDEÉFGHIÍJKLMNOÓÖŐPQRSTUÚÜŰVWXYZ', vowels: 'AÁEÉIÍOÓÖŐUÚÜŰ', and: 'ÉS', bonusLetters: 'TLSNKE' },
  // Older Romanian keyboards type Ș and Ț with a cedilla.
  ro: {
    letters: 'AĂÂBCDEFGHIÎJKLMNOPQRSȘTȚUVWXYZ',
    vowels: 'AĂÂEIÎOU',
    and: 'ȘI',
    bonusLetters: 'RNTCLE',
    folds: { Ş: 'Ș', Ţ: 'Ț' },
  },
  uk: {
    letters: 'АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ',
    vowels: 'АЕЄИІЇОУЮЯ',
    and: 'І',
    bonusLetters: 'НВТРСО',
    spellings: { I: 'І', X: 'Х' },
  },
  el: {
    letters: 'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ',
    vowels: 'ΑΕΗΙΟΥΩ',
    and: 'ΚΑΙ',
    bonusLetters: 'ΤΣΝΡΠΑ',
    capitals: GREEK_CAPITALS,
    spellings: { I: 'Ι', X: 'Χ' },
  },
};

export function writingIn(language: Language): Writing {
  return { language, alphabet: ALPHABETS[language] };
}

export type Capitals = Readonly<Record<string, string>>;

/** For a host's own alphabet. One with a dotless I has a dotted capital, and one with ß keeps it on one tile. */
export function capitalsFor(letters: string): Capitals {
  return { ...(/[ıİ]/u.test(letters) && { i: 'İ' }), ...(/[ßẞ]/u.test(letters) && { ß: 'ẞ' }) };
}
