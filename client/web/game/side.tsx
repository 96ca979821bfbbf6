import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { rich, t } from '../../../languages/t.ts';
import type { Game, GameHandle } from '../../sdk/index.ts';
import { HURRY_SECONDS, shownDeadline } from '../../words/clock.ts';
import { money } from '../../words/money.ts';
import { focusClaimant } from '../parts/focus.ts';
import { Failure } from '../parts/forms.tsx';
import { Settling } from '../parts/settling.tsx';
import { Wheel } from '../parts/wheel.tsx';
import type { Scene } from './beats.ts';
import { Controls } from './controls.tsx';
import { useSecondsUntil } from './server-time.ts';
import { useDraftMove } from './use-draft-move.ts';
import { type Moves, useMoves } from './use-moves.ts';
import { promptOf, roundOutcome } from './words.ts';

export interface SideProps {
  readonly handle: GameHandle;
  readonly scene: Scene;
  /** The seats that this screen moves for. */
  readonly seats: readonly number[];
  readonly onUnseated?: () => void;
  readonly isOffline: boolean;
}

/** The wheel, the clock and the moves. */
export function Side({
  handle,
  scene,
  seats,
  onUnseated,
  isOffline,
  isOpen,
}: SideProps & { readonly isOpen: boolean }): VNode {
  const { game, solved, spin } = scene;
  const moves = useMoves(handle, game, onUnseated);
  // It is kept here because the controls leave the screen while the wheel turns.
  const draft = useDraftMove(game);
  const wasOpen = useRef(isOpen);
  const endsCountdown = isOpen && !wasOpen.current;
  wasOpen.current = isOpen;
  const isOurs = game.turn === null ? seats.length > 0 : seats.includes(game.turn);
  const waitsForNext = game.actions.includes('next');
  const isPlaying = game.status === 'playing' && isOpen && !solved && !waitsForNext;
  const prompt = (): string => {
    if (isOffline) return t('No connection. The game may have moved on');
    if (solved) return roundOutcome(solved, game);
    if (game.paused) return game.paused === 'host' ? t('The host has paused the game') : t('Nobody was playing');
    if (spin) return t('Spinning…');
    if (waitsForNext) return t('Time ran out');
    return isOpen ? promptOf(game, isOurs && seats.length === 1) : t('Get ready');
  };
  return (
    <>
      <div class="wheel-room">
        <div>
          {game.round?.wheel ? (
            <Wheel wedges={game.round.wheel} rules={game.rules} restsOn={scene.restsOn} spin={spin} />
          ) : (
            <Medal game={game} handle={handle} isOpen={isOpen} />
          )}
        </div>
      </div>
      <div class="status">
        <p class="prompt" id="prompt" aria-live="polite">
          {prompt()}
        </p>
        {isPlaying && (!spin || game.pace === 'host') && <Clock game={game} handle={handle} />}
      </div>
      {!solved && !waitsForNext && <Facts game={game} />}
      <Failure text={moves.failure} />
      {(isPlaying || game.status === 'paused') && isOurs && !scene.blocksMoves && (
        <Controls game={game} handle={handle} moves={moves} seats={seats} draft={draft} isAwaited={endsCountdown} />
      )}
      {waitsForNext && isOurs && <NextPuzzle game={game} handle={handle} moves={moves} />}
      <Resume game={game} handle={handle} moves={moves} />
    </>
  );
}

interface GameProps {
  readonly game: Game;
  readonly handle: GameHandle;
}

function Clock({ game, handle }: GameProps): VNode | null {
  const deadline = shownDeadline(game);
  const left = useSecondsUntil(deadline, handle);
  if (deadline === null) return null;
  return (
    <p class={left <= HURRY_SECONDS ? 'clock hurry' : 'clock'} role="timer">
      {rich<VNode>(
        '{count, plural, one {#<unseen> second left</unseen>} other {#<unseen> seconds left</unseen>}} [[only a screen reader says what is in the tag]]',
        { count: left, unseen: (words) => <span class="unseen">{words}</span> },
      )}
    </p>
  );
}

