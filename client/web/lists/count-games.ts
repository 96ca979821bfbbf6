// Learns what has been played of a list from the logs of the games that this browser dealt from it.
import { answersIn } from '../../words/pick-puzzles.ts';
import { codeOf, withoutAccount } from '../backend.ts';
import { keptGame } from '../kept/games.ts';
import { keepPlays, playsOf } from '../kept/lists.ts';
import { MOST_PLAYS } from './played.ts';

/** How many unfinished games of a list are still asked after. */
const MOST_OPEN = 5;

export function hasOpenGames(listId: string): boolean {
  return Object.keys(playsOf(listId).open).length > 0;
}

export async function countGames(listId: string): Promise<void> {
  for (const gameId of Object.keys(playsOf(listId).open)) {
    const log = await withoutAccount()
      .history(gameId)
      .catch((error) => (codeOf(error) === 'not-found' ? null : Promise.reject(error)));
    const plays = playsOf(listId);
    const { [gameId]: known, ...others } = plays.open;
    if (known === undefined) continue;
    const shown = answersIn(log ?? [], keptGame(gameId).dealt);
    const isOver =
      log === null ||
      log.some(({ events }) => events.some(({ type }) => type === 'GameEnded')) ||
      Object.keys(others).length >= MOST_OPEN;
    keepPlays(listId, {
      ...plays,
      answers: [...plays.answers, ...shown.slice(known)].slice(-MOST_PLAYS),
      open: isOver ? others : { ...others, [gameId]: Math.max(known, shown.length) },
    });
  }
}
