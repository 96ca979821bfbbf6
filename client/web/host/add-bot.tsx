import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { seated } from '../../../domain/model/state.ts';
import { modes } from '../../../domain/modes/modes.ts';
import type { BotLevel, Game, GameHandle } from '../../sdk/index.ts';
import { Select } from '../parts/forms.tsx';
import type { Task } from '../parts/use-task.ts';

export const BOT_OPTIONS = [
  ['easy', 'Easy'],
  ['normal', 'Normal'],
  ['expert', 'Expert'],
] as const;

export interface RulingProps {
  readonly handle: GameHandle;
  readonly game: Game;
  readonly task: Task;
}

/** A bot takes any free seat in the lobby, and later one that somebody left. */
export function AddBot({ handle, game, task }: RulingProps): VNode | null {
  const [level, setLevel] = useState<BotLevel>('normal');
  const seats = game.status === 'lobby' ? modes[game.mode].seats.max : game.players.length;
  if (game.rules.botSeconds === undefined || game.language !== 'en' || seated(game).length >= seats) return null;
  return (
    <div class="row">
      <Select<BotLevel> label="Bot level" value={level} options={BOT_OPTIONS} onChange={setLevel} />
      <button type="button" onClick={() => task.run(() => handle.addBot(level))}>
        Add a bot
      </button>
    </div>
  );
}
