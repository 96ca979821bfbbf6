// Commits wait here for their turn on the screen. Nothing else tells the page what has happened.
import type { Game } from '../../../domain/model/view.ts';
import type { Update } from '../../sdk/index.ts';
import { type Beat, beatsOf, type Pace, restingBeats, type Scene, sceneAfter, stillScene } from './beats.ts';

interface Theatre {
  pace(): Pace;
  show(beat: Beat): void;
}

interface Stage {
  add(update: Update): void;
  close(): void;
}

/** A commit older than this, or with more than this many behind it, is shown without its animation. */
const BEHIND = { ms: 6_000, commits: 2 } as const;

/** Commits must be added once each, in order. */
export function openStage(game: Game, theatre: Theatre): Stage {
  const waiting: Update[] = [];
  let scene: Scene = stillScene(game);
  let beats = restingBeats(scene, theatre.pace().now);
  let mayCutIn = true;
  let timer: ReturnType<typeof setTimeout> | undefined;

  // A host who cannot see that their pause was taken presses again, so nothing plays out ahead of one.
  const isPauseWaiting = (): boolean => waiting.some(({ game }) => game.paused === 'host');

  const plan = (update: Update): Beat[] => {
    const pace = theatre.pace();
    const isBehind = waiting.length > BEHIND.commits || pace.now - Date.parse(update.commit.at) > BEHIND.ms;
    return isBehind || isPauseWaiting()
      ? restingBeats(sceneAfter(scene, update), pace.now)
      : beatsOf(scene, update, pace);
  };

  const advance = (): void => {
    clearTimeout(timer);
    mayCutIn = true;
    for (;;) {
      const update = beats.length === 0 ? waiting.shift() : undefined;
      if (update) beats = plan(update);
      const beat = beats.shift();
      if (beat === undefined) return;
      scene = beat.scene;
      theatre.show(beat);
      if (beat.ms > 0 && !(beat.yields && waiting.length > 0)) {
        mayCutIn = beat.yields === true;
        timer = setTimeout(advance, beat.ms);
        return;
      }
    }
  };

  advance();
  return {
    add(update) {
      waiting.push(update);
      if (isPauseWaiting()) beats = beats.slice(-1);
      if (mayCutIn || isPauseWaiting()) advance();
    },
    close: () => clearTimeout(timer),
  };
}
