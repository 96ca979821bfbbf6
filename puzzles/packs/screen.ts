import { cuss } from 'cuss';
import { wordDigest } from '../../domain/bots/digest.ts';
import { linesOf } from './data-files.ts';

/**
 * Digests of the slurs and obscenities: each word or pair that `cuss` rates as maybe or likely profane, with its
 * inflections, less those in `innocent-words.txt`, and then those that `cuss` lacks.
 */
export function offensiveDigests(): Set<string> {
  const innocent = new Set(linesOf('innocent-words').flatMap(inflections));
  const rated = Object.entries(cuss)
    .flatMap(([word, rating]) => (rating > 0 && /^[a-z]+( [a-z]+)?$/.test(word) ? inflections(word) : []))
    .filter((word) => !innocent.has(word));
  return new Set([...rated.map(wordDigest), ...linesOf('offensive-digests')]);
}

/** The words that are neither offensive nor, as those in `unfit-words.txt` are, out of place in a classroom. */
export function fitForClassroom(words: readonly string[]): string[] {
  const offensive = offensiveDigests();
  const unfit = new Set(linesOf('unfit-words').flatMap(inflections));
  return words.filter((word) => !unfit.has(word) && !offensive.has(wordDigest(word)));
}

/** The word with its regular endings. A form that English does not have does no harm here. */
function inflections(word: string): string[] {
  const stem = word.replace(/e$/, '');
  const verbStem = /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(word) ? word + word.slice(-1) : stem;
  const plural = /(s|x|z|ch|sh)$/.test(word) ? `${word}es` : word.replace(/([^aeiou])y$/, '$1ie').concat('s');
  return [word, plural, `${verbStem}ed`, `${verbStem}ing`];
}
