// A challenge's own few facts, chained as a game's commits are, and folded into its state.
import type { ChallengeSeen, PuzzleTimes } from '../game/seen.ts';
import { type Head, hashed, positionAfter } from '../model/chain.ts';
import type { Challenge, ChallengeEvent, Fact, Live, Terms } from './schema.ts';

export interface ChallengeState extends Head {
  /** As they were set, and the hash of the fact that set them. */
  readonly terms: Terms;
  readonly termsHash: string;
  readonly closesAt: string;
  readonly stage: 'set' | 'closing' | 'closed';
  readonly maxEntrants: number;
  /** In the order of their removal. */
  readonly removed: readonly string[];
  /** How many of those were removed before closing began. */
  readonly removedEarly: number;
  /** How many rulings there have been, closing and removals aside. */
  readonly rulings: number;
  /** Those that a live challenge's host has opened. Here one is over only once its end is stored. */
  readonly puzzles?: readonly PuzzleTimes[];
  /** The newest of them. */
  readonly shown?: Pick<Live, 'category' | 'clue' | 'board' | 'answer'>;
  /** What the seal says of the entries once it is closed, and the fact that closed it. */
  readonly sealed: {
    readonly entries: number;
    readonly digest: string;
    readonly version: number;
    readonly at: string;
  } | null;
}

/** Pass only an id with the first fact. */
export function nextFact(after: ChallengeState | string, event: ChallengeEvent, receivedAt: number): Fact {
  const [challengeId, head] = typeof after === 'string' ? [after, null] : [after.id, after];
  return hashed({ challengeId, ...positionAfter(head, receivedAt), event });
}

/** Pass null with the first fact. */
export function applyFact(
  state: ChallengeState | null,
  { challengeId, version, hash, at, event }: Fact,
): ChallengeState {
  if (state !== null) return evolve({ ...state, version, hash, at }, event);
  if (event.type !== 'ChallengeSet') throw new Error("A challenge's log begins with ChallengeSet.");
  const { type: _, ...terms } = event;
  return {
    id: challengeId,
    version,
    hash,
    at,
    terms,
    termsHash: hash,
    closesAt: terms.closesAt,
    stage: 'set',
    maxEntrants: terms.maxEntrants,
    removed: [],
    removedEarly: 0,
    rulings: 0,
    sealed: null,
  };
}

function evolve(state: ChallengeState, event: ChallengeEvent): ChallengeState {
  switch (event.type) {
    case 'ChallengeSet':
      throw new Error('A challenge is set only once.');
    case 'ClosingMoved':
      return { ...state, closesAt: event.closesAt, rulings: state.rulings + 1 };
    case 'LimitChanged':
      return { ...state, maxEntrants: event.maxEntrants, rulings: state.rulings + 1 };
    case 'EntrantRemoved':
    case 'EntrantsRemoved': {
      const removed = [...state.removed, ...removedBy(event)];
      return { ...state, removed, removedEarly: state.stage === 'set' ? removed.length : state.removedEarly };
    }
    case 'PuzzleOpened': {
      const { category, clue, board, startsAt, endsAt } = event;
      const puzzles = [...(state.puzzles ?? []), { startsAt, endsAt, isOver: false }];
      return { ...state, puzzles, shown: { category, clue, board, answer: null } };
    }
    case 'PuzzleEnded': {
      const { number, endsAt, answer } = event;
      const puzzles = state.puzzles?.map((own, at) => (at === number - 1 ? { ...own, endsAt, isOver: true } : own));
      return { ...state, puzzles, shown: state.shown && { ...state.shown, answer } };
    }
    case 'ClosingBegan':
      return { ...state, stage: 'closing', closesAt: event.closesAt };
    case 'ChallengeClosed': {
      const { version, at } = state;
      return { ...state, stage: 'closed', sealed: { entries: event.entries, digest: event.digest, version, at } };
    }
    case 'EntrantRenamed':
    case 'LinkGiven':
      return { ...state, rulings: state.rulings + 1 };
  }
}

export function removedBy(event: ChallengeEvent): readonly string[] {
  if (event.type === 'EntrantsRemoved') return event.entrantIds;
  return event.type === 'EntrantRemoved' ? [event.entrantId] : [];
}

/** How a challenge stands for one of its entries, at a time in epoch milliseconds. */
export function seenBy(state: ChallengeState, entrantId: string, now: number): ChallengeSeen {
  const { version, removed } = state;
  const seen = { version, ...(state.puzzles && { puzzles: puzzleTimes(state, now) }) };
  if (removed.includes(entrantId)) return { ...seen, end: 'entrant-removed' };
  return { ...seen, end: ['closing', 'closed'].includes(statusAt(state, now)) ? 'challenge-closed' : null };
}

/** A puzzle is over once its time has run out, whether or not that is stored. One that the close cuts short never is. */
export function puzzleTimes({ puzzles = [], closesAt }: ChallengeState, now: number): PuzzleTimes[] {
  const reached = Math.min(now, Date.parse(closesAt));
  return puzzles.map((own, at) => ({
    ...own,
    isOver: own.isOver || at < puzzles.length - 1 || reached > Date.parse(own.endsAt),
  }));
}

/** A challenge is closing from its closing time, whether or not anything has recorded that yet. */
export function statusAt({ stage, closesAt, terms }: ChallengeState, now: number): Challenge['status'] {
  if (stage !== 'set') return stage;
  if (now >= Date.parse(closesAt)) return 'closing';
  return now < Date.parse(terms.opensAt) ? 'upcoming' : 'open';
}
