import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../../domain/refusal.ts';
import { ALPHABETS, LANGUAGES, writingIn } from '../../../domain/text/alphabets.ts';
import { blankBoard } from '../../../domain/text/board.ts';
import { boardForm, typedLetter } from '../../../domain/text/letters.ts';
import { solves } from '../../../domain/text/matching.ts';
import { sameName } from '../../../domain/text/plain.ts';
import { playablePuzzle } from '../../../domain/text/puzzle.ts';
import { boardAfter, expectWinnable, hostText } from './winning.ts';

const PAIRS = {
  en: ['bread', 'and', 'butter'],
  es: ['niños', 'y', 'niñas'],
  fr: ['crème', 'et', 'café'],
  de: ['Käse', 'und', 'Brötchen'],
  pt: ['pão', 'e', 'maçã'],
  it: ['caffè', 'e', 'tè'],
  nl: ['ideeën', 'en', 'ijs'],
  pl: ['żółw', 'i', 'gęś'],
  tr: ['ılık', 've', 'çiçek'],
  ru: ['ёжик', 'и', 'зайка'],
  sv: ['räv', 'och', 'björn'],
  da: ['ræv', 'og', 'bjørn'],
  no: ['blåbær', 'og', 'fløte'],
  fi: ['yö', 'ja', 'päivä'],
  cs: ['kůň', 'a', 'vůz'],
  hu: ['tűz', 'és', 'erdő'],
  ro: ['țară', 'și', 'râu'],
  uk: ['їжак', 'і', 'ґава'],
  el: ['ήλιος', 'και', 'θάλασσα'],
};

describe.each(LANGUAGES)('in %s', (language) => {
  const alphabet = ALPHABETS[language];
  const [one, and, other] = PAIRS[language];
  const hidden = (word) => '_'.repeat(word.length);

  test('the vowels and the six bonus letters are letters, and one of the six is a vowel', () => {
    expect(new Set(alphabet.letters).size).toBe(alphabet.letters.length);
    expect([...alphabet.vowels, ...alphabet.bonusLetters].filter((each) => !alphabet.letters.includes(each))).toEqual(
      [],
    );
    expect(new Set(alphabet.bonusLetters).size).toBe(6);
    expect([...alphabet.bonusLetters].filter((each) => alphabet.vowels.includes(each))).toHaveLength(1);
  });

  test('digits, punctuation and symbols show from the start', () => {
    for (const mark of '0123456789-–—\'’ʼ"“”«».,:;!?¿¡&+/()#$%€°ºª²½…★🎡') {
      const answer = boardForm(`${one}${mark}${other}`, alphabet);
      expect(blankBoard(answer, alphabet)).toBe(`${hidden(one)}${mark}${hidden(other)}`);
    }
  });

  test('every letter turns both its cases, typed in either case, composed or not', () => {
    for (const capital of alphabet.letters) {
      const small = capital.toLocaleLowerCase(language);
      for (const typed of [capital, small, ` ${small} `, small.normalize('NFD'), capital.normalize('NFD')]) {
        expect(boardAfter(`${capital}${small} ${small.normalize('NFD')}`, [typed], language)).toBe(
          `${capital}${capital} ${capital}`,
        );
      }
    }
  });

  test('no letter turns another letter of the alphabet', () => {
    for (const letter of alphabet.letters) {
      expect(boardAfter(alphabet.letters, [letter], language).replaceAll('_', '')).toBe(letter);
    }
  });

  test('a solve ignores case, spaces, composition and every kind of quote', () => {
    const answer = boardForm(`${one}'${other}`, alphabet);
    for (const quote of ["'", '’', '‘', 'ʼ', '`', '´', '"', '”', '', '  ', '\u00A0', '\u200B']) {
      const typed = ` ${one}${quote}${other}!`;
      for (const attempt of [typed, typed.toLocaleUpperCase(language), typed.normalize('NFD')]) {
        expect(solves(attempt, answer, alphabet), attempt).toBe(true);
      }
    }
  });

  test('"&" and the word for "and" stand for each other, and neither may be left out', () => {
    const [sign, word] = [`${one} & ${other}`, `${one} ${and} ${other}`];
    expect(solves(word, boardForm(sign, alphabet), alphabet)).toBe(true);
    expect(solves(sign, boardForm(word, alphabet), alphabet)).toBe(true);
    expect(solves(`${one} ${other}`, sign, alphabet)).toBe(false);
    expect(solves(`${word} ${one}`, sign, alphabet)).toBe(false);
  });

  test('digits count in a solve, however they are written', () => {
    expect(solves(`${one} 2`, `${one}²`, alphabet)).toBe(true);
    expect(solves(`${one} 1/2`, `${one} ½`, alphabet)).toBe(true);
    expect(solves(`${one} 67`, `${one} 66`, alphabet)).toBe(false);
    expect(solves(one, `${one} 66`, alphabet)).toBe(false);
  });

  test('what is not one letter is no guess', () => {
    for (const typed of ['', ' ', '7', '_', '&', one, 'ß', 'ա', '\u0301'])
      expect(typedLetter(typed, alphabet)).toBeNull();
  });

  test('every accepted answer can be won, and is accepted again unchanged', () => {
    let accepted = 0;
    const check = (answer) => {
      const puzzle = playablePuzzle({ answer }, writingIn(language));
      if (puzzle instanceof Refusal) return;
      accepted++;
      expectWinnable(answer, language);
      expect(playablePuzzle(puzzle, writingIn(language))).toEqual(puzzle);
    };
    fc.assert(fc.property(hostText(language), check), { seed: 6, numRuns: 300 });
    expect(accepted).toBeGreaterThan(100);
  });
});

