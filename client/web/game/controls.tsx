// Just the moves that are open, worked out from the game's `actions`.

import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { isVowel } from '../../../domain/text/letters.ts';
import { t } from '../../../languages/t.ts';
import type { Game } from '../../sdk/index.ts';
import { money } from '../../words/money.ts';
import { MOVE_WORDS, PLAIN_MOVES } from '../../words/moves.ts';
import { giveFocus } from '../parts/focus.ts';
import { Confirm } from '../parts/forms.tsx';
import { Settling } from '../parts/settling.tsx';
import { Buzzers } from './buzzers.tsx';
import { Letters } from './letters.tsx';
import { SolveBox } from './solve-box.tsx';
import { type Chosen, type DraftMove, turnOf } from './use-draft-move.ts';
import { useKeys } from './use-keys.ts';
import { type ControlProps, momentOf } from './use-moves.ts';
import { whyClosed } from './words.ts';

interface Props extends ControlProps {
  readonly draft: DraftMove;
}

/** While the game is paused they are kept, out of sight, so that they come back as they were. */
export function Controls({
  game: shown,
  moves: live,
  isAwaited,
  ...rest
}: Props & { readonly isAwaited: boolean }): VNode {
  const lastPlayed = useRef(shown);
  const isPaused = shown.status === 'paused';
  if (!isPaused) lastPlayed.current = shown;
  const game = lastPlayed.current;
  const moves = isPaused ? { ...live, make: () => undefined, queue: () => undefined } : live;
  const props = { ...rest, game, moves };
  const panel = useRef<HTMLDivElement>(null);
  const moment = momentOf(game);
  const showing = showingOf(game, rest.draft.chosen);
  // A button that goes away takes the focus with it, so the next thing to do is given it.
  useLayoutEffect(() => {
    const { activeElement, body } = document;
    if (activeElement === body || activeElement?.tagName === 'H1') {
      giveFocus(panel.current?.querySelector<HTMLElement>('[data-first]'));
    }
  }, [moment, showing, isPaused]);
  const isBuzzed = game.round?.kind === 'toss-up' && game.turn !== null;
  const turn = turnOf(game);
  const isSameTurn = useMemo(() => lastShown.turn === turn, [turn]);
  lastShown.turn = turn;
  return (
    <Settling on={turn} isAwaited={isAwaited} staleKeys={isSameTurn ? NO_KEYS : isBuzzed ? BUZZ_KEYS : undefined}>
      <Settling on={showing} isAwaited={isAwaited} staleKeys={NO_KEYS}>
        <div class="controls" ref={panel} aria-busy={moves.busy} hidden={isPaused}>
          {showing === 'buzzers' ? (
            <Buzzers {...props} />
          ) : (
            <Turn key={`${turn} ${showing}`} {...props} showing={showing} />
          )}
        </div>
      </Settling>
    </Settling>
  );
}

/** The controls leave the screen for each spin. When they come back to the same player, that player's keys are meant. */
const lastShown = { turn: '' };

const BUZZ_KEYS = /^([1-8 ]|Enter)$/;
const NO_KEYS = /^$/;

type Showing = 'buzzers' | 'letters' | 'vowels' | 'answer' | 'moves';

function showingOf({ turn, actions, round }: Game, chosen: Chosen): Showing {
  if (turn === null) return 'buzzers';
  if (actions.includes('guess')) return 'letters';
  if (chosen !== null && actions.includes(chosen)) return chosen === 'vowel' ? 'vowels' : 'answer';
  return round?.kind !== 'wheel' && !actions.includes('spin') ? 'answer' : 'moves';
}

function Turn({ game, handle, moves, draft, showing }: Props & { readonly showing: Showing }): VNode {
  const { chosen, choose } = draft;
  const { actions, round } = game;
  const back = (
    <button type="button" onClick={() => choose(null)}>
      {t('Back [[button]]')}
    </button>
  );
  useKeys((key) => key === 'Escape' && chosen !== null && choose(null));
  // A pass that ends the puzzle for this player cannot be taken back, so it asks first.
  const isFinal = game.passGivesUp || round?.kind === 'bonus' || round?.kind === 'jackpot';
  const lesserMoves = PLAIN_MOVES.filter((type) => type !== 'spin' && actions.includes(type)).map((type) => {
    const make = (): void => moves.make((options) => handle[type](options));
    return type === 'pass' && isFinal ? (
      <Confirm
        key={type}
        label={game.passGivesUp ? t('Give up [[button]]') : t('Pass [[button: give up the turn]]')}
        about={round?.puzzle}
        onConfirm={make}
      />
    ) : (
      <button key={type} type="button" onClick={make}>
        {MOVE_WORDS[type].label}
      </button>
    );
  });
  // A wrong answer may leave the turn where it was, and then it must not stay in the box.
  const solve = (answer: string): void =>
    moves.make((options) => handle.solve(answer, options).then(() => draft.judged(answer)));

  if (showing === 'letters') {
    const call = (letter: string): void =>
      game.stake === null ? moves.queue(letter) : moves.make((options) => handle.guess(letter, options));
    return (
      <>
        <Letters game={game} letters={callable(game)} onLetter={call} />
        {round?.kind === 'word' && <div class="row lesser">{lesserMoves}</div>}
      </>
    );
  }
  if (showing === 'vowels') {
    const buy = (letter: string): void => moves.make((options) => handle.vowel(letter, options));
    return (
      <>
        <Letters game={game} letters={[...game.alphabet.vowels]} onLetter={buy} />
        {back}
      </>
    );
  }
  if (showing === 'answer') {
    return (
      <>
        {round?.kind === 'jackpot' && <p class="facts">{t('A wrong answer loses everything.')}</p>}
        <SolveBox game={game} draft={draft} onAnswer={solve}>
          {chosen ? back : lesserMoves}
        </SolveBox>
      </>
    );
  }
  const closed = whyClosed(game);
  return (
    <>
      {actions.includes('spin') && (
        <button
          type="button"
          class="primary huge"
          data-first
          onClick={() => moves.make((options) => handle.spin(options))}
        >
          {t('Spin [[button]]')}
        </button>
      )}
      <div class="row">
        {actions.includes('vowel') && (
          <button type="button" onClick={() => choose('vowel')}>
            {MOVE_WORDS.vowel.label} <small>{money(game.rules.vowelPrice ?? 0, game.rules)}</small>
          </button>
        )}
        {actions.includes('solve') && (
          <button type="button" data-first onClick={() => choose('solve')}>
            {t('Solve [[button]]')}
          </button>
        )}
        {lesserMoves}
      </div>
      {closed && <p class="aside">{closed}</p>}
    </>
  );
}

function callable({ alphabet, round }: Game): string[] {
  const { consonants, vowels } = round?.owed ?? { consonants: 1, vowels: round?.kind === 'wheel' ? 0 : 1 };
  return [...alphabet.letters].filter((letter) => (isVowel(letter, alphabet) ? vowels : consonants) > 0);
}
