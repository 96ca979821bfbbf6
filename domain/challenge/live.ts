// A live challenge: its host opens one puzzle at a time, for the whole room.
import type { SaltedPuzzle } from '../model/secrets.ts';
import { isoTime, secondsAfter } from '../model/time.ts';
import { type Refusal, refuse } from '../refusal.ts';
import { blankBoard } from '../text/board.ts';
import { type ChallengeState, puzzleTimes, statusAt } from './log.ts';
import { CHALLENGE_DEFAULTS } from './modes.ts';
import type { ChallengeEvent, Live } from './schema.ts';

const COUNTDOWN_SECONDS = 3;

type Decided = ChallengeEvent | null | Refusal;
type Shown = Pick<SaltedPuzzle, 'category' | 'clue'> & { readonly board: string };

export function shownOf({ category, clue, answer }: SaltedPuzzle, { terms }: ChallengeState): Shown {
  return { category, clue, board: blankBoard(answer, terms.alphabet) };
}

/** Null for a puzzle that has been opened already, so that a second press does nothing. `number` counts from 1. */
export function decideNext(number: number, state: ChallengeState, now: number, shown: () => Shown): Decided {
  const { roundSeconds = CHALLENGE_DEFAULTS.roundSeconds, rules } = state.terms;
  const { rounds = 1 } = rules;
  const opened = puzzleTimes(state, now);
  if (number <= opened.length) return null;
  const refusal = notRunning(state, now);
  if (refusal) return refusal;
  if (number > rounds) return refuse('no-such-puzzle', { field: 'number', rounds });
  if (number > opened.length + 1) return refuse('not-next-puzzle', { field: 'number', next: opened.length + 1 });
  if (opened.at(-1)?.isOver === false) return refuse('puzzle-still-open', { number: opened.length });
  const startsAt = secondsAfter(now, COUNTDOWN_SECONDS);
  const endsAt = secondsAfter(Date.parse(startsAt), roundSeconds);
  return { type: 'PuzzleOpened', number, ...shown(), startsAt, endsAt };
}

/** Null for a puzzle whose end is stored, or that another has followed. */
export function decideReveal(
  number: number,
  state: ChallengeState,
  now: number,
  puzzle: () => Pick<SaltedPuzzle, 'answer' | 'also' | 'salt'>,
): Decided {
  const { puzzles = [] } = state;
  const own = puzzles[number - 1];
  if (own?.isOver || number < puzzles.length) return null;
  const refusal = notRunning(state, now);
  if (refusal || !own) return refusal ?? refuse('puzzle-not-opened', { field: 'number', number });
  const { answer, also, salt } = puzzle();
  const endsAt = isoTime(Math.min(now, Date.parse(own.endsAt)));
  return { type: 'PuzzleEnded', number, endsAt, answer, ...(also && { also }), salt };
}

function notRunning(state: ChallengeState, now: number): Refusal | null {
  const { pace, opensAt } = state.terms;
  const status = statusAt(state, now);
  if (pace !== 'host') return refuse('not-live');
  if (status === 'upcoming') return refuse('challenge-upcoming', { opensAt });
  return status === 'open' ? null : refuse('challenge-over', { status });
}

const UNSHOWN = { category: null, clue: null, board: null, answer: null } as const;

/** Null unless the host sets the pace. */
export function liveOf(state: ChallengeState, finished: number, now: number): Live | null {
  if (state.terms.pace !== 'host') return null;
  const times = puzzleTimes(state, now);
  const last = times.at(-1);
  const isOn = last?.isOver === false && statusAt(state, now) === 'open';
  const { category, clue, board, answer } = state.shown ?? UNSHOWN;
  return {
    phase: last === undefined ? 'lobby' : isOn ? 'playing' : 'between',
    number: times.length,
    category,
    clue,
    board,
    startsAt: last?.startsAt ?? null,
    endsAt: last?.endsAt ?? null,
    finished,
    answer,
  };
}
