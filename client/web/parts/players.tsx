import type { VNode } from 'preact';
import type { Game, PlayerView, RoundResult } from '../../../domain/model/view.ts';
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
  const { round, status } = game;
  if (round?.kind === 'word') return null;
  const players = standingIn(game);
  const hasBanks = status !== 'ended' && solved === null && round?.banks === true;
  return (
    <ul
      class={players.length > 4 ? 'players many' : 'players'}
      style={{ '--seats': players.length }}
      aria-label="Players"
    >
      {players.map(({ seat, name, bank, winnings }) => {
        const hasTurn = status !== 'ended' && game.turn === seat;
        const isOut = status !== 'ended' && round?.lockedOut?.includes(seat);
        return (
          <li key={seat} class={`player seat-${seat}${isOut ? ' out' : ''}`} aria-current={hasTurn}>
            <span class="name">
              <bdi>{name}</bdi>
              {seat === own && !game.challengeId && <span> (you)</span>}
            </span>
            <span class="money">{money(hasBanks ? bank : winnings)}</span>
            <span class="kept">
              {isOut && 'out of this toss-up'}
              {hasBanks && round?.kind === 'jackpot' && 'jackpot'}
              {hasBanks && winnings > 0 && `${money(winnings)} won`}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
