import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../../languages/t.ts';
import type { GameHandle } from '../../../sdk/index.ts';
import { withEntrantName } from '../../../words/entrant-name.ts';
import { stillScene } from '../../game/beats.ts';
import { ScenePuzzle } from '../../game/scene-puzzle.tsx';
import { serverNow } from '../../game/server-time.ts';
import { Side } from '../../game/side.tsx';
import { play } from '../../game/sound.ts';
import { openStage } from '../../game/stage.ts';
import { Players } from '../../parts/players.tsx';

/** The room's clock runs while the wheel turns. It is the same with reduced motion, so that nobody gains by that. */
const SPIN_MS = 400;

interface Props {
  readonly handle: GameHandle;
  readonly name: string;
  readonly withSound: boolean;
}

/** One puzzle. Give it the puzzle's number as its key, so that nothing half typed reaches the next. */
export function OwnBoard(props: Props): VNode {
  const { handle, name } = props;
  const [scene, setScene] = useState(() => stillScene(handle.game));
  const newest = useRef(props);
  newest.current = props;
  useLayoutEffect(() => {
    const open = (): ReturnType<typeof openStage> =>
      openStage(
        { ...handle.game, lastRound: null },
        {
          pace: () => ({ now: serverNow(handle), spinMs: SPIN_MS }),
          show({ scene: next, cue }) {
            setScene(next);
            if (cue && newest.current.withSound) play(cue);
          },
        },
      );
    let stage = open();
    const stop = handle.onReply((update) => {
      if (update?.game.version === handle.game.version)
        return stage.add({ ...update, game: withEntrantName(update.game, newest.current.name) });
      // Another tab has moved, or a reply was overtaken, so there is no one step to play out.
      stage.close();
      stage = open();
    });
    return () => {
      stop();
      stage.close();
    };
  }, [handle]);
  const game = withEntrantName(scene.game, name);
  return (
    <>
      <ScenePuzzle scene={scene} wait={0} />
      <Players game={game} own={0} solved={null} />
      <section class="side" aria-label={t('Play [[what a screen reader calls the controls]]')}>
        <Side handle={handle} scene={{ ...scene, game }} seats={[0]} isOffline={false} isOpen />
      </section>
      <p class="news" role="status">
        <span key={scene.news.id}>{scene.news.text}</span>
      </p>
    </>
  );
}
