import type { VNode } from 'preact';
import { modes } from '../../../domain/modes/modes.ts';
import { href } from '../address.ts';
import { keptChallenges } from '../kept/challenges.ts';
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

export function Challenges(): VNode {
  return (
    <section class="recent">
      <h2>Challenges</h2>
      <ul>
        <li>
          <a href={href('challenge')}>
            Set a challenge <small>homework or a contest, from one link</small>
          </a>
        </li>
        {keptChallenges().map(({ id, title, hostToken }) => (
          <li key={id}>
            <a href={hostToken ? href('challenge', id, 'host') : href('challenge', id)}>
              <bdi>{title}</bdi> <small>{hostToken ? 'you are its host' : 'you have entered'}</small>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
