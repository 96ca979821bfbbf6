import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { seated } from '../../../domain/model/state.ts';
import { modes } from '../../../domain/modes/modes.ts';
import { t } from '../../../languages/t.ts';
import type { BotLevel } from '../../sdk/index.ts';
import { Select } from '../parts/forms.tsx';
import { BOT_OPTIONS } from './bot-options.ts';
import { type RulingProps, type Unanswered, useRulings } from './use-rulings.tsx';
import { beforeHandingOver } from './warnings.ts';

/** A bot takes any free seat in the lobby, and later the first that somebody left. */
export function AddBot({ handle, game, ruler }: RulingProps): VNode | null {
  const [level, setLevel] = useState<BotLevel>('normal');
  const seats = game.status === 'lobby' ? modes[game.mode].seats.max : game.players.length;
  if (game.rules.botSeconds === undefined || seated(game).length >= seats) return null;
  if (game.language !== 'en') return <p class="aside">{t('Bots play only in English, so none can join this game.')}</p>;
  const taken = game.players.filter(({ vacant }) => vacant).slice(0, 1);
  const add = (): void =>
    ruler.once(t('Add a bot'), (idempotencyKey) => handle.addBot(level, taken[0]?.seat, { idempotencyKey }));
  return (
    <div class="row" aria-busy={ruler.busy}>
      <Select<BotLevel> label={t('Bot level')} value={level} options={BOT_OPTIONS} onChange={setLevel} />
      <button
        type="button"
        onClick={() => ruler.warn(beforeHandingOver(game, taken, t('Add it anyway [[a bot]]')), add)}
      >
        {t('Add a bot')}
      </button>
    </div>
  );
}

export function LobbyBots({ handle, game }: Omit<RulingProps, 'ruler'>): VNode {
  const [unanswered] = useState<Unanswered>(new Map());
  const ruler = useRulings(game, unanswered);
  return (
    <>
      <AddBot handle={handle} game={game} ruler={ruler} />
      {ruler.notices}
    </>
  );
}
