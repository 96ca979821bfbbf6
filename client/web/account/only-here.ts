// What this browser holds and no account does: kept by a released page, or by somebody who went on without one.
import { hostedOnlyHere } from '../kept/challenges.ts';
import { type ListLabel, listLabels } from '../kept/lists.ts';

export function listsToMove(): ListLabel[] {
  return listLabels().filter(({ where }) => where === 'browser');
}

export function hasThingsToMove(): boolean {
  return listsToMove().length + hostedOnlyHere().length > 0;
}
