// What a ruling would cost that its button does not say. Each is null when there is nothing to tell.

import { hasSpare } from '../../../domain/game/rulings.ts';
import type { Commit } from '../../../domain/model/commit.ts';
import { applyCommit } from '../../../domain/model/evolve.ts';
import type { GameState } from '../../../domain/model/state.ts';
import type { Game, PlayerView } from '../../../domain/model/view.ts';
import { t } from '../../../languages/t.ts';
import { money } from '../../words/money.ts';
import { nameAt } from '../../words/wording.ts';
import type { Warning } from '../parts/use-warning.tsx';

/** Only the log says how many puzzles a game has left. */
export function beforeSkipping(log: readonly Commit[]): Warning | null {
  const state = log.reduce<GameState | null>(applyCommit, null);
  if (state === null || hasSpare(state)) return null;
  return {
    title: t('There is no spare puzzle'),
    text: t('This round will not be played again, and nobody wins it. If it is the last round, the game ends.'),
    anyway: t('Skip anyway'),
  };
}

/** Money stays with a seat. `seats` are those that the ruling puts within a newcomer's reach. */
export function beforeHandingOver({ rules }: Game, seats: readonly PlayerView[], anyway: string): Warning | null {
  const held = seats.flatMap(({ seat, bank, winnings }) =>
    bank + winnings > 0
      ? t('Seat {seat} still holds {amount}.', { seat: seat + 1, amount: money(bank + winnings, rules) })
      : [],
  );
  if (held.length === 0) return null;
  return {
    title: t('The money goes with the seat'),
    text: `${held.join(' ')} ${t('Whoever sits there next gets it. [[the money in a seat]]')}`,
    anyway,
  };
}

export function beforeOpening(game: Game, player: PlayerView): Warning | null {
  const anyway = t('Open it anyway [[a seat]]');
  const handover = beforeHandingOver(game, player.vacant ? [player] : [], anyway);
  if (game.unlockedSeat === null) return handover;
  const first = t('{name} has not come back yet, and this locks their seat again.', {
    name: nameAt(game, game.unlockedSeat),
  });
  return { title: t('Only one seat can be open at a time'), text: `${first} ${handover?.text ?? ''}`, anyway };
}
