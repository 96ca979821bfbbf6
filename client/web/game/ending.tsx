import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { seated } from '../../../domain/model/state.ts';
import { OUTLINES } from '../../../domain/modes/outlines.ts';
import { t } from '../../../languages/t.ts';
import type { Game, GameHandle } from '../../sdk/index.ts';
import { money } from '../../words/money.ts';
import { href } from '../address.ts';
import { holdRoom, type Room } from '../home/room.ts';
import { Confetti } from '../parts/confetti.tsx';
import { standingIn } from '../parts/players.tsx';
import { PlayAgain } from './play-again.tsx';
import { Receipt } from './receipt.tsx';
import { gameOutcome } from './words.ts';

export function Ending({ handle, game }: { readonly handle: GameHandle; readonly game: Game }): VNode {
  const winners = game.result?.winners ?? [];
  const ranked = standingIn(game).sort(
    (one, other) =>
      other.winnings - one.winnings || Number(winners.includes(other.seat)) - Number(winners.includes(one.seat)),
  );
  const isHost = handle.role === 'host';
  // By the second press of a double tap, the address is already the home screen's.
  const [view] = useState<Room['view']>(location.hash === href('host', game.id) ? 'host' : 'board');
  const keepRoom = (): void => holdRoom({ gameId: game.id, view });
  return (
    <section class="side ending" aria-label={t('The end [[of a game]]')}>
      {winners.length > 0 && <Confetti />}
      <h2>{gameOutcome(game)}</h2>
      {game.round?.kind !== 'word' && (
        <ol class="standings" aria-label={t('Standings')}>
          {ranked.map(({ seat, name, winnings }) => (
            <li key={seat} class={`seat-${seat}${winners.includes(seat) ? ' winner' : ''}`}>
              <bdi>{name}</bdi> <b>{money(winnings, game.rules)}</b>
            </li>
          ))}
        </ol>
      )}
      {isHost ? (
        seated(game).length < OUTLINES[game.mode].seats.min ? (
          <p class="aside">{t('Too few players are left to play again.')}</p>
        ) : (
          <PlayAgain game={game} />
        )
      ) : (
        seated(game).length > 0 && (
          <p class="aside">{t('If the host goes on with the same players, this screen follows.')}</p>
        )
      )}
      <div class="row">
        <a class="button" href={href('replay', game.id)}>
          {t('Replay and check')}
        </a>
        <a class="button" href={href('home')} onClick={isHost ? keepRoom : undefined}>
          {t('New game')}
        </a>
      </div>
      <Receipt handle={handle} />
    </section>
  );
}
