// The buttons that every screen of a game has in its top bar.

import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../../languages/t.ts';
import type { Game, GameHandle } from '../../sdk/index.ts';
import { shownDeadline } from '../../words/clock.ts';
import { Dialog } from '../parts/dialog.tsx';
import { LanguagePicker } from '../parts/language-picker.tsx';
import { HowToPlay } from './how-to-play.tsx';
import { useBriefPause } from './use-brief-pause.ts';

/** The rules hide the board. A game's only screen stops the clock for them, and any other gives way to a toss-up. */
export function RulesMenu({
  handle,
  game,
  isOnlyScreen,
}: {
  readonly handle: GameHandle;
  readonly game: Game;
  readonly isOnlyScreen: boolean;
}): VNode {
  const [isOpen, setOpen] = useState(false);
  const tossUp = game.round?.kind === 'toss-up' ? game.round.puzzle : null;
  const isRunning = game.status === 'playing' && (tossUp !== null || shownDeadline(game) !== null);
  const resume = useBriefPause(handle, isOpen && isRunning && isOnlyScreen);
  useLayoutEffect(() => {
    if (tossUp !== null && !isOnlyScreen) setOpen(false);
  }, [tossUp]);
  const close = (): void => {
    setOpen(false);
    resume();
  };
  return (
    <>
      <button type="button" class="quiet" aria-label={t('How to play')} onClick={() => setOpen(true)}>
        ?
      </button>
      {isOpen && (
        <Dialog title={t('How to play')} onClose={close}>
          {isRunning && (
            <p class="facts" role="alert">
              {t('The clock is running. Close this to see the board.')}
            </p>
          )}
          <HowToPlay game={game} />
          <div class="links">
            <LanguagePicker />
          </div>
        </Dialog>
      )}
    </>
  );
}

export function Mute({
  isOn,
  onChange,
}: {
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
}): VNode {
  return (
    <button
      type="button"
      class="quiet icon"
      aria-label={t('Sound [[a switch for audio]]')}
      aria-pressed={isOn}
      onClick={() => onChange(!isOn)}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={`M3 9h4l5-4v14l-5-4H3z${isOn ? 'M16 9q2 3 0 6M19 6q4 6 0 12' : 'M16 9l6 6m0-6-6 6'}`} />
      </svg>
    </button>
  );
}
