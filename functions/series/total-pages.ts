// How a period's totals are laid out in rows.
import type { Ranked } from '../../domain/series/totals.ts';
import { numberKey } from '../adapters/dynamodb/item.ts';
import type { PackedTotals } from '../adapters/dynamodb/rows.ts';

export const ROWS_A_PAGE = 100;

function packed({ memberId, rank, played, solved, winnings, misses, seconds }: Ranked): PackedTotals {
  return [memberId, rank, played, solved, winnings, misses, seconds];
}

export function unpacked([memberId, rank, played, solved, winnings, misses, seconds]: PackedTotals): Ranked {
  return { rank, memberId, played, solved, winnings, misses, seconds };
}

export function prefixOf(period: string, asOf: number): string {
  return `${period}/${numberKey(asOf)}/`;
}

/** Each page under its key: pages by rank, and pages by member under each one's last id. */
export function pagesOf(period: string, asOf: number, ranked: readonly Ranked[]): Map<string, PackedTotals[]> {
  const split = (all: readonly Ranked[]): PackedTotals[][] =>
    Array.from({ length: Math.ceil(all.length / ROWS_A_PAGE) }, (_, at) =>
      all.slice(at * ROWS_A_PAGE, (at + 1) * ROWS_A_PAGE).map(packed),
    );
  const prefix = prefixOf(period, asOf);
  const byMember = ranked.toSorted((one, other) => (one.memberId < other.memberId ? -1 : 1));
  return new Map([
    ...split(ranked).map((page, at) => [`${prefix}rank/${numberKey(at)}`, page] as const),
    ...split(byMember).map((page) => [`${prefix}member/${page.at(-1)?.[0]}`, page] as const),
  ]);
}
