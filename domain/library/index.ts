// `fairwheel/domain`: the reducer, for commits that come from outside and may be repeated, out of order or incomplete.
// What the manual shows of it is kept in later releases.

import { viewOf as viewOfFolded } from '../game/view.ts';
import { FORMAT, receiptOf } from '../model/chain.ts';
import type { Commit } from '../model/commit.ts';
import { applyCommit as applyNext, REDUCER_VERSION } from '../model/evolve.ts';
import { RULES_VERSION } from '../model/names.ts';
import type { GameState as Folded } from '../model/state.ts';
import type { Game } from '../model/view.ts';
import { endingVersion, resultOf as resultOfLog } from '../results/result.ts';
import type { Result } from '../results/schema.ts';

export type { EventOf, GameEvent } from '../model/events.ts';
export type { Commit, Game, Result };

/** A game as of one commit. It is plain JSON, so it can be stored. `viewOf` says what it holds. */
export interface GameState {
  readonly gameId: string;
  /** That of the newest commit that it has taken in. */
  readonly version: number;
  /** Not for programs to read: any release may change it. */
  readonly internal: { readonly reducer: number; readonly folded: Folded };
}

/**
 * `gap`: an earlier commit is missing. `conflict`: the commits are not all of one log. `newer`: a later release made
 * the game. `stale-state`: another release made the state.
 */
export type FoldErrorCode = 'gap' | 'conflict' | 'newer' | 'stale-state';

export class FoldError extends Error {
  override readonly name = 'FoldError';
  readonly code: FoldErrorCode;

  constructor(code: FoldErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** The state after one game's commits, which may be in any order and repeated. Throws if one before the newest is missing. */
export function fold(commits: Iterable<Commit>): GameState {
  const state = inOrder(commits).reduce<GameState | null>(applyCommit, null);
  if (state === null) throw new FoldError('gap', 'There are no commits to fold.');
  return state;
}

/** The state after the next commit. A game's first commit has no state before it. A repeated commit returns `state` itself. */
export function applyCommit(state: GameState | null | undefined, commit: Commit): GameState {
  const { gameId, version } = checked(commit);
  const before = state ? foldedIn(state) : null;
  if (before && before.id !== gameId)
    throw new FoldError('conflict', `The commits are of two games, ${before.id} and ${gameId}. Fold each by itself.`);
  const due = (before?.version ?? 0) + 1;
  if (version > due) throw new FoldError('gap', `Game ${gameId} needs its commit ${due} before commit ${version}.`);
  const hash = before?.hash ?? null;
  if ((version === due && commit.prev !== hash) || (version === due - 1 && commit.hash !== hash))
    throw new FoldError('conflict', `Game ${gameId} has two different commits with the version ${due - 1}.`);
  if (state && version < due) return state;
  return { gameId, version, internal: { reducer: REDUCER_VERSION, folded: applyNext(before, commit) } };
}

/** The game as `GET /games/{id}` gives it. */
export function viewOf(state: GameState): Game {
  return viewOfFolded(foldedIn(state));
}

/** What a game came to, or null if these commits do not reach its end. It takes what `fold` takes. */
export function resultOf(commits: Iterable<Commit>): Result | null {
  const given = inOrder(commits);
  const ending = endingVersion(foldedIn(fold(given)));
  const log = given.filter(({ version }, at) => version !== given[at - 1]?.version);
  const last = log.find(({ version }) => version === ending);
  return last ? resultOfLog(log, receiptOf(last)) : null;
}

function inOrder(commits: Iterable<Commit>): Commit[] {
  if (typeof commits?.[Symbol.iterator] !== 'function')
    throw new TypeError('Expected a list of commits, such as the "commits" of a page of history.');
  return Array.from(commits, checked).sort((one, other) => one.version - other.version);
}

function checked(commit: Commit): Commit {
  if (commit?.format > FORMAT) throw tooNew(commit);
  if (!Number.isInteger(commit?.version) || !Array.isArray(commit.events))
    throw new TypeError('Expected a commit, with its "version" and "events". A reply or a message has it in "commit".');
  const [first] = commit.events;
  if (first?.type === 'GameCreated' && first.rulesVersion > RULES_VERSION) throw tooNew(commit);
  return commit;
}

function tooNew({ gameId }: Commit): FoldError {
  return new FoldError('newer', `A newer release made game ${gameId}. Upgrade the "fairwheel" package to fold it.`);
}

function foldedIn(state: GameState): Folded {
  if (!state?.internal) throw new TypeError('Expected a state that fold or applyCommit returned.');
  if (state.internal.reducer !== REDUCER_VERSION)
    throw new FoldError('stale-state', `Another release made this state. Fold the commits of ${state.gameId} again.`);
  return state.internal.folded;
}
