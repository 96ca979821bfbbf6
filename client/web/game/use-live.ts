import { useEffect, useRef, useState } from 'preact/hooks';
import type { Connection, FairwheelError, Game, GameHandle } from '../../sdk/index.ts';
import type { Watcher } from '../../sdk/watch.ts';
import { withEntrantName } from '../../words/entrant-name.ts';
import { prefersStillness } from '../browser.ts';
import { keepProgress } from '../kept/games.ts';
import { restingBeats, type Scene, SPIN_MS, stillScene } from './beats.ts';
import { serverNow } from './server-time.ts';
import { play } from './sound.ts';
import { openStage } from './stage.ts';

interface Live {
  readonly scene: Scene;
  readonly connection: Connection;
  /** Why watching has stopped for good. */
  readonly fault: FairwheelError | null;
  catchUp(): void;
}

const STILL_SPIN_MS = 400;

/** Watches the game, keeps its receipts, and plays its commits on the screen. An entry's player is called `entrant`. */
export function useLive(handle: GameHandle, withSound: boolean, entrant: string | undefined): Live {
  const [scene, setScene] = useState(
    () => restingBeats(stillScene(handle.game), serverNow(handle))[0]?.scene ?? stillScene(handle.game),
  );
  const [connection, onConnection] = useState<Connection>('connecting');
  const [fault, onError] = useState<FairwheelError | null>(null);
  const audible = useRef(withSound);
  audible.current = withSound;
  const name = useRef(entrant);
  name.current = entrant;
  const named = (game: Game): Game => (name.current === undefined ? game : withEntrantName(game, name.current));
  const watching = useRef<Watcher | null>(null);

  useEffect(() => {
    // In a room, even a wheel that does not turn must wait for the projector's.
    const isHurried = prefersStillness() && handle.game.seating === 'named';
    const stage = openStage(handle.game, {
      pace: () => ({ now: serverNow(handle), spinMs: isHurried ? STILL_SPIN_MS : SPIN_MS }),
      show({ scene, cue }) {
        setScene(scene);
        if (cue && audible.current) play(cue);
      },
    });
    keepProgress(handle);
    const watcher = handle.watch(
      (update) => {
        stage.add({ ...update, game: named(update.game) });
        if (update.game.version === handle.game.version) keepProgress(handle);
      },
      { onConnection, onError },
    );

    watching.current = watcher;
    const wake = (): void => void (document.hidden || watcher.catchUp());
    const shown = new AbortController();
    document.addEventListener('visibilitychange', wake, { signal: shown.signal });
    addEventListener('online', wake, { signal: shown.signal });
    return () => {
      shown.abort();
      watcher.stop();
      stage.close();
    };
  }, [handle]);

  return {
    scene: { ...scene, game: named(scene.game) },
    connection,
    fault,
    catchUp: () => void watching.current?.catchUp(),
  };
}
