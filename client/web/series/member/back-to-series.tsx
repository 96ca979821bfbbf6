import type { VNode } from 'preact';
import { keptGame, seriesAddressOf } from '../../kept/games.ts';

/** Nothing, for a game that is no member's. */
export function BackToSeries({ gameId, look }: { readonly gameId: string; readonly look: string }): VNode | null {
  const address = seriesAddressOf(gameId);
  return address === null ? null : (
    <a class={`button kept-entry ${look}`} href={address}>
      <span>
        Back to <bdi>{keptGame(gameId).member?.title}</bdi>
      </span>
    </a>
  );
}
