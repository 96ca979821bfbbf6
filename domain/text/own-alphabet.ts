// Makes an alphabet of the letters that a host typed.
import { LIMITS } from '../limits.ts';
import { Refusal, refuse } from '../refusal.ts';
import type { Alphabet } from './alphabet.ts';
import { type Capitals, capitalsFor, type Language, OWN_LANGUAGE, type Writing, writingIn } from './alphabets.ts';
import { isAnyLetter } from './letters.ts';

export interface OwnAlphabet {
  readonly letters: string;
  readonly vowels: string;
}

/** The consonants that the bonus round's player calls, which must be left after the given letters. */
export const BONUS_CONSONANTS = 3;
const GIVEN_CONSONANTS = 5;
/** The blocks of Hebrew, Arabic, Syriac, Thaana, N'Ko and their neighbours. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A built-in language by its code, or a host's own letters. */
export function writingOf(choice: Language | OwnAlphabet): Writing | Refusal {
  if (typeof choice === 'string') return writingIn(choice);
  const alphabet = ownAlphabet(choice);
  return alphabet instanceof Refusal ? alphabet : { language: OWN_LANGUAGE, alphabet };
}

/** The letters may be in either case, and parted by spaces or commas. */
function ownAlphabet(own: OwnAlphabet): Alphabet | Refusal {
  const capitals = capitalsFor(own.letters.normalize('NFC'));
  const letters = lettersOf(own.letters, capitals, 'alphabet.letters');
  if (letters instanceof Refusal) return letters;
  const vowels = lettersOf(own.vowels, capitals, 'alphabet.vowels');
  if (vowels instanceof Refusal) return vowels;
  const stray = vowels.find((vowel) => !letters.includes(vowel));
  if (stray) return refuse('stray-vowel', { field: 'alphabet.vowels', letter: stray });
  const consonants = letters.filter((letter) => !vowels.includes(letter));
  if (consonants.length === 0) return refuse('no-consonant', { field: 'alphabet.vowels' });
  const given = [
    ...consonants.slice(0, -BONUS_CONSONANTS).slice(0, GIVEN_CONSONANTS),
    ...vowels.slice(0, -1).slice(0, 1),
  ];
  return {
    letters: letters.join(''),
    vowels: vowels.join(''),
    and: '',
    bonusLetters: given.join(''),
    ...(Object.keys(capitals).length > 0 && { capitals }),
  };
}

function lettersOf(typed: string, capitals: Capitals, field: string): string[] | Refusal {
  const chars = Array.from(typed.normalize('NFC').replace(/[\s,]/gu, ''));
  const letters = chars.map((char) => capitals[char] ?? char.toUpperCase());
  if (RIGHT_TO_LEFT.test(typed)) return refuse('right-to-left', { field });
  if (letters.length === 0 || letters.length > LIMITS.letters)
    return refuse('letter-count', { field, most: LIMITS.letters, count: letters.length });
  const odd = letters.findIndex((letter) => letter.length > 1 || !isAnyLetter(letter));
  if (odd >= 0) return refuse('not-one-letter', { field, text: chars[odd] ?? '' });
  const twice = letters.find((letter, at) => letters.indexOf(letter) < at);
  return twice ? refuse('letter-twice', { field, letter: twice }) : letters;
}
