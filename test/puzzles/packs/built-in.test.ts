import { cuss as es } from 'cuss/es';
import { cuss as fr } from 'cuss/fr';
import { cuss as pt } from 'cuss/pt';
import { cuss as ptPt } from 'cuss/pt-pt';
import naughty from 'naughty-words';
import { describe, expect, it } from 'vitest';
import { wordDigest } from '../../../domain/bots/digest.ts';
import { MODES } from '../../../domain/model/names.ts';
import { modes } from '../../../domain/modes/modes.ts';
import { PACK_LANGUAGES, usualPack } from '../../../domain/modes/usual-pack.ts';
import { ALPHABETS } from '../../../domain/text/alphabets.ts';
import { distinctLetters } from '../../../domain/text/letters.ts';
import { solveKey } from '../../../domain/text/matching.ts';
import { builtInPacks } from '../../../puzzles/packs/built-in.ts';
import { offensiveDigests } from '../../../puzzles/packs/screen.ts';

const packs = builtInPacks();
const puzzlesOf = (name) => packs.find((pack) => pack.name === name).puzzles;
const answersOf = (name) => puzzlesOf(name).map(({ answer }) => answer);

function fitsTheBoard(answer) {
  const words = answer.split(' ');
  for (const width of [12, 14, 14, 12]) {
    let used = -1;
    while (words.length > 0 && used + 1 + words[0].length <= width) used += 1 + words.shift().length;
  }
  return words.length === 0;
}

describe('the built-in packs', () => {
  it('has 100 song titles', () => {
    expect(puzzlesOf('songs')).toHaveLength(100);
    expect(new Set(puzzlesOf('songs').map(({ category }) => category))).toEqual(new Set(['Song title']));
  });

  it('has at least 500 phrases in at least 12 categories', () => {
    const categories = new Set(puzzlesOf('phrases').map(({ category }) => category));
    expect(puzzlesOf('phrases').length).toBeGreaterThanOrEqual(500);
    expect(categories.size).toBeGreaterThanOrEqual(12);
    expect(categories).not.toContain(null);
  });

  it('has single words of three letters or more, screened for a classroom', () => {
    expect(answersOf('words').length).toBeGreaterThan(2500);
    expect(answersOf('words').filter((word) => !/^[A-Z]{3,}$/.test(word))).toEqual([]);
    expect(answersOf('words').filter((word) => ['NAKED', 'CIGARETTE', 'RIFLE'].includes(word))).toEqual([]);
  });

  it('has the five miniwords', () => {
    expect(answersOf('miniwords')).toEqual(['AGE', 'ALE', 'ALL', 'ALLEGE', 'ALLEGED']);
  });

  it.each(['songs', 'phrases'])('fits %s on rows of 12, 14, 14 and 12 with no word broken', (name) => {
    expect(answersOf(name).filter((answer) => !fitsTheBoard(answer))).toEqual([]);
  });

  it.each(packs.filter(({ language }) => language === 'en').map(({ name }) => name))(
    'holds no answer twice and no offensive word in %s',
    (name) => {
      const keys = answersOf(name).map((answer) => solveKey(answer, ALPHABETS.en));
      expect(keys.filter((key, at) => keys.indexOf(key) !== at)).toEqual([]);
      const offensive = offensiveDigests();
      const words = answersOf(name).flatMap((answer) => answer.match(/[A-Z]+/g));
      expect(words.filter((word) => offensive.has(wordDigest(word)))).toEqual([]);
    },
  );
});

describe.each(PACK_LANGUAGES)('the packs in %s', (language) => {
  const [phrases, words] = [answersOf(`phrases-${language}`), answersOf(`words-${language}`)];

  it('have a hundred phrases that fit the board, and no answer twice', () => {
    expect(phrases.length).toBeGreaterThanOrEqual(100);
    expect(phrases.filter((answer) => !fitsTheBoard(answer))).toEqual([]);
    const keys = [...phrases, ...words].map((answer) => solveKey(answer, ALPHABETS[language]));
    expect(keys.filter((key, at) => keys.indexOf(key) !== at)).toEqual([]);
  });

  it('hold no word that is listed as offensive in that language', () => {
    const rated = Object.entries({ es, fr, pt: { ...pt, ...ptPt } }[language] ?? {}).filter(([, rating]) => rating > 0);
    const offensive = [...naughty[language], ...rated.map(([word]) => word)].map((word) => ` ${word.toUpperCase()} `);
    const isOffensive = (answer) => offensive.some((word) => ` ${answer.replace(/\P{L}+/gu, ' ')} `.includes(word));
    expect([...phrases, ...words].filter(isOffensive)).toEqual([]);
    expect(isOffensive(`A${offensive[0]}B`)).toBe(true);
  });

  it.each(MODES)('have at least ten puzzles that can be won in %s', (mode) => {
    const { unwinnable, defaults } = modes[mode];
    const canBeWon = (answer) => !unwinnable?.(distinctLetters(answer, ALPHABETS[language]).size, defaults);
    expect(answersOf(usualPack(mode, language)).filter(canBeWon).length).toBeGreaterThanOrEqual(10);
  });
});
