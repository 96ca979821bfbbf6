import type { MemberResult } from '../../domain/series/schema.ts';
import type { Gradebook } from '../sdk/series.ts';
import { byName, CSV_HEADINGS } from './challenges.ts';
import { csvOf } from './csv.ts';
import { shownName } from './entries.ts';

/** The puzzles solved, out of all that were set, from 0 to 100. */
export function percentOf({ solved, rounds }: Pick<MemberResult, 'solved' | 'rounds'>): number {
  return Math.round((100 * solved) / rounds);
}

/** A row a member, with a percentage for each challenge. It is empty where they finished no round. */
export function gradebookCsv({ challenges, members }: Gradebook): string {
  return csvOf([
    [CSV_HEADINGS.ref, CSV_HEADINGS.name, ...challenges.map(({ number, title }) => `${number} ${title}`)],
    ...byName(members).map(({ ref, name, results }) => {
      const percents = new Map(results.map((result) => [result.number, percentOf(result)]));
      return [ref, shownName(name), ...challenges.map(({ number }) => percents.get(number))];
    }),
  ]);
}
