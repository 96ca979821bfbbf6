import type { VNode } from 'preact';
import { rich } from '../../../../languages/t.ts';
import { keptGame, seriesAddressOf } from '../../kept/games.ts';

/** Nothing, for a game that is no member's. */
export function BackToSeries({ gameId, look }: { readonly gameId: string; readonly look: string }): VNode | null {
  const address = seriesAddressOf(gameId);
  return address === null ? null : (
    <a class={`button kept-entry ${look}`} href={address}>
      <span>
        {rich('Back to {title} [[a class or a daily puzzle]]', { title: <bdi>{keptGame(gameId).member?.title}</bdi> })}
      </span>
    </a>
  );
}
