// Why a puzzle or an alphabet cannot be played. The terminal says these too, so their English is that of the API.
import type { Refusal } from '../domain/refusal.ts';
import { OWN_LANGUAGE } from '../domain/text/alphabets.ts';
import { languageName } from '../languages/formats.ts';
import { t } from '../languages/t.ts';
import { said, type Told, type Wordings } from '../languages/wording.ts';

export function writingName(language: string): string {
  return language === OWN_LANGUAGE
    ? t('custom [[stands where the name of a language would, for a list with an alphabet of its own]]')
    : languageName(language);
}

function foreign({ language, letters = '' }: Told): string {
  return language === OWN_LANGUAGE
    ? t('The answer has letters outside the custom alphabet ({letters}).', { letters })
    : t('The answer has letters outside the {language} alphabet ({letters}).', {
        language: languageName(String(language)),
        letters,
      });
}

export const UNPLAYABLE: Wordings = {
  'part-too-long': ({ part = '', most = '' }) =>
    t(
      '{part, select, answer {The answer is longer than {most} characters.} category {The category is longer than {most} characters.} other {The clue is longer than {most} characters.}}',
      { part, most },
    ),
  'part-unprintable': ({ part = '' }) =>
    t(
      '{part, select, answer {The answer holds a control character.} category {The category holds a control character.} other {The clue holds a control character.}}',
      { part },
    ),
  'answer-has-blank': t('The answer holds "_", which the board uses for a hidden letter.'),
  'answer-has-vowel-signs': t('The answer has vowel signs that join another letter, which a tile cannot hold.'),
  'answer-foreign': foreign,
  'answer-in-other-language': (told) =>
    `${foreign(told)} ${t('It fits the language "{code}" ({language}).', { code: String(told.fits), language: languageName(String(told.fits)) })}`,
  'answer-without-letters': t('The answer has no letter to guess.'),
  'answer-unwinnable': ({ letters = '', guesses = '' }) =>
    t('The answer has {letters} different letters, and the game allows {guesses} guesses.', { letters, guesses }),
  'also-too-many': ({ count = '', most = '' }) =>
    t('It has {count} other answers, and may have {most}.', { count, most }),
  'also-too-long': ({ most = '' }) => t('One of its other answers is longer than {most} characters.', { most }),
  'also-unprintable': t('One of its other answers holds a control character.'),
  'also-empty': t('One of its other answers has no letter or digit.'),
};

export function whyUnplayable({ reason, values, detail }: Refusal): string {
  return said(UNPLAYABLE[reason], values) ?? detail;
}
