// Opens one seat of a locked game to one device.

import type { VNode } from 'preact';
import { editionOf } from '../../../domain/model/editions.ts';
import { t } from '../../../languages/t.ts';
import { subjectAt } from '../../words/wording.ts';
import type { PlayerProps } from './player-forms.tsx';
import type { RulingProps } from './use-rulings.tsx';
import { beforeOpening } from './warnings.ts';

function open({ handle, game, ruler, player }: PlayerProps): void {
  const { seat, ticket } = player;
  ruler.warn(beforeOpening(game, player), () => ruler.run(() => handle.unlock(seat, { ticket })));
}

export function LetBack(props: PlayerProps): VNode {
  const { handle, game, ruler, player } = props;
  const { name, many } = subjectAt(game, player.seat);
  const isOpen = game.unlockedSeat === player.seat;
  return (
    <button type="button" onClick={() => (isOpen ? ruler.run(() => handle.lock()) : open(props))}>
      {isOpen
        ? t("{many, select, true {Lock {name}' seat} other {Lock {name}'s seat}}", { name, many })
        : t('Let {name} back in', { name })}
    </button>
  );
}

/** Opening the seat of a player who was removed lets that name join again. */
export function LetBackRemoved(props: RulingProps): VNode {
  const { game } = props;
  const removed = game.players.filter(
    ({ seat, removed }) => removed && editionOf(game).barsRemovedNames && game.unlockedSeat !== seat,
  );
  return (
    <>
      {removed.map((player) => (
        <button key={player.seat} type="button" onClick={() => open({ ...props, player })}>
          {t('Let back whoever was removed from seat {seat}', { seat: player.seat + 1 })}
        </button>
      ))}
    </>
  );
}
