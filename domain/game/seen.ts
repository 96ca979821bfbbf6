import type { EntryEnd } from '../model/names.ts';

/** One puzzle of a live challenge. `endsAt` moves sooner if the host ends it early. */
export interface PuzzleTimes {
  readonly startsAt: string;
  readonly endsAt: string;
  readonly isOver: boolean;
}

/** An entry's challenge, as the server read it for one command. */
export interface ChallengeSeen {
  readonly version: number;
  /** Why the entry may not go on, if it may not. */
  readonly end: EntryEnd | null;
  /** Those that a live challenge's host has opened, in order. An entry's own log tells only of those that it played. */
  readonly puzzles?: readonly (PuzzleTimes | undefined)[] | undefined;
}
