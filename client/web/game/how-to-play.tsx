import type { VNode } from 'preact';
import { howToPlay } from '../../words/how-to-play.ts';

export function HowToPlay({ game }: { readonly game: Parameters<typeof howToPlay>[0] }): VNode {
  return (
    <ul class="how">
      {howToPlay(game).map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
