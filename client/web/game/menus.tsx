import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../languages/t.ts';
import type { Game, GameHandle } from '../../sdk/index.ts';
import { go, href, IS_EMBEDDED } from '../address.ts';
import { CopyHostKey } from '../host/host-key.tsx';
import { Rulings } from '../host/rulings.tsx';
import { forgetSeat, seriesAddressOf } from '../kept/games.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Check, Failure } from '../parts/forms.tsx';
import { useTask } from '../parts/use-task.ts';

interface Props {
  readonly handle: GameHandle;
  readonly game: Game;
}

interface Moving {
  /** Whether this screen moves for whoever has the turn. */
  readonly movesHere: boolean;
  readonly onMovesHere: (movesHere: boolean) => void;
}

export function HostMenu({ handle, game, movesHere, onMovesHere }: Props & Moving): VNode {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button type="button" class="quiet" onClick={() => setOpen(true)}>
        {t('Host [[button in the top bar, a noun: short]]')}
      </button>
      {isOpen && (
        <Dialog title={t("The host's rulings")} onClose={close}>
          <Rulings handle={handle} game={game} onRuled={close}>
            <Check label={t("Make the players' moves on this screen")} checked={movesHere} onChange={onMovesHere} />
            {!IS_EMBEDDED && (
              <p class="aside">{t("To look at the answer, use the host's window, away from the projector.")}</p>
            )}
            <div class="row">
              <a class="button" href={href('host', game.id)} target="_blank" rel="noopener">
                {t("Open the host's window")}
              </a>
              <CopyHostKey token={handle.token ?? ''} />
            </div>
          </Rulings>
        </Dialog>
      )}
    </>
  );
}

/** A team's seat is not one phone's to give up, so that phone only forgets its token. */
export function LeaveMenu({ handle, game, seat }: Props & { readonly seat: number }): VNode {
  const [isOpen, setOpen] = useState(false);
  const task = useTask();
  const inTeam = game.seating === 'teams';
  const leave = async (): Promise<void> => {
    if (!inTeam) await handle.leave();
    forgetSeat(game.id, seat);
    go(seriesAddressOf(game.id) ?? (IS_EMBEDDED ? href('join', game.id) : href('home')));
  };
  return (
    <>
      <button type="button" class="quiet" onClick={() => setOpen(true)}>
        {t('Leave [[button in the top bar: short]]')}
      </button>
      {isOpen && (
        <Dialog title={t('Leave this game?')} onClose={() => setOpen(false)}>
          <p>
            {seriesAddressOf(game.id)
              ? t('It is only practice, so nothing is lost.')
              : inTeam
                ? t('Your team keeps its seat and plays on.')
                : t('You give up your seat, and the others play on.')}
          </p>
          <Failure text={task.failure} />
          <button type="button" class="danger" onClick={() => task.run(leave)}>
            {t('Leave the game')}
          </button>
        </Dialog>
      )}
    </>
  );
}
