import type { VNode } from 'preact';
import { OUTLINES } from '../../../domain/modes/outlines.ts';
import { t } from '../../../languages/t.ts';
import type { Game } from '../../sdk/index.ts';
import { hadOwnPuzzles } from '../../words/own-puzzles.ts';
import { backend } from '../backend.ts';
import { explain } from '../explain.ts';
import { rematch } from '../home/new-game.ts';
import { keptGame } from '../kept/games.ts';
import { listLabels, onListsChange } from '../kept/lists.ts';
import { giveFocus } from '../parts/focus.ts';
import { Failure } from '../parts/forms.tsx';
import { useCreating } from '../parts/use-creating.tsx';
import { useHeard } from '../parts/use-heard.ts';
import { useLoad } from '../parts/use-load.ts';

/** The controls went with the game, and the focus with them. */
function takeFocus(button: HTMLButtonElement | null): void {
  if (document.activeElement === document.body || document.activeElement?.tagName === 'H1') giveFocus(button);
}

/** The host's rematch. Where it cannot be dealt from the same list, the host is told before pressing. */
export function PlayAgain({ game }: { readonly game: Game }): VNode {
  useHeard(onListsChange);
  const { dealing } = keptGame(game.id);
  const hasList = listLabels().some((list) => list.id === dealing?.listId);
  return <Rematch key={hasList} game={game} hasList={hasList} />;
}

function Rematch({ game: { id, mode }, hasList }: { readonly game: Game; readonly hasList: boolean }): VNode | null {
  const creating = useCreating();
  const loaded = useLoad(async () => {
    if (hasList) return { dealing: keptGame(id).dealing, lacksList: false };
    return { dealing: undefined, lacksList: hadOwnPuzzles(await backend().history(id)) };
  });
  if (loaded.status === 'loading') return null;
  if (loaded.status === 'failed') {
    return (
      <>
        <Failure text={explain(loaded.error)} />
        <button type="button" onClick={loaded.retry}>
          {t('Try again')}
        </button>
      </>
    );
  }
  const { dealing, lacksList } = loaded.value;
  return (
    <>
      {lacksList && (
        <p class="aside">
          {t(
            'This browser does not have the list that this game was dealt from. To go on with it, play again where it is kept.',
          )}
        </p>
      )}
      <Failure text={creating.failure} />
      <button
        type="button"
        class={lacksList ? 'primary' : 'primary huge'}
        aria-busy={creating.busy}
        ref={takeFocus}
        onClick={() => creating.run(() => rematch(id, dealing))}
      >
        {lacksList ? withUsualPack(OUTLINES[mode].pack) : t('Play again')}
      </button>
      {creating.dialog}
    </>
  );
}

function withUsualPack(pack: string): string {
  if (pack === 'songs') return t('Play again with the usual songs');
  return pack === 'words' ? t('Play again with the usual words') : t('Play again with the usual phrases');
}
