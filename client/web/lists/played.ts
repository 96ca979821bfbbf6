// What has been played of a list. An account holds indexes, which an edit moves, so everything here goes by answers.
import { Refusal } from '../../../domain/refusal.ts';
import { writingIn } from '../../../domain/text/alphabets.ts';
import { boardForm } from '../../../domain/text/letters.ts';
import { writingOf } from '../../../domain/text/own-alphabet.ts';
import type { List } from '../../../functions/api/account-replies.ts';
import type { Plays } from '../kept/lists.ts';
import { type Content, contentOf, roomIn } from './content.ts';

export const MOST_PLAYS = 20_000;

/** Its answers as boards show them, which is how a game's log names them. */
function boardsOf({ puzzles, options }: Content): string[] {
  const writing = writingOf(options.alphabet ?? options.language);
  const { alphabet } = writing instanceof Refusal ? writingIn(options.language) : writing;
  return puzzles.map(({ answer }) => boardForm(answer, alphabet));
}

export function playedIn(list: List | null): string[] {
  if (list === null) return [];
  const boards = boardsOf(contentOf(list));
  return list.played.flatMap((at) => boards[at] ?? []);
}

/** All that has been played, as this browser sees it. */
export function allPlayed(stored: List | null, { answers, forgotten }: Plays): readonly string[] {
  return forgotten ? answers : [...playedIn(stored), ...answers];
}

/** The oldest give way, so that playing never makes a list too large. */
export function indexesOf(played: readonly string[], content: Content): number[] {
  const places = new Map(boardsOf(content).map((board, at) => [board, at]));
  const indexes = played.flatMap((answer) => places.get(answer) ?? []).slice(-MOST_PLAYS);
  let room = roomIn(content);
  const lastUnfit = indexes.findLastIndex((index) => {
    room -= `${index},`.length;
    return room < 0;
  });
  return indexes.slice(lastUnfit + 1);
}

/**
 * What is still to be sent, now that the account is seen to hold `theirs` in place of `stored`. An answer that both
 * sides have played since counts once, so a request that arrives twice adds nothing. `edited` has not been sent, and
 * may have puzzles that the account lacks.
 */
export function playsAfter(plays: Plays, stored: List | null, theirs: List | null, edited: Content | null): Plays {
  if (theirs === null) return { open: plays.open, answers: allPlayed(stored, plays) };
  const inTheirs = new Set(boardsOf(contentOf(theirs)));
  const inEdited = new Set(edited ? boardsOf(edited) : []);
  const mine = plays.answers.filter((answer) => inTheirs.has(answer) || inEdited.has(answer));
  const before = (plays.forgotten ?? playedIn(stored)).filter((answer) => inTheirs.has(answer));
  const now = playedIn(theirs);
  const { open } = plays;
  const shared = sharedStart(before, now);
  if (!plays.forgotten) {
    const wasStartedAfresh = shared < before.length;
    return { open, answers: without(mine, wasStartedAfresh ? now : now.slice(shared)) };
  }
  const merged = [...mine, ...without(now.slice(shared), mine)];
  const hasArrived = sharedStart(merged, now) === now.length;
  return hasArrived ? { open, answers: merged.slice(now.length) } : { open, answers: merged, forgotten: now };
}

function sharedStart(one: readonly string[], other: readonly string[]): number {
  const at = one.findIndex((answer, place) => answer !== other[place]);
  return at === -1 ? one.length : at;
}

/** Each of `taken` removes one of `answers`. */
function without(answers: readonly string[], taken: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const answer of taken) counts.set(answer, (counts.get(answer) ?? 0) + 1);
  return answers.filter((answer) => {
    const count = counts.get(answer) ?? 0;
    counts.set(answer, count - 1);
    return count <= 0;
  });
}
