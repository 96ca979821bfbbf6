import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Verdict } from '../../../domain/audit/verdict.ts';
import { viewOf } from '../../../domain/game/view.ts';
import type { Frame } from '../../../domain/model/commit.ts';
import { t } from '../../../languages/t.ts';
import { narrate } from '../../words/narrate.ts';
import { Players } from '../parts/players.tsx';
import { Puzzle } from '../parts/puzzle.tsx';
import { Chart } from './chart.tsx';
import { lastVouched } from './vouched.ts';

interface Props {
  /** The commits that passed the audit. */
  readonly frames: readonly Frame[];
  readonly verdict: Verdict;
}

const STEP_MS = 1_200;

export function Timeline({ frames, verdict }: Props): VNode | null {
  const [last, vouched] = [frames.length, lastVouched(verdict)];
  const [version, setVersion] = useState(verdict.fault ? Math.max(vouched, 1) : 1);
  const [isPlaying, setPlaying] = useState(false);
  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setTimeout(() => (version < last ? setVersion(version + 1) : setPlaying(false)), STEP_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, version, last]);

  const frame = frames[version - 1];
  if (frame === undefined) return null;
  const { events } = frame.commit;
  const game = viewOf(frame.state);
  // The step that ends a round deals the next, and is the only one that can show the solved board.
  const solved = game.status !== 'ended' && events.some(({ type }) => type === 'RoundEnded') ? game.lastRound : null;
  const before = frames[version - 2]?.state.round;
  const words =
    events.flatMap((event) => narrate(event, game) ?? []).join(' ') ||
    (game.round ? t('A tile turns.') : t('The lobby opens.'));
  const warning =
    version > vouched
      ? t('This step may be forged: no receipt vouches for it.')
      : verdict.fault?.version && version === last && t('The replay stops here, before the step that failed.');
  const seek = (to: number): void => {
    setPlaying(false);
    setVersion(Math.min(Math.max(to, 1), last));
  };
  const toggle = (): void => {
    if (version === last) setVersion(1);
    setPlaying(!isPlaying);
  };
  return (
    <div class="timeline">
      <Puzzle
        game={solved ? { ...game, called: before?.called ?? [], board: before?.board ?? null } : game}
        solved={solved}
      />
      <div class="row scrubber" data-repeats>
        <input
          type="range"
          aria-label={t('Step [[a slider of a replay]]')}
          aria-valuetext={t('{step} of {last} [[steps of a replay]]', { step: version, last })}
          min={1}
          max={last}
          value={version}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
        <button type="button" onClick={() => seek(version - 1)}>
          {t('Back [[button: one step of a replay]]')}
        </button>
        <button type="button" class="primary" onClick={toggle}>
          {isPlaying ? t('Pause [[button]]') : t('Play [[button: start a replay]]')}
        </button>
        <button type="button" onClick={() => seek(version + 1)}>
          {t('Next [[button: one step of a replay]]')}
        </button>
      </div>
      <p class="caption" aria-live="polite">
        <b>{t('Step {step} of {last}.', { step: version, last })}</b> {words} {warning && <mark>{warning}</mark>}
      </p>
      <Players game={game} solved={solved} />
      <Chart frames={frames} version={version} />
    </div>
  );
}
