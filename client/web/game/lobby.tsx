import type { VNode } from 'preact';
import { seated } from '../../../domain/model/state.ts';
import { OUTLINES } from '../../../domain/modes/outlines.ts';
import { anyOf } from '../../../languages/formats.ts';
import { t } from '../../../languages/t.ts';
import type { Game, GameHandle } from '../../sdk/index.ts';
import { nameAt } from '../../words/wording.ts';
import { Failure } from '../parts/forms.tsx';
import { Later } from '../parts/later.tsx';
import { useTask } from '../parts/use-task.ts';
import { useWarning, type Warning } from '../parts/use-warning.tsx';
import { Emblem } from '../parts/wheel.tsx';
import { HowToPlay } from './how-to-play.tsx';
import { Invitation } from './invitation.tsx';

interface Props {
  readonly handle: GameHandle;
  readonly game: Game;
}

export function Lobby({ handle, game }: Props): VNode {
  const players = seated(game);
  const inTeams = game.seating === 'teams';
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
            <p>{t('You are in!')}</p>
            <h2>
              <bdi>{nameAt(game, handle.seat)}</bdi>
            </h2>
          </div>
        </div>
      )}
      <section class="stack guests">
        <h2>
          {inTeams
            ? t('{count, plural, one {# team} other {# teams}}', { count: players.length })
            : t('{count, plural, one {# player} other {# players}}', { count: players.length })}
        </h2>
        <ul class={players.length > 4 ? 'guest-list many' : 'guest-list'}>
          {players.map(({ seat, name, joined, bot }) => (
            <li key={seat} class={`seat-${seat}${inTeams && !joined && !bot ? ' absent' : ''}`}>
              <bdi>{name}</bdi>
              {inTeams && !bot && (
                <small>
                  {' '}
                  {joined
                    ? t('has a phone [[small, beside the name of a team]]')
                    : t('no phone yet [[small, beside the name of a team]]')}
                </small>
              )}
            </li>
          ))}
        </ul>
        {game.locked && <p class="aside">{t('The game is locked: nobody can join.')}</p>}
        {handle.role === 'host' ? (
          <>
            <Start handle={handle} game={game} />
            <Later isPart>{({ LobbyBots }) => <LobbyBots handle={handle} game={game} />}</Later>
          </>
        ) : (
          <>
            <p class="aside">{t('The host will start the game.')}</p>
            <HowToPlay game={game} />
          </>
        )}
      </section>
    </>
  );
}

function Start({ handle, game }: Props): VNode {
  const task = useTask();
  const warning = beforeStarting(game);
  const warner = useWarning(warning?.text);
  const missing = OUTLINES[game.mode].seats.min - seated(game).length;
  const start = (): void => warner.before(warning, () => task.run(() => handle.start()));
  return (
    <>
      <Failure text={task.failure} />
      <button type="button" class="primary huge" disabled={missing > 0} onClick={start}>
        {missing > 0
          ? t('Waiting for {count, plural, one {# player} other {# players}}', { count: missing })
          : t('Start the game')}
      </button>
      {warner.dialog}
    </>
  );
}

function beforeStarting(game: Game): Warning | null {
  const absent = seated(game).flatMap(({ name, joined, bot }) => (joined || bot ? [] : name));
  if (game.seating !== 'teams' || absent.length === 0) return null;
  return {
    title: t('Start without every team?'),
    text: t('No phone has joined {teams}. Starting locks the game. You can unlock it, or make their moves yourself.', {
      teams: anyOf(absent),
    }),
    anyway: t('Start anyway'),
  };
}
