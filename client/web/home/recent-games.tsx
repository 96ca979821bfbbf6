import type { VNode } from 'preact';
import { modes } from '../../../domain/modes/modes.ts';
import { href } from '../address.ts';
import { keptGames, placeIn } from '../kept/games.ts';

const SHOWN = 6;

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function RecentGames(): VNode {
  return (
    <section class="recent">
      <h2>Look back</h2>
      <ul>
        {keptGames()
          .filter(({ challengeId }) => !challengeId)
          .filter(({ ended, receipts }, at) => at < SHOWN || (!ended && receipts.length > 0))
          .map((game) => (
            <li key={game.id}>
              <a href={game.ended ? href('replay', game.id) : placeIn(game)}>
                {game.ended ? 'Replay' : 'Go back to'} {game.mode ? modes[game.mode].title : 'a game'}
                <small>{WHEN.format(game.since)}</small>
              </a>
            </li>
          ))}
        <li>
          <a href={href('replay')}>
            Check any game <small>from its link, its code or its file</small>
          </a>
        </li>
      </ul>
    </section>
  );
}
