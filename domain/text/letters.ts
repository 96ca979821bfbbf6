import type { Alphabet } from './alphabet.ts';
import { isTidyAscii } from './plain.ts';

const LIGATURES: Readonly<Record<string, string>> = { ẞ: 'SS', Œ: 'OE', Æ: 'AE', Ĳ: 'IJ' };

/** Text as the board writes it: NFC capitals, single spaces, nothing invisible, and ligatures spelt out unless they are letters. */
export function boardForm(text: string, alphabet: Alphabet): string {
  const { capitals } = alphabet;
  if (!capitals && isTidyAscii(text)) return text.toUpperCase();
  const visible = text.replace(/\p{Default_Ignorable_Code_Point}/gu, '').normalize('NFC');
  return (
    (capitals ? Array.from(visible, (char) => capitals[char] ?? char).join('') : visible)
      .toUpperCase()
      .replace(/[ẞŒÆĲ]/gu, (char) => (alphabet.letters.includes(char) ? char : (LIGATURES[char] ?? char)))
      .normalize('NFC')
      // An accent that NFC could not join to its letter would stand on a tile of its own.
      .replace(/\p{M}/gu, '')
      .replace(/\s+/gu, ' ')
      .trim()
  );
}

/** The letter that turns this character of a board, or null when it is no letter of the alphabet. */
export function letterOf(char: string, alphabet: Alphabet): string | null {
  if (alphabet.letters.includes(char)) return char;
  const base = alphabet.folds?.[char] ?? char.normalize('NFD').charAt(0);
  return alphabet.letters.includes(base) ? base : null;
}

/** Whether a character is a letter in any script. Apostrophes and ordinal signs that Unicode counts as letters are not. */
export function isAnyLetter(char: string): boolean {
  return /^(?![ªº])[\p{Lu}\p{Ll}\p{Lt}\p{Lo}]$/u.test(char);
}

/** The one letter that a player typed, or null. */
export function typedLetter(input: string, alphabet: Alphabet): string | null {
  const [char, ...more] = boardForm(input, alphabet);
  return char === undefined || more.length > 0 ? null : letterOf(char, alphabet);
}

export function isVowel(letter: string, alphabet: Pick<Alphabet, 'vowels'>): boolean {
  return alphabet.vowels.includes(letter);
}

export function distinctLetters(answer: string, alphabet: Alphabet): Set<string> {
  return new Set(Array.from(answer).flatMap((char) => letterOf(char, alphabet) ?? []));
}
