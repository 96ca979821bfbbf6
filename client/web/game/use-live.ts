import { useEffect, useRef, useState } from 'preact/hooks';
import type { Game, GameHandle } from '../../sdk/index.ts';
import { withEntrantName } from '../../words/entrant-name.ts';
import { prefersStillness } from '../browser.ts';
import { keepProgress } from '../kept/games.ts';
import { restingBeats, type Scene, SPIN_MS, stillScene } from './beats.ts';
import { serverNow } from './server-time.ts';
import { play } from './sound.ts';
import { openStage } from './stage.ts';
import { useWatch, type Watching } from './use-watch.ts';

interface Live extends Watching {
  readonly scene: Scene;
}

const STILL_SPIN_MS = 400;

/** Watches the game, keeps its receipts, and plays its commits on the screen. An entry's player is called `entrant`. */
export function useLive(handle: GameHandle, withSound: boolean, entrant: string | undefined): Live {
  const [scene, setScene] = useState(
    () => restingBeats(stillScene(handle.game), serverNow(handle))[0]?.scene ?? stillScene(handle.game),
  );
  const audible = useRef(withSound);
  audible.current = withSound;
  const name = useRef(entrant);
  name.current = entrant;
  const named = (game: Game): Game => (name.current === undefined ? game : withEntrantName(game, name.current));
  const stage = useRef<ReturnType<typeof openStage> | null>(null);

  useEffect(() => {
    // In a room, even a wheel that does not turn must wait for the projector's.
    const isHurried = prefersStillness() && handle.game.seating === 'named';
    stage.current = openStage(handle.game, {
      pace: () => ({ now: serverNow(handle), spinMs: isHurried ? STILL_SPIN_MS : SPIN_MS }),
      show({ scene, cue }) {
        setScene(scene);
        if (cue && audible.current) play(cue);
      },
    });
    keepProgress(handle);
    return () => stage.current?.close();
  }, [handle]);
  const watching = useWatch(handle, (update) => {
    stage.current?.add({ ...update, game: named(update.game) });
    if (update.game.version === handle.game.version) keepProgress(handle);
  });

  return { ...watching, scene: { ...scene, game: named(scene.game) } };
}
