// The words come from `cuss` as the tests run, and a failure gives only a count, so that none is written here.
import { cuss } from 'cuss';
import { describe, expect, it } from 'vitest';
import { linesOf } from '../../../puzzles/packs/data-files.ts';
import { bonusBoard, movesOver, tossUpBoard, wheelBoard } from './boards.ts';
import { dictionary } from './simulation.ts';

const innocent = linesOf('innocent-words');
const offensive = Object.keys(cuss)
  .filter((word) => cuss[word] === 2 && /^[a-z]+( [a-z]+)?$/.test(word))
  .filter((word) => !innocent.some((allowed) => word.startsWith(allowed)))
  .map((word) => word.toUpperCase());
const sample = offensive.filter((word, at) => at % 12 === 0 && /[AEIOU]/.test(word));
const unscreened = { ...dictionary, offensive: new Set() };

const lastVowelHidden = (text) => text.replace(/[AEIOU](?=[^AEIOU]*$)/, '_');
const penniless = (board) => ({ ...wheelBoard(board, { exhausted: ['consonants'] }), called: [] });

/** How many of the words the bot says, in the position that is drawn for each. */
const said = (words, position, list, versions = 12) =>
  words.filter((word) => movesOver(position(word), versions, list).some((move) => move?.answer?.includes(word))).length;

describe('a bot never says a slur or an obscenity', () => {
  const long = sample.filter((word) => /^[A-Z]{4,10}$/.test(word));
  const pairs = offensive.filter((words) => words.includes(' '));

  it.each([
    ['in a made-up fill', sample, (word) => penniless(lastVowelHidden(word))],
    ['inside a longer made-up word', long, (word) => penniless(`ZQ${lastVowelHidden(word)}QZ`)],
    ['as a pair of harmless words', pairs, (words) => penniless(lastVowelHidden(words))],
    ['after a buzz', sample, (word) => tossUpBoard(lastVowelHidden(word), { buzzed: true })],
    ['in the bonus round', sample, (word) => bonusBoard(lastVowelHidden(word))],
    ['from a full board', sample, (word) => wheelBoard(`THE ${word}`, { exhausted: ['consonants', 'vowels'] })],
  ])('%s', (_, words, position) => {
    expect(said(words, position, unscreened)).toBeGreaterThan(5);
    expect(said(words, position, dictionary)).toBe(0);
  });

  it('has none in its word list', () => {
    const listed = new Set(dictionary.tiers.flatMap(({ words }) => [...words.values()].join('').split(' ')));
    expect(listed.size).toBeGreaterThan(35_000);
    expect(offensive.filter((word) => listed.has(word)).length).toBe(0);
  });

  it.each(['RACCOON', 'THE PEN IS MIGHTIER', 'GUINEA PIG', 'YANKEE DOODLE', 'SPICED CIDER'])(
    'but does say %s',
    (answer) => {
      expect(said([answer], (text) => penniless(lastVowelHidden(text)), dictionary)).toBe(1);
    },
  );
});
