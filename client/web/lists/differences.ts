// How two versions of a list differ.

import type { Puzzle } from '../../../domain/text/puzzle.ts';
import { languageName } from '../../../languages/formats.ts';
import { t } from '../../../languages/t.ts';
import { type Content, cellsOf } from './content.ts';

/** One thing that differs, and what each version has for it. */
export interface Difference {
  readonly what: string;
  readonly mine: string;
  readonly theirs: string;
}

const NAMED = 8;
const CELL_NAMES = {
  category: (answer: string) => t('Category of {answer}', { answer }),
  clue: (answer: string) => t('Clue for {answer}', { answer }),
  also: (answer: string) => t('Also right for {answer}', { answer }),
};

/** In words for the list's owner. Puzzles are paired by their answers. */
export function differences(mine: Content, theirs: Content): Difference[] {
  const compare = (what: string, wordsFor: (one: Content, other: Content) => string): Difference[] => {
    const difference = { what, mine: wordsFor(mine, theirs), theirs: wordsFor(theirs, mine) };
    return difference.mine === difference.theirs ? [] : [difference];
  };
  const [myOrder, theirOrder] = [answersIn(mine, theirs, true), answersIn(theirs, mine, true)];
  const parting = myOrder.findIndex((answer, at) => answer !== theirOrder[at]);
  const found = [
    ...compare(t('Name [[of a list]]'), ({ name }) => name),
    ...compare(t('Language'), languageOf),
    ...compare(t('Extra puzzles'), (one, other) => some(answersIn(one, other, false))),
    ...cellDifferences(mine, theirs),
    ...compare(t('Order [[of the puzzles in a list]]'), (one) =>
      parting === -1
        ? ''
        : t('{answer} comes earlier', { answer: (one === mine ? myOrder : theirOrder)[parting] ?? '' }),
    ),
    ...compare(t('Extra rows left out'), (one, other) => some(leftOutOnlyIn(one, other))),
  ];
  return found.length > 0
    ? found
    : compare(t('Puzzles'), ({ puzzles }) =>
        t('{count, plural, one {# puzzle} other {# puzzles}}', { count: puzzles.length }),
      );
}

export function languageOf({ options: { language, alphabet } }: Pick<Content, 'options'>): string {
  return alphabet
    ? t('The letters {letters}, with the vowels {vowels}', { letters: alphabet.letters, vowels: alphabet.vowels })
    : languageName(language);
}

function cellDifferences(mine: Content, theirs: Content): Difference[] {
  const others = new Map(theirs.puzzles.map((puzzle) => [puzzle.answer, puzzle]));
  return mine.puzzles.flatMap((puzzle) => {
    const other = others.get(puzzle.answer) ?? puzzle;
    return (['category', 'clue', 'also'] as const).flatMap((cell) => {
      const wordsFor = (each: Puzzle): string => [each[cell] ?? []].flat().join('; ') || t('None [[no items]]');
      const what = CELL_NAMES[cell](puzzle.answer);
      return wordsFor(puzzle) === wordsFor(other) ? [] : { what, mine: wordsFor(puzzle), theirs: wordsFor(other) };
    });
  });
}

function answersIn(one: Content, other: Content, areShared: boolean): string[] {
  const others = new Set(other.puzzles.map(({ answer }) => answer));
  return [...new Set(one.puzzles.map(({ answer }) => answer))].filter((answer) => others.has(answer) === areShared);
}

function leftOutOnlyIn(one: Content, other: Content): string[] {
  const others = new Set(other.leftOut.map(({ puzzle }) => keyOf(puzzle)));
  return one.leftOut.flatMap(({ puzzle }) => {
    const { answer, category, clue } = puzzle;
    return others.has(keyOf(puzzle)) ? [] : [answer, category, clue].filter(Boolean).join(' · ').slice(0, 60);
  });
}

function some(texts: readonly string[]): string {
  const [names, count] = [texts.slice(0, NAMED).join(', '), texts.length - NAMED];
  return count > 0 ? t('{names} and {count, number} more', { names, count }) : names || t('None [[no items]]');
}

function keyOf(puzzle: Puzzle): string {
  return JSON.stringify(cellsOf(puzzle));
}

/** Whether a list has every change that one edit made, whatever else it has. */
export function hasChanges(list: Content, { from, to }: { from: Content | null; to: Content }): boolean {
  const [before, after, now] = [from ? factsOf(from) : new Set<string>(), factsOf(to), factsOf(list)];
  const orderIn = (facts: Set<string>, ...others: Set<string>[]): string =>
    [...facts].filter((fact) => others.every((other) => other.has(fact))).join();
  const wasReordered = orderIn(before, after) !== orderIn(after, before);
  return (
    [...after].every((fact) => before.has(fact) || now.has(fact)) &&
    [...before].every((fact) => after.has(fact) || !now.has(fact)) &&
    (!wasReordered || orderIn(after, now) === orderIn(now, after))
  );
}

function factsOf(content: Content): Set<string> {
  return new Set([
    `name ${content.name}`,
    `language ${languageOf(content)}`,
    ...content.puzzles.map(keyOf),
    ...content.leftOut.map(({ puzzle }) => `left out ${keyOf(puzzle)}`),
  ]);
}
