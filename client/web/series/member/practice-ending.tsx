import type { VNode } from 'preact';
import type { Game } from '../../../sdk/index.ts';
import { BackToSeries } from './back-to-series.tsx';

export function PracticeEnding({ game }: { readonly game: Game }): VNode {
  return (
    <section class="side ending" aria-label="The end">
      <h2>
        {game.players[0]?.solved} of {game.rules.rounds} solved
      </h2>
      <p class="aside">That was practice. It changes no result.</p>
      <BackToSeries gameId={game.id} look="primary" />
    </section>
  );
}
