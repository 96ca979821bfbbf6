import type { VNode } from 'preact';
import type { Challenge, Live } from '../../../../domain/challenge/schema.ts';
import { HIDDEN } from '../../../../domain/text/board.ts';
import { t } from '../../../../languages/t.ts';
import type { ChallengeHandle } from '../../../sdk/challenge.ts';
import { Board, STILL, type Turning } from '../../parts/board.tsx';
import { TopFive } from './leaders.tsx';
import type { Step } from './steps.ts';
import { HURRY_SECONDS, puzzleWords } from './words.ts';

const TURNING_MS = { aTile: 90, all: 1_000 } as const;
/** A category and a clue longer than this are set smaller, to leave the board its room. */
const WORDY = 90;

export function turningOf({ board }: Live): Turning {
  const tiles = Array.from(board ?? '').flatMap((char, at) => (char === HIDDEN ? at : []));
  return { tiles, stepMs: Math.min(TURNING_MS.aTile, TURNING_MS.all / tiles.length) };
}

interface Props {
  readonly host: ChallengeHandle;
  readonly live: Live;
  readonly step: Step;
  /** Until the puzzle starts during its countdown, and then until it ends. */
  readonly seconds: number;
}

/** One puzzle, from its countdown to its answer. */
export function Round({ host, live, step, seconds }: Props): VNode {
  const { challenge } = host;
  const { category, clue, board, answer } = live;
  const heading = <h2>{puzzleWords(challenge, live)}</h2>;
  if (step === 'countdown') {
    return (
      <div class="live-middle">
        {heading}
        <b key={seconds} class="count" aria-hidden="true">
          {seconds}
        </b>
      </div>
    );
  }
  const hasLeaders = step === 'answer' && challenge.leaderboard;
  const isWordy = `${category ?? ''}${clue ?? ''}`.length > WORDY;
  return (
    <div class={hasLeaders ? 'live-round with-leaders' : 'live-round'}>
      <section
        class={isWordy ? 'puzzle wordy' : 'puzzle'}
        aria-label={t('Puzzle [[what a screen reader calls the board and its clue]]')}
      >
        <header>
          {heading}
          {category && (
            <p class="category" lang={challenge.language}>
              {category}
            </p>
          )}
        </header>
        <div class="board-room">
          <div class="marquee">
            <Board
              language={challenge.language}
              board={answer ?? board ?? ''}
              turning={answer === null ? STILL : turningOf(live)}
            />
            {step === 'ending' && <p class="curtain">{t('Time is up!')}</p>}
          </div>
        </div>
        {clue && (
          <p class="clue" lang={challenge.language}>
            {clue}
          </p>
        )}
      </section>
      {step !== 'answer' && <Gauges challenge={challenge} live={live} seconds={seconds} />}
      {hasLeaders && <TopFive host={host} />}
    </div>
  );
}

function Gauges({
  challenge: { entrants, roundSeconds = 1 },
  live: { finished },
  seconds,
}: Pick<Props, 'live' | 'seconds'> & { readonly challenge: Challenge }): VNode {
  return (
    <div class="gauges">
      <p
        role="timer"
        class={seconds <= HURRY_SECONDS ? 'gauge hurry' : 'gauge'}
        style={{ '--part': seconds / roundSeconds }}
      >
        <span>{t('Seconds left')}</span> <b>{seconds}</b>
      </p>
      <p class="gauge done" style={{ '--part': finished / Math.max(1, entrants) }}>
        <span>{t('Finished [[label of a gauge: how many players have]]')}</span>{' '}
        <b>{t('{finished} of {count} [[players who have finished; keep it short]]', { finished, count: entrants })}</b>
      </p>
    </div>
  );
}
