import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isShut } from '../../../domain/model/state.ts';
import type { PlayerView } from '../../../domain/model/view.ts';
import { rich, t } from '../../../languages/t.ts';
import type { GameHandle } from '../../sdk/index.ts';
import { MODE_TITLES } from '../../words/modes.ts';
import { money } from '../../words/money.ts';
import { nameAt } from '../../words/wording.ts';
import { href, redirect } from '../address.ts';
import { codeOf } from '../backend.ts';
import { explain } from '../explain.ts';
import { carryOver, seatsHeldIn } from '../kept/games.ts';
import { Failure, Form } from '../parts/forms.tsx';
import { NameField } from '../parts/name-field.tsx';
import { CardPage, Waiting } from '../parts/page.tsx';
import { useLoad } from '../parts/use-load.ts';
import { useTask } from '../parts/use-task.ts';
import { CodeForm } from './code-form.tsx';
import { findGame } from './find-game.ts';
import { joinByName, takeSeat } from './take-seat.ts';
import { useWatch } from './use-watch.ts';

export function JoinScreen({ code }: { readonly code: string }): VNode {
  const loaded = useLoad(() => findGame(code));
  if (loaded.status === 'failed' && codeOf(loaded.error) === 'not-found') {
    return (
      <CardPage title={t('Join a game')}>
        <p role="alert">{explain(loaded.error)}</p>
        <CodeForm label={t('Type the code again')} />
      </CardPage>
    );
  }
  if (loaded.status !== 'ready') return <Waiting loaded={loaded} />;
  return loaded.value ? <Join handle={loaded.value} /> : <Waiting loaded={{ status: 'loading' }} />;
}

function Join({ handle }: { readonly handle: GameHandle }): VNode {
  const [game, setGame] = useState(handle.game);
  const { isOffline, fault } = useWatch(handle, (update) => setGame(update.game));
  const task = useTask();
  const [namesake, setNamesake] = useState<PlayerView | null>(null);
  // Opening the door makes its refusal untrue.
  const isShutToAll = isShut(game);
  useEffect(() => void (isShutToAll || task.dismiss()), [isShutToAll]);
  useEffect(() => {
    if (game.rematch === null) return;
    carryOver(game.id, game.rematch);
    redirect(href('join', game.rematch));
  }, [game.rematch]);

  const seats = seatsHeldIn(game);
  const join = (name: string, claimed?: PlayerView): void =>
    task.run(() => joinByName(handle, name, claimed), setNamesake);
  const empty = game.players.find(({ seat, vacant }) => vacant && (!game.locked || game.unlockedSeat === seat));
  const inherited = empty ? empty.bank + empty.winnings : 0;
  const takeOver = namesake !== null && (
    <div class="stack" role="alert">
      <p>{rich('{name} is already playing. Is that you, on a new device?', { name: <bdi>{namesake.name}</bdi> })}</p>
      <button type="button" onClick={() => join(namesake.name, namesake)}>
        {t('Yes, give me my seat back')}
      </button>
      <button type="button" class="primary" onClick={() => setNamesake(null)}>
        {t('No, I will choose another name')}
      </button>
    </div>
  );
  const teams = (
    <div class="stack teams">
      <h2>{t('Choose your team')}</h2>
      {game.players
        .filter(({ seat, bot, removed }) => !bot && (!removed || game.unlockedSeat === seat))
        .map(({ seat, name, removed }) => (
          <button
            key={seat}
            type="button"
            class={`seat-${seat}`}
            onClick={() => task.run(() => takeSeat(game.id, { seat }))}
          >
            <bdi>{removed ? t('Team {number}', { number: seat + 1 }) : name}</bdi>
          </button>
        ))}
    </div>
  );
  const byName = (
    <Form class="stack" onSubmit={(field) => join(field('name'))}>
      <NameField another={seats.length > 0 && t('Or join as somebody else')} />
      <button type="submit" class={seats.length > 0 ? '' : 'primary huge'} aria-busy={task.busy}>
        {t('Join [[button]]')}
      </button>
      {inherited > 0 && (
        <p class="aside">
          {t('You would take over an empty seat, and its {amount}.', { amount: money(inherited, game.rules) })}
        </p>
      )}
    </Form>
  );

  const isOver = game.status === 'ended';
  return (
    <CardPage
      title={t('Join {game} [[a heading, with the name of a game such as Classic]]', { game: MODE_TITLES[game.mode] })}
    >
      {seats.map(({ seat }) => (
        <a key={seat} class="button primary" href={href('play', game.id, seat)}>
          {t('Go on as {name}', { name: nameAt(game, seat) })}
        </a>
      ))}
      {isOver && <p>{t('This game is over.')}</p>}
      {!isOver && game.locked && seats.length === 0 && (
        <p>
          {game.unlockedSeat !== null
            ? t('The host has unlocked this game for {name} alone.', { name: nameAt(game, game.unlockedSeat) })
            : game.seating === 'teams'
              ? t('This game is locked. Ask the host to unlock it.')
              : t(
                  'This game is locked. Ask the host to unlock it. To get your seat back, join with the name that you had.',
                )}
        </p>
      )}
      {!isOver && (game.seating === 'teams' ? teams : takeOver || byName)}
      <Failure text={fault ? explain(fault) : task.failure} />
      {game.status === 'lobby' && game.seating === 'open' && game.players.length > 0 && (
        <p class="aside">
          {t('Joined already, on another phone? Ask the host to let you back in, then give the same name.')}
        </p>
      )}
      <p class="links">
        <a href={href('board', game.id)}>{t('Show the board here')}</a>
        <a href={href('host', game.id)}>{t('I am the host')}</a>
      </p>
      <div class="warnings" role="status">
        {isOffline && <p>{t('The server cannot be reached. Still trying…')}</p>}
      </div>
    </CardPage>
  );
}
