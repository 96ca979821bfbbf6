import type { VNode } from 'preact';
import type { ModeName } from '../../../domain/model/names.ts';
import { LOCALE } from '../../../languages/locale.ts';
import { t } from '../../../languages/t.ts';
import { MODE_TITLES } from '../../words/modes.ts';
import { href } from '../address.ts';
import { keptGames, placeIn } from '../kept/games.ts';

const SHOWN = 6;

const WHEN = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeStyle: 'short' });

export function RecentGames(): VNode {
  return (
    <section class="recent">
      <h2>{t('Look back [[heading above past games]]')}</h2>
      <ul>
        {keptGames()
          .filter(({ challengeId }) => !challengeId)
          .filter(({ ended, receipts }, at) => at < SHOWN || (!ended && receipts.length > 0))
          .map((game) => (
            <li key={game.id}>
              <a href={game.ended ? href('replay', game.id) : placeIn(game)}>
                {labelOf(game)}
                <small>{WHEN.format(game.since)}</small>
              </a>
            </li>
          ))}
        <li>
          <a href={href('replay')}>
            {t('Check any game')} <small>{t('from its link, its code or its file [[under "Check any game"]]')}</small>
          </a>
        </li>
      </ul>
    </section>
  );
}

function labelOf({ ended, mode }: { readonly ended?: boolean; readonly mode?: ModeName }): string {
  if (!mode) return ended ? t('Replay a game') : t('Go back to a game');
  const game = MODE_TITLES[mode];
  return ended ? t('Replay {game}', { game }) : t('Go back to {game}', { game });
}
