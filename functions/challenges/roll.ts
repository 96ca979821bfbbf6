// Those who have joined a challenge or a series. Both claim names and places in the same way.
import { challengeEditionOf } from '../../domain/challenge/editions.ts';
import type { LoadedChallenge } from '../adapters/dynamodb/challenge-log.ts';
import type { Owner } from '../adapters/dynamodb/item.ts';
import { ALLOWANCES } from '../api/limits.ts';

export interface People extends Owner {
  /** The kind of row that each of them is. */
  readonly people: 'roster' | 'members';
}

export interface Roll extends People {
  /** Those whose names are free again. */
  readonly freed: readonly string[];
  readonly maxEntrants: number;
  readonly perAddress: number;
}

export function rollOf({ id, expires, state }: LoadedChallenge): Roll {
  const { terms, removed, maxEntrants, about } = state;
  const freed = challengeEditionOf(terms).removesWholly ? removed : [];
  return { id, expires, people: 'roster', freed, maxEntrants, perAddress: about.perAddress ?? ALLOWANCES.entries.most };
}
