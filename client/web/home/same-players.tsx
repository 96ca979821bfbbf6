import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { seated } from '../../../domain/model/state.ts';
import { modes } from '../../../domain/modes/modes.ts';
import { t } from '../../../languages/t.ts';
import type { Game, ModeName } from '../../sdk/index.ts';
import { MODE_TITLES } from '../../words/modes.ts';
import { codeOf, withoutAccount } from '../backend.ts';
import { explain } from '../explain.ts';
import { keptGame } from '../kept/games.ts';
import { Failure } from '../parts/forms.tsx';
import { useLoad } from '../parts/use-load.ts';

interface Props {
  readonly gameId: string;
  readonly mode: ModeName;
  readonly onPlay: () => void;
  readonly onRelease: () => void;
  /** The ways to play with other people. */
  readonly children: ComponentChildren;
}

/** While phones wait to follow, a way that would leave them behind is offered only after the host is told so. */
export function SamePlayers({ gameId, mode, onPlay, onRelease, children }: Props): VNode | null {
  const loaded = useLoad(() => waitingGame(gameId));
  const game = loaded.status === 'ready' ? loaded.value : undefined;
  useEffect(() => void (game === null && onRelease()), [game]);
  if (loaded.status === 'loading' || game === null) return null;
  return (
    <>
      {game && (game.rematch ? <Begun onPlay={onPlay} /> : <Seats game={game} mode={mode} onPlay={onPlay} />)}
      {loaded.status === 'failed' && (
        <div class="way">
          <Failure text={explain(loaded.error)} />
          <button type="button" onClick={loaded.retry}>
            {t('Look for the same players again')}
          </button>
        </div>
      )}
      {game?.seating === 'named' ? (
        children
      ) : (
        <div class="row">
          <p class="aside">{t('If you play with other people, these phones are left behind.')}</p>
          <button type="button" class="quiet" onClick={onRelease}>
            {t('Play with other people')}
          </button>
        </div>
      )}
    </>
  );
}

/** Null if its players have all left, or this browser has gone on with them to another, or the server no longer has it. */
async function waitingGame(id: string): Promise<Game | null> {
  const game = await withoutAccount()
    .game(id)
    .catch((error) => (codeOf(error) === 'not-found' ? null : Promise.reject(error)));
  if (game === null || seated(game).length === 0) return null;
  return game.rematch && keptGame(game.rematch).hostToken ? null : game;
}

function Begun({ onPlay }: Pick<Props, 'onPlay'>): VNode {
  return (
    <div class="way">
      <button type="button" class="primary" onClick={onPlay}>
        {t('Go to their game')}
      </button>
      <p class="aside">{t('The next game with the same players has begun.')}</p>
    </div>
  );
}

function Seats({ game, mode, onPlay }: Pick<Props, 'mode' | 'onPlay'> & { readonly game: Game }): VNode {
  const misfit = misfitOf(game, mode);
  return (
    <div class="way">
      <button type="button" class="primary" disabled={misfit !== null} onClick={onPlay}>
        {t('With the same players')}
      </button>
      <p>
        {seated(game).map(({ seat, name }, at) => (
          <span key={seat}>
            {at > 0 && ', '}
            <bdi>{name}</bdi>
          </span>
        ))}
      </p>
      <p class={misfit ? 'doubt' : 'aside'} role="status">
        {misfit ?? (game.seating !== 'named' && t('Their phones follow, and the game starts at once.'))}
      </p>
    </div>
  );
}

function misfitOf(game: Game, mode: ModeName): string | null {
  const { seats } = modes[mode];
  const count = seated(game).length;
  if (count >= seats.min && count <= seats.max) return null;
  const [title, { min, max }] = [MODE_TITLES[mode], seats];
  if (min === max)
    return t(
      '{title} is for {max, plural, one {# player} other {# players}}, and this room has {count}. Pick another game.',
      { title, max, count },
    );
  return game.seating === 'teams'
    ? t('{title} is for {min} to {max} teams, and this room has {count}. Pick another game.', {
        title,
        min,
        max,
        count,
      })
    : t('{title} is for {min} to {max} players, and this room has {count}. Pick another game.', {
        title,
        min,
        max,
        count,
      });
}
