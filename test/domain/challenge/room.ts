// A live challenge in memory, and its host's deeds.
import { decideNext, decideReveal, shownOf } from '../../../domain/challenge/live.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { challenge } from './given.ts';

/** A puzzle that is opened at second `s` is played from `s + 3` to `s + 63`. */
export function live(answers = ['CAT', 'DOG', 'EMU'], { mode = 'classic', rules, ...terms } = {}) {
  const clock = mode === 'time' ? { seconds: 60 } : {};
  return challenge(answers, { mode, rules: { ...clock, ...rules }, pace: 'host', roundSeconds: 60, ...terms });
}

const kept = (set, event) => (event === null || event instanceof Refusal ? event : set.record(event));

export const opens = (number) => (set) =>
  kept(
    set,
    decideNext(number, set.state, set.now, () => shownOf(set.puzzles[number - 1], set.state)),
  );

export const reveals = (number) => (set) =>
  kept(
    set,
    decideReveal(number, set.state, set.now, () => set.puzzles[number - 1]),
  );