test.each([
  ['en', 'Café naïve', 'cafe naive'],
  ['es', 'Pingüino ágil', 'pinguino agil'],
  ['fr', 'Cœur à Noël, ça', 'coeur a noel ca'],
  ['fr', 'Œuf ex æquo', 'oeuf ex aequo'],
  ['de', 'Straße Café', 'strasse cafe'],
  ['de', 'GROẞ', 'gross'],
  ['pt', 'Coração', 'coracao'],
  ['it', 'Perché così', 'perche cosi'],
  ['nl', 'Ĳs in België', 'ijs in belgie'],
  ['pl', 'Café', 'cafe'],
  ['tr', 'Kâğıt millî naïf', 'kağıt milli naif'],
  ['ru', 'Ёлка за́мок', 'елка замок'],
])('%s: "%s" is won with the plain letters of "%s"', (language, answer, plain) => {
  expect(solves(plain, answer, ALPHABETS[language])).toBe(true);
  expect(boardAfter(answer, [...plain], language)).not.toContain('_');
});

test.each([
  ['es', 'año', 'ano'],
  ['de', 'schön', 'schon'],
  ['pl', 'łaska', 'laska'],
  ['tr', 'sır', 'sir'],
  ['tr', 'İL', 'IL'],
  ['ru', 'мой', 'мои'],
])('%s: "%s" is not "%s"', (language, answer, other) => {
  expect(solves(other, answer, ALPHABETS[language])).toBe(false);
});

test('Turkish has two letters i, and other languages one', () => {
  expect(boardAfter('ılık içki', ['i'], 'tr')).toBe('____ İ__İ');
  expect(boardAfter('ılık içki', ['ı'], 'tr')).toBe('I_I_ ____');
  expect(boardAfter('İzmir', ['i'], 'en')).toBe('İ__I_');
  expect(boardForm('İzmir'.toLowerCase(), ALPHABETS.tr)).toBe('İZMİR');
});

test.each([
  [{ answer: '1984' }, 'en', 'no letter'],
  [{ answer: ' ' }, 'en', 'no letter'],
  [{ answer: 'snake_case' }, 'en', '"_"'],
  [{ answer: 'a'.repeat(121) }, 'en', 'longer than 120'],
  [{ answer: 'ß'.repeat(61) }, 'de', 'longer than 120'],
  [{ answer: 'a', clue: 'b'.repeat(201) }, 'en', 'clue is longer'],
  [{ answer: 'a', category: '\u001B[2J' }, 'en', 'control character'],
  [{ answer: 'a\uD800' }, 'en', 'control character'],
  [{ answer: 'łódź' }, 'en', '"pl" (Polish)'],
  [{ answer: 'зима' }, 'de', '"ru" (Russian)'],
  [{ answer: 'wax' }, 'tr', '"en" (English)'],
  [{ answer: 'λόγος' }, 'en', 'outside the English alphabet'],
])('%j is refused in %s', (puzzle, language, cause) => {
  expect(playablePuzzle(puzzle, writingIn(language))).toMatchObject({
    code: 'invalid-puzzle',
    detail: expect.stringContaining(cause),
  });
});

test('an endless run of accents is too long, though it would leave one letter', () => {
  expect(playablePuzzle({ answer: `a${'\u0301\u0323'.repeat(1000)}` }, writingIn('en')).detail).toContain(
    'longer than 120',
  );
});

test('markup stays as it was typed', () => {
  expect(playablePuzzle({ answer: '<b>al', clue: '<i>&amp;' }, writingIn('en'))).toEqual({
    answer: '<B>AL',
    category: null,
    clue: '<i>&amp;',
  });
});

test('names that look alike are the same name', () => {
  expect(sameName('Zoë  B', ' zoe\u0308\u200B b')).toBe(true);
  expect(sameName('Zoë', 'Zoe')).toBe(false);
});
