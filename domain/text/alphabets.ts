import type { Alphabet } from './alphabet.ts';

export const LANGUAGES = ['en', 'es', 'fr', 'de', 'pt', 'it', 'nl', 'pl', 'tr', 'ru'] as const;
export type Language = (typeof LANGUAGES)[number];

export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  en: 'English',
  es: 'Spanish',
  fr: 'French',
  de: 'German',
  pt: 'Portuguese',
  it: 'Italian',
  nl: 'Dutch',
  pl: 'Polish',
  tr: 'Turkish',
  ru: 'Russian',
};

const LATIN = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export const ALPHABETS: Readonly<Record<Language, Alphabet>> = {
  en: { letters: LATIN, vowels: 'AEIOU', and: 'AND', bonusLetters: 'RSTLNE' },
  es: { letters: 'ABCDEFGHIJKLMNÑOPQRSTUVWXYZ', vowels: 'AEIOU', and: 'Y', bonusLetters: 'RSNDLE' },
  fr: { letters: LATIN, vowels: 'AEIOUY', and: 'ET', bonusLetters: 'RSTLNE' },
  de: { letters: `${LATIN}ÄÖÜ`, vowels: 'AEIOUÄÖÜ', and: 'UND', bonusLetters: 'RNSTLE' },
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
  ru: { letters: 'АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ', vowels: 'АЕИОУЫЭЮЯ', and: 'И', bonusLetters: 'НТСРВО' },
};
