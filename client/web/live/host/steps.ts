// Where a live challenge stands, from the server's state and its clock alone, so that any screen can take over.
import type { Challenge, EntrantReport, Live } from '../../../../domain/challenge/schema.ts';

/** `ending` lasts from a puzzle's last second until the server has stored its end, and gives its answer. */
export type Step = 'lobby' | 'countdown' | 'playing' | 'ending' | 'answer' | 'closing' | 'podium';

export function stepOf({ status }: Pick<Challenge, 'status'>, live: Live, now: number): Step {
  if (status === 'closed') return 'podium';
  if (status === 'closing') return 'closing';
  if (live.phase === 'lobby') return 'lobby';
  if (live.answer !== null) return 'answer';
  if (live.phase === 'between' || now >= Date.parse(live.endsAt ?? '')) return 'ending';
  return now < Date.parse(live.startsAt ?? '') ? 'countdown' : 'playing';
}

/** How long a phone that was asleep or cut off has to take a puzzle, before the room stops waiting for it. */
export const ABSENT_AFTER_MS = 15_000;

/** Whether anybody has this puzzle on their phone, and is not done with it. `number` counts from 1. */
export function isAnybodyOn(number: number, entrants: readonly Pick<EntrantReport, 'inPlay'>[]): boolean {
  return entrants.some(({ inPlay }) => inPlay === number - 1);
}

/** Those who were known keep their places, so that no name moves from under the host's finger. */
export function inOrderOfArrival<Row extends Pick<EntrantReport, 'entrantId'>>(
  known: readonly Row[],
  present: readonly Row[],
): Row[] {
  const places = new Map(known.map(({ entrantId }, at) => [entrantId, at]));
  const placeOf = ({ entrantId }: Row): number => places.get(entrantId) ?? known.length;
  return present.toSorted((one, other) => placeOf(one) - placeOf(other));
}
