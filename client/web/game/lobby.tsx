import type { VNode } from 'preact';
import { seated } from '../../../domain/model/state.ts';
import { modes } from '../../../domain/modes/modes.ts';
import type { Game, GameHandle } from '../../sdk/index.ts';
import { counted, nameAt } from '../../words/wording.ts';
import { AddBot } from '../host/add-bot.tsx';
import { Failure } from '../parts/forms.tsx';
import { useTask } from '../parts/use-task.ts';
import { Emblem } from '../parts/wheel.tsx';
import { Invitation } from './invitation.tsx';
import { HowToPlay } from './menus.tsx';

export function Lobby({ handle, game }: { readonly handle: GameHandle; readonly game: Game }): VNode {
  const task = useTask();
  const players = seated(game);
  const inTeams = game.seating === 'teams';
  const missing = modes[game.mode].seats.min - players.length;
  return (
    <>
      {handle.seat === null ? (
        <Invitation game={game} />
      ) : (
        <div class="stack">
          <div class="sunrise">
            <Emblem />
          </div>
          <div class={`welcome seat-${handle.seat}`}>
            <p>You are in!</p>
            <h2>
              <bdi>{nameAt(game, handle.seat)}</bdi>
            </h2>
          </div>
        </div>
      )}
      <section class="stack guests">
        <h2>{counted(players.length, game.seating === 'teams' ? 'team' : 'player')}</h2>
        <ul class={players.length > 4 ? 'many' : ''}>
          {players.map(({ seat, name, joined, bot }) => (
            <li key={seat} class={`seat-${seat}${inTeams && !joined && !bot ? ' absent' : ''}`}>
              <bdi>{name}</bdi>
              {inTeams && !bot && <small>{joined ? ' has a phone' : ' no phone yet'}</small>}
            </li>
          ))}
        </ul>
        {game.locked && <p class="aside">The game is locked: nobody can join.</p>}
        <Failure text={task.failure} />
        {handle.role === 'host' ? (
          <>
            <button
              type="button"
              class="primary huge"
              disabled={missing > 0}
              onClick={() => task.run(() => handle.start())}
            >
              {missing > 0 ? `Waiting for ${counted(missing, 'player')}` : 'Start the game'}
            </button>
            <AddBot handle={handle} game={game} task={task} />
          </>
        ) : (
          <>
            <p class="aside">The host will start the game.</p>
            <HowToPlay game={game} />
          </>
        )}
      </section>
    </>
  );
}
