// From what somebody typed or scanned to the game that they mean, with the seats that this browser holds in it.

import type { GameHandle } from '../../sdk/index.ts';
import { href, redirect } from '../address.ts';
import { codeOf, withoutAccount } from '../backend.ts';
import { carryOver, keptGame, keptGames } from '../kept/games.ts';

const MOST_GAMES_BACK = 20;

/** The one code box takes a challenge's or a series' code too. Null when it has led there. */
export async function findGame(code: string): Promise<GameHandle | null> {
  try {
    return await newestGame(code);
  } catch (error) {
    if (codeOf(error) !== 'not-found') throw error;
    for (const kind of ['challenge', 'series'] as const) {
      const found = await withoutAccount()
        [kind](code)
        .catch((next) => (codeOf(next) === 'not-found' ? null : Promise.reject(next)));
      if (found === null) continue;
      redirect(href(kind, found.id));
      return null;
    }
    throw error;
  }
}

/** A code that was read out an hour ago still leads to the game that the room is playing now. */
async function newestGame(code: string): Promise<GameHandle> {
  let handle = await withoutAccount().open(code);
  if (keptGame(handle.id).seats.length === 0) await inheritSeats(handle.id);
  while (handle.game.rematch !== null) {
    carryOver(handle.id, handle.game.rematch);
    handle = await handle.followRematch();
  }
  return handle;
}

/** A rematch has a code of its own, and takes the tokens that this browser holds for the games before it. */
async function inheritSeats(id: string): Promise<void> {
  const seatedIn = new Set(keptGames().flatMap((game) => (game.seats.length > 0 ? game.id : [])));
  for (let [from, steps] = [id, 0]; seatedIn.size > 0 && steps < MOST_GAMES_BACK; steps++) {
    const [first] = await withoutAccount()
      .history(from)
      .catch(() => []);
    if (first?.command.type !== 'create' || first.command.previous === undefined) return;
    from = first.command.previous;
    if (seatedIn.has(from)) return carryOver(from, id);
  }
}
