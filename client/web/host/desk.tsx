// Everything that a host can put right. Nothing here is secret, so it may be opened on the projector.

import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../../languages/t.ts';
import type { GameHandle } from '../../sdk/index.ts';
import { backend } from '../backend.ts';
import { Confirm } from '../parts/forms.tsx';
import { AddBot } from './add-bot.tsx';
import { LetBackRemoved } from './let-back.tsx';
import { PlayerRulings } from './player-rulings.tsx';
import { type RulingProps, type Unanswered, useRulings } from './use-rulings.tsx';
import { beforeHandingOver, beforeSkipping } from './warnings.ts';

export interface DeskProps extends Omit<RulingProps, 'ruler'> {
  readonly onRuled?: () => void;
  readonly children?: ComponentChildren;
}

/** A ruling's reply is still owed after the desk has been closed and opened again. */
const unansweredBy = new WeakMap<GameHandle, Unanswered>();

export function Desk({ handle, game, onRuled, children }: DeskProps): VNode {
  const unanswered = unansweredBy.get(handle) ?? new Map();
  unansweredBy.set(handle, unanswered);
  const ruler = useRulings(game, unanswered, onRuled);
  const props = { handle, game, ruler };
  const isOn = game.status !== 'lobby';
  return (
    <div class="stack rulings" aria-busy={ruler.busy}>
      {ruler.notices}
      <div class="pairs">
        {isOn && (
          <button type="button" onClick={() => ruler.run(() => (game.paused ? handle.resume() : handle.pause()))}>
            {game.paused ? t('Resume [[button: a paused game]]') : t('Pause [[button]]')}
          </button>
        )}
        {isOn && <Skip {...props} />}
        <Lock {...props} />
        <Confirm label={t('End the game')} onConfirm={() => ruler.run(() => handle.end())} />
      </div>
      <PlayerRulings {...props} />
      <LetBackRemoved {...props} />
      {isOn && <AddBot {...props} />}
      {children}
    </div>
  );
}

function Skip({ handle, game, ruler }: RulingProps): VNode {
  const label = t('Skip the puzzle');
  const skip = (): void => ruler.once(label, (idempotencyKey) => handle.skip({ seen: game, idempotencyKey }));
  const check = (): void =>
    ruler.prepare(
      () => backend().history(game.id),
      (log) => ruler.warn(beforeSkipping(log), skip),
    );
  return <Confirm label={label} about={game.round?.puzzle} onConfirm={check} />;
}

function Lock({ handle, game, ruler }: RulingProps): VNode {
  const empty = game.players.filter(({ vacant }) => vacant);
  const lock = (): void => ruler.run(() => handle.lock());
  const unlock = (): void =>
    ruler.warn(beforeHandingOver(game, empty, t('Unlock anyway')), () => ruler.run(() => handle.unlock()));
  return (
    <button type="button" onClick={game.locked ? unlock : lock}>
      {game.locked ? t('Unlock for joining') : t('Lock [[button: let nobody else join]]')}
    </button>
  );
}
