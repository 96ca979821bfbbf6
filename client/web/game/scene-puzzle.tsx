import type { VNode } from 'preact';
import { t } from '../../../languages/t.ts';
import { roundName } from '../../words/wording.ts';
import { Puzzle } from '../parts/puzzle.tsx';
import type { Scene } from './beats.ts';

/** The board, under whatever covers it. `wait` is the seconds until its round begins. */
export function ScenePuzzle({ scene, wait }: { readonly scene: Scene; readonly wait: number }): VNode | null {
  const { game, solved, shout } = scene;
  return (
    game.round && (
      <Puzzle key={game.round.puzzle} game={game} solved={solved} turning={scene.turning}>
        {wait > 0 && (
          <p class="curtain">
            {game.round.kind === 'word' ? t('Ready… [[before a countdown]]') : roundName(game.round)} <b>{wait}</b>
          </p>
        )}
        {game.status === 'paused' && (
          <p class="curtain">
            {game.paused === 'resting' ? t('Resting [[a game that nobody is playing]]') : t('Paused')}
          </p>
        )}
        {shout && (
          <p key={scene.news.id} class={shout.good ? 'shout' : 'shout bad'} aria-hidden="true">
            {shout.text}
          </p>
        )}
      </Puzzle>
    )
  );
}
