// What a host has chosen for a challenge that is not yet set. It outlasts a reload and a visit to the list's editor.
import { useState } from 'preact/hooks';
import { CHALLENGE_DEFAULTS, type ChallengeMode } from '../../../domain/challenge/modes.ts';
import type { Challenge } from '../../../domain/challenge/schema.ts';
import { forget, keep, recall } from '../kept/store.ts';

/** Numbers and times are as their fields hold them. */
export interface Choices {
  readonly invited: boolean;
  readonly title: string;
  /** Null until the host changes it, so that the usual time moves on with the calendar. */
  readonly closes: string | null;
  readonly reveal: Challenge['reveal'];
  readonly mode: ChallengeMode;
  readonly rounds: string;
  readonly misses: string;
  readonly most: string;
  /** Null for whatever suits the rest. */
  readonly rankBy: Challenge['rankBy'] | null;
  readonly opens: string;
  readonly isShuffled: boolean;
  readonly leaderboard: boolean;
}

const KEY = 'new-challenge';

const USUAL_OPTIONS = {
  mode: CHALLENGE_DEFAULTS.mode,
  rounds: '',
  misses: '',
  most: String(CHALLENGE_DEFAULTS.maxEntrants),
  rankBy: null,
  opens: '',
  isShuffled: false,
  leaderboard: true,
} as const;

const USUAL: Choices = { invited: true, title: '', closes: null, reveal: 'at-close', ...USUAL_OPTIONS };

/** Whether anything under "More options" is not as usual. */
export function hasOptions(choices: Choices): boolean {
  const chosen = new Map(Object.entries(choices));
  return Object.entries(USUAL_OPTIONS).some(([option, usual]) => chosen.get(option) !== usual);
}

/** A class keeps its own under another `key`, so that they hold from week to week. */
export function useChoices(key = KEY, usual: Partial<Choices> = {}): [Choices, (changes: Partial<Choices>) => void] {
  // Released pages kept only some of them.
  const [choices, setChoices] = useState<Choices>(() => ({ ...USUAL, ...usual, ...recall<Partial<Choices>>(key) }));
  const change = (changes: Partial<Choices>): void =>
    setChoices((was) => {
      const next = { ...was, ...changes };
      keep(key, next);
      return next;
    });
  return [choices, change];
}

export function forgetChoices(): void {
  forget(KEY);
}

/** Keeps the options, and forgets what was for one challenge only. */
export function keepOnlyOptions(key: string, choices: Choices): void {
  keep(key, { ...choices, title: USUAL.title, closes: USUAL.closes, opens: USUAL.opens });
}