/** Stands where the wheel would, in a round that has none. */
function Medal({ game, handle, isOpen }: GameProps & { readonly isOpen: boolean }): VNode {
  const { round, rules, guessesLeft } = game;
  const left = useSecondsUntil(rules.seconds === undefined ? null : game.deadline, handle);
  const face = (): readonly [string | number, string] => {
    if (round?.amount !== undefined)
      return [
        money(round.amount, rules),
        round.tieBreak ? t('tie-break [[small, under an amount]]') : t('toss-up [[small, under an amount]]'),
      ];
    if (round?.kind === 'bonus') return ['?', t('sealed prize [[small, under a question mark]]')];
    if (guessesLeft !== null)
      return [
        guessesLeft,
        t('{count, plural, one {guess left} other {guesses left}} [[small, under the number]]', { count: guessesLeft }),
      ];
    const count = isOpen ? left : (rules.seconds ?? 0);
    return [
      game.paused ? '–' : count,
      t('{count, plural, one {second} other {seconds}} [[small, under the number]]', { count }),
    ];
  };
  const [figure, caption] = face();
  return (
    <p class="medal" aria-hidden="true">
      <b class={String(figure).length > 3 ? 'long' : ''}>{figure}</b>
      {caption}
    </p>
  );
}

function Facts({ game: { guessesLeft, missesLeft, round, rules, players } }: Pick<GameProps, 'game'>): VNode | null {
  const facts = [
    ...(guessesLeft === null
      ? []
      : [t('{count, plural, one {# guess} other {# guesses}} left', { count: guessesLeft })]),
    ...(missesLeft === null ? [] : [t('{count, plural, one {# miss} other {# misses}} left', { count: missesLeft })]),
    ...(players.length === 1 && (rules.rounds ?? 1) > 1
      ? [t('{count, number} solved [[puzzles, so far]]', { count: players[0]?.solved ?? 0 })]
      : []),
    ...(round?.exhausted ?? []).map((letters) =>
      letters === 'vowels' ? t('No vowels left') : t('No consonants left'),
    ),
  ];
  return facts.length === 0 ? null : <p class="facts">{facts.join(' · ')}</p>;
}

/** It appears under a thumb that was racing the clock, so it settles before it takes a press. */
function NextPuzzle({ game, handle, moves }: GameProps & { readonly moves: Moves }): VNode {
  return (
    <Settling on={`next ${game.round?.puzzle}`}>
      <div class="controls">
        <p class="aside">
          {game.lastRound?.answer === null && `${t('Its answer is shown when the challenge closes.')} `}
          {t('The clock waits until you go on.')}
        </p>
        <button
          type="button"
          class="primary huge"
          aria-busy={moves.busy}
          onClick={() => moves.make(() => handle.next())}
        >
          {t('Next puzzle')}
        </button>
      </div>
    </Settling>
  );
}

function Resume({ game, handle, moves }: GameProps & { readonly moves: Moves }): VNode | null {
  const wait = useSecondsUntil(game.paused === 'host' && handle.role === 'player' ? game.resumableAt : null, handle);
  const mayResume = handle.role === 'host' || (handle.role === 'player' && game.resumableAt !== null);
  const isOffered = game.paused !== null && mayResume;
  useLayoutEffect(focusClaimant, [isOffered && wait === 0]);
  if (!isOffered) return null;
  if (wait > 0) {
    return (
      <p class="aside">
        {t('If the host does not come back, you can resume in {count, plural, one {# minute} other {# minutes}}.', {
          count: Math.ceil(wait / 60),
        })}
      </p>
    );
  }
  return (
    <Settling on="paused">
      <button type="button" class="primary huge" data-claims-focus onClick={() => moves.make(() => handle.resume())}>
        {game.paused === 'resting' ? t('Wake the game') : t('Resume [[button: a paused game]]')}
      </button>
    </Settling>
  );
}
