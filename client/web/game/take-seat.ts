import { seated } from '../../../domain/model/state.ts';
import type { Game, PlayerView } from '../../../domain/model/view.ts';
import { sameName } from '../../../domain/text/plain.ts';
import { t } from '../../../languages/t.ts';
import type { Joiner } from '../../sdk/handle.ts';
import type { GameHandle } from '../../sdk/index.ts';
import { nameAt } from '../../words/wording.ts';
import { go, href } from '../address.ts';
import { codeOf, withoutAccount } from '../backend.ts';
import { keepProgress, keepSeat } from '../kept/games.ts';
import { keep } from '../kept/store.ts';

/** Each try that fails has lost to another commit, and a full table joining at once makes only eight. */
const MOST_TRIES = 16;

export async function takeSeat(id: string, who: Joiner): Promise<void> {
  const handle = await withoutAccount().join(id, who);
  const { seat, token } = handle;
  if (seat === null || token === undefined) throw new Error(t('The server gave no seat.'));
  if (who.name !== undefined) keep('name', who.name);
  keepSeat(id, { seat, token, name: nameAt(handle.game, seat) });
  keepProgress(handle);
  go(href('play', id, seat));
}

/**
 * Joins, unless the name would take over the seat of a player other than `claimed`: that player is then returned.
 * The join is for the very version that was looked at, so a start or an unlock cannot slip in between.
 */
export async function joinByName(watched: GameHandle, name: string, claimed?: PlayerView): Promise<PlayerView | null> {
  for (let tries = 1; ; tries++) {
    const game = await watched.refresh();
    const namesake = takenOverBy(name, game);
    if (namesake && (namesake.seat !== claimed?.seat || namesake.ticket !== claimed.ticket)) return namesake;
    try {
      await takeSeat(game.id, { name, expectedVersion: game.version });
      return null;
    } catch (error) {
      if (codeOf(error) !== 'stale-version' || tries === MOST_TRIES) throw error;
    }
  }
}

function takenOverBy(name: string, game: Game): PlayerView | undefined {
  const areAllOpen = game.status !== 'lobby' && !game.locked;
  return seated(game).find(
    (player) => !player.bot && sameName(player.name, name) && (areAllOpen || player.seat === game.unlockedSeat),
  );
}
