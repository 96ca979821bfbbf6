import type { VNode } from 'preact';
import type { Game, PlayerView, RoundResult } from '../../../domain/model/view.ts';
import { t } from '../../../languages/t.ts';
import { money } from '../../words/money.ts';

/** Those who are seated, and a winner who has gone home. */
export function standingIn({ players, result }: Pick<Game, 'players' | 'result'>): PlayerView[] {
  return players.filter(({ seat, vacant }) => !vacant || result?.winners.includes(seat));
}

interface Props {
  readonly game: Game;
  /** The seat that this device holds. */
  readonly own?: number | null;
  /** The round whose answer is on show. Its banks are gone, so its winner is shown with what they have won. */
  readonly solved?: RoundResult | null;
}

/** Each player's money, and whose turn it is. */
export function Players({ game, own = null, solved = null }: Props): VNode | null {
  const { round, status, rules } = game;
  if (round?.kind === 'word') return null;
  const players = standingIn(game);
  const hasBanks = status !== 'ended' && solved === null && round?.banks === true;
  return (
    <ul
      class={players.length > 4 ? 'players many' : 'players'}
      style={{ '--seats': players.length }}
      aria-label={t('Players')}
    >
      {players.map(({ seat, name, bank, winnings }) => {
        const hasTurn = status !== 'ended' && game.turn === seat;
        const isOut = status !== 'ended' && round?.lockedOut?.includes(seat);
        return (
          <li key={seat} class={`player seat-${seat}${isOut ? ' out' : ''}`} aria-current={hasTurn}>
            <span class="name">
              <bdi>{name}</bdi>
              {seat === own && !game.challengeId && <span> {t('(you) [[after a name]]')}</span>}
            </span>
            <span class="money">{money(hasBanks ? bank : winnings, rules)}</span>
            <span class="kept">
              {isOut && t('out of this toss-up [[small, under a name]]')}
              {hasBanks &&
                round?.kind === t('jackpot [[small, under an amount]]') &&
                t('jackpot [[small, under an amount]]')}
              {hasBanks &&
                winnings > 0 &&
                t('{amount} won [[small, under the bank]]', { amount: money(winnings, rules) })}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
