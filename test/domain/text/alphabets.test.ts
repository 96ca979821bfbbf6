import { describe, expect, test } from 'vitest';
import { audit } from '../../../domain/audit/audit.ts';
import { writingOf } from '../../../domain/text/own-alphabet.ts';
import { count, given, guess, show } from '../../support/given.ts';

const V2 = { rulesVersion: 2 };

test.each([
  [{ language: 'sv' }, 'blåbärsöl', 'blåärsö', 'BLÅBÄRSÖL'],
  [{ language: 'da' }, 'blåbærgrød', 'blåærgød', 'BLÅBÆRGRØD'],
  [{ language: 'no' }, 'kafé være', 'kafevær', 'KAFÉ VÆRE'],
  [{ language: 'fi' }, 'šakkiyö', 'sakiyö', 'ŠAKKIYÖ'],
  [{ language: 'cs' }, 'růže', 'růže', 'RŮŽE'],
  [{ language: 'hu' }, 'tűzhely', 'tűzhely', 'TŰZHELY'],
  [{ language: 'ro' }, 'ţară', 'țară', 'ŢARĂ'],
  [{ language: 'uk' }, "п'ять їжі", 'пятьїжі', "П'ЯТЬ ЇЖІ"],
  [{ language: 'el' }, 'Μαΐου οδός', 'μαιουδς', 'ΜΑΪΟΥ ΟΔΟΣ'],
  [{ language: 'ru' }, 'Пётр I', 'петр', 'ПЁТР I'],
  [{ alphabet: { letters: 'a, á, ð, æ, þ, r, u', vowels: 'a á æ u' } }, 'þráður', 'þráðu', 'ÞRÁÐUR'],
  [{ alphabet: { letters: 'aıiəbk', vowels: 'aıiə' } }, 'bakı iki', 'bakıi', 'BAKI İKİ'],
  [{ alphabet: { letters: 'あいうねこ', vowels: 'あいう' } }, 'ねこ', 'ねこ', 'ねこ'],
])('%j plays %j to a sound end', (writing, answer, letters, board) => {
  const { table } = given(count(answer, {}, { ...V2, ...writing }), [...letters].map(guess));
  expect(table.game).toMatchObject({ board, misses: 0, result: { winners: [0] } });
  expect(audit(table.commits).status).toBe('sound');
});

test('a Roman numeral shows from the start, and other Latin letters are refused', () => {
  expect(count('Людовик XIV', {}, { ...V2, language: 'ru' }).game.board).toBe('_______ XIV');
  expect(() => count('Диск DVD', {}, { ...V2, language: 'ru' })).toThrow('outside the Russian alphabet (D V)');
  expect(() => count('Пётр I', {}, { language: 'ru' })).toThrow('needs "rulesVersion" 2');
});

describe("a host's own alphabet", () => {
  test.each([
    ['אבגד', 'א', '"alphabet.letters" is written right to left'],
    ['ابت', 'ا', '"alphabet.letters" is written right to left'],
    ['AB3', 'A', '"alphabet.letters" has "3"'],
    ['AaB', 'A', '"alphabet.letters" has A twice'],
    ['ABC', 'E', '"alphabet.vowels" has E, which is not among the letters'],
    ['ABC', '', '"alphabet.vowels" must have 1 to 64 letters'],
    ['AE', 'AE', '"alphabet.vowels" must leave at least one letter as a consonant'],
    [String.fromCodePoint(...Array.from({ length: 65 }, (_, n) => 0x4e00 + n)), '一', 'and has 65'],
  ])('%j with the vowels %j is refused', (letters, vowels, detail) => {
    expect(writingOf({ letters, vowels }).detail).toContain(detail);
  });

  test('refuses an answer whose vowel signs a board would drop', () => {
    expect(() => count('किला', {}, { ...V2, alphabet: { letters: 'अकल', vowels: 'अ' } })).toThrow('vowel signs');
  });

  test('leaves the bonus round three consonants and a vowel to call', () => {
    expect(writingOf({ letters: 'AEBCDF', vowels: 'AE' }).alphabet.bonusLetters).toBe('BA');
    expect(() => show('AB', {}, { ...V2, alphabet: { letters: 'ABC', vowels: 'A' } })).toThrow('3 consonants');
  });

  test('cannot be changed in a log', () => {
    const log = structuredClone(count('AB', {}, { ...V2, alphabet: { letters: 'ABC', vowels: 'A' } }).commits);
    log[0].events[0].alphabet.vowels = 'B';
    expect(audit(log).fault.detail).toContain('alphabet.vowels');
  });
});
