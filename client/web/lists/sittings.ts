// The first release kept what had been played with each game of a sitting, and not with its list.
import { answersIn } from '../../words/pick-puzzles.ts';
import { withoutAccount } from '../backend.ts';
import { keepGame, keptGame, keptGames } from '../kept/games.ts';
import { keepPlays, playsOf } from '../kept/lists.ts';

/** Adds what the list's record lacks of a game's sitting, as played before all that the record has. */
export async function adoptSitting(gameId: string): Promise<void> {
  const { dealing } = keptGame(gameId);
  if (!dealing?.played) return;
  const sitting = new Set([...dealing.played, ...answersIn(await withoutAccount().history(gameId))]);
  const plays = playsOf(dealing.listId);
  for (const answer of plays.answers) sitting.delete(answer);
  keepPlays(dealing.listId, { ...plays, answers: [...sitting, ...plays.answers] });
}

/** For a list that is leaving this browser. Its newest sitting becomes its record, if it has none. */
export function gatherSitting(listId: string): void {
  const newest = keptGames().find(({ dealing }) => dealing?.listId === listId && dealing.played);
  const { answers, open } = playsOf(listId);
  if (newest?.dealing?.played && answers.length === 0)
    keepPlays(listId, { answers: newest.dealing.played, open: { ...open, [newest.id]: 0 } });
  forgetSittings(listId);
}

export function forgetSittings(listId: string): void {
  for (const { id, dealing } of keptGames())
    if (dealing?.listId === listId && dealing.played) keepGame(id, { dealing: { ...dealing, played: undefined } });
}
