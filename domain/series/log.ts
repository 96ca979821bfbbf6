// A series' facts, folded into a state that does not grow with the number of its challenges.
import { type Head, hashed, positionAfter } from '../model/chain.ts';
import type { Added, SeriesEvent, SeriesFact, SeriesTerms } from './schema.ts';

export interface SeriesState extends Head {
  readonly terms: SeriesTerms;
  readonly createdAt: string;
  /** The last challenge's number. */
  readonly challenges: number;
  /** Those that have been set and not yet counted. */
  readonly pending: readonly Added[];
  /** The numbers of the challenges that break no streak. */
  readonly passedOver: readonly number[];
  /** The last date of the schedule that has had its challenge. */
  readonly lastDate: string | null;
  /** How many puzzles have been put in the bank, and taken from it. */
  readonly banked: number;
  readonly taken: number;
  readonly removed: readonly string[];
  readonly isEnded: boolean;
  /** The version that last erased every name, or 0. */
  readonly erasedAt: number;
  /** The version that last changed the totals, or 0. */
  readonly totalsAt: number;
  /** How many renames, links and additions to the bank there have been. */
  readonly rulings: number;
}

/** Pass only an id with the first fact. */
export function nextSeriesFact(after: SeriesState | string, event: SeriesEvent, receivedAt: number): SeriesFact {
  const [seriesId, head] = typeof after === 'string' ? [after, null] : [after.id, after];
  return hashed({ seriesId, ...positionAfter(head, receivedAt), event });
}

/** Pass null with the first fact. */
export function applySeriesFact(
  state: SeriesState | null,
  { seriesId, version, hash, at, event }: SeriesFact,
): SeriesState {
  if (state !== null) return evolve({ ...state, version, hash, at }, event);
  if (event.type !== 'SeriesSet') throw new Error("A series' log begins with SeriesSet.");
  const { type: _, puzzles, ...terms } = event;
  return {
    id: seriesId,
    version,
    hash,
    at,
    terms,
    createdAt: at,
    challenges: 0,
    pending: [],
    passedOver: [],
    lastDate: null,
    banked: puzzles,
    taken: 0,
    removed: [],
    isEnded: false,
    erasedAt: 0,
    totalsAt: 0,
    rulings: 0,
  };
}

function evolve(state: SeriesState, event: SeriesEvent): SeriesState {
  switch (event.type) {
    case 'SeriesSet':
      throw new Error('A series is set only once.');
    case 'PuzzlesAdded':
      return { ...state, banked: state.banked + event.puzzles, rulings: state.rulings + 1 };
    case 'ChallengeAdded':
      return {
        ...state,
        challenges: Math.max(state.challenges, event.number),
        pending: [...state.pending, event],
        ...(event.date && { lastDate: event.date, taken: state.taken + puzzlesEach(state.terms) }),
      };
    case 'ChallengeCounted':
      return {
        ...state,
        pending: state.pending.filter(({ challengeId }) => challengeId !== event.challengeId),
        passedOver: event.passedOver ? [...state.passedOver, event.number] : state.passedOver,
        totalsAt: state.version,
      };
    case 'MemberRemoved':
      return { ...state, removed: [...state.removed, event.memberId], totalsAt: state.version };
    case 'MemberRenamed':
    case 'LinkGiven':
      return { ...state, rulings: state.rulings + 1 };
    case 'SeriesEnded':
      return { ...state, isEnded: true };
    case 'NamesErased':
      return { ...state, erasedAt: state.version, rulings: state.rulings + 1 };
  }
}

/** How many puzzles each challenge of a schedule takes from the bank. */
export function puzzlesEach({ defaults }: Pick<SeriesTerms, 'defaults'>): number {
  return defaults.rules?.rounds ?? 1;
}

export function puzzlesLeft({ banked, taken }: SeriesState): number {
  return banked - taken;
}

export function isPending({ pending }: SeriesState, id: string): boolean {
  return pending.some(({ challengeId }) => challengeId === id);
}

/** What a series' seal signs: its log, as far as this fact. */
export function seriesClaim({ id, version, hash }: SeriesState): object {
  return { seriesId: id, version, hash };
}
