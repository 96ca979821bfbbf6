import type { VNode } from 'preact';
import { t } from '../../../../languages/t.ts';
import type { Game } from '../../../sdk/index.ts';
import { BackToSeries } from './back-to-series.tsx';

export function PracticeEnding({ game }: { readonly game: Game }): VNode {
  return (
    <section class="side ending" aria-label={t('The end [[what a screen reader calls the result of a game]]')}>
      <h2>
        {t('{solved} of {rounds} solved [[puzzles]]', {
          solved: game.players[0]?.solved ?? 0,
          rounds: game.rules.rounds ?? 1,
        })}
      </h2>
      <p class="aside">{t('That was practice. It changes no result.')}</p>
      <BackToSeries gameId={game.id} look="primary" />
    </section>
  );
}
