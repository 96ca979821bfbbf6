// Just the moves that are open, worked out from the game's `actions`.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isVowel } from '../../../domain/text/letters.ts';
import type { Game, GameHandle } from '../../sdk/index.ts';
import { money } from '../../words/money.ts';
import { MOVE_WORDS, PLAIN_MOVES } from '../../words/moves.ts';
import { nameAt } from '../../words/wording.ts';
import { Letters } from './letters.tsx';
import { SolveBox } from './solve-box.tsx';
import { useKeys } from './use-keys.ts';
import { type Moves, momentOf } from './use-moves.ts';

interface Props {
  readonly game: Game;
  readonly handle: GameHandle;
  readonly moves: Moves;
  /** The seats that this screen moves for. */
  readonly seats: readonly number[];
}

type Chosen = 'vowel' | 'solve' | null;

export function Controls(props: Props): VNode {
  const { game, moves } = props;
  const panel = useRef<HTMLDivElement>(null);
  const moment = momentOf(game);
  const [choice, setChoice] = useState<{ readonly moment: string; readonly chosen: Chosen }>();
  const chosen = choice?.moment === moment ? choice.chosen : null;
  if (choice !== undefined && choice.moment !== moment) setChoice(undefined);

  // A late reply must not close what has been opened since.
  const choose = (next: Chosen): void =>
    setChoice((open) => (next === null && open?.moment !== moment ? open : { moment, chosen: next }));

  // A button that goes away takes the focus with it, so the next thing to do is given it.
  useLayoutEffect(() => {
    const { activeElement, body } = document;
    if (activeElement === body || activeElement?.tagName === 'H1') {
      panel.current?.querySelector<HTMLElement>('[data-first]')?.focus({ preventScroll: true });
    }
  }, [moment, chosen]);

  return (
    <div class="controls" ref={panel} aria-busy={moves.busy}>
      {game.turn === null ? (
        <Buzzers {...props} />
      ) : (
        <Turn key={`${game.turn} ${chosen}`} {...props} chosen={chosen} choose={choose} />
      )}
    </div>
  );
}

function Turn(props: Props & { readonly chosen: Chosen; readonly choose: (chosen: Chosen) => void }): VNode {
  const { game, handle, moves, chosen, choose } = props;
  const { actions, round } = game;
  const atWheel = round?.kind === 'wheel';
  const back = (
    <button type="button" onClick={() => choose(null)}>
      Back
    </button>
  );
  const lesserMoves = PLAIN_MOVES.filter((type) => type !== 'spin' && actions.includes(type)).map((type) => (
    <button key={type} type="button" onClick={() => moves.make((options) => handle[type](options))}>
      {MOVE_WORDS[type].label}
    </button>
  ));
  // A wrong answer may leave the turn where it was, and then the box must not stay open.
  const solve = (answer: string): void =>
    moves.make((options) => handle.solve(answer, options).then(() => choose(null)));

  if (actions.includes('guess')) {
    const call = (letter: string): void =>
      game.stake === null ? moves.queue(letter) : moves.make((options) => handle.guess(letter, options));
    return <Letters game={game} letters={callable(game)} onLetter={call} />;
  }
  if (chosen === 'vowel') {
    const buy = (letter: string): void => moves.make((options) => handle.vowel(letter, options));
    return (
      <>
        <Letters game={game} letters={[...game.alphabet.vowels]} onLetter={buy} />
        {back}
      </>
    );
  }
  if (chosen === 'solve' || (!atWheel && !actions.includes('spin'))) {
    return (
      <SolveBox game={game} onAnswer={solve}>
        {chosen ? back : lesserMoves}
      </SolveBox>
    );
  }
  return (
    <>
      {actions.includes('spin') && (
        <button
          type="button"
          class="primary huge"
          data-first
          onClick={() => moves.make((options) => handle.spin(options))}
        >
          Spin
        </button>
      )}
      <div class="row">
        {actions.includes('vowel') && (
          <button type="button" onClick={() => choose('vowel')}>
            Vowel <small>{money(game.rules.vowelPrice ?? 0)}</small>
          </button>
        )}
        {actions.includes('solve') && (
          <button type="button" data-first onClick={() => choose('solve')}>
            Solve
          </button>
        )}
        {lesserMoves}
      </div>
    </>
  );
}

function callable({ alphabet, round }: Game): string[] {
  const { consonants, vowels } = round?.owed ?? { consonants: 1, vowels: round?.kind === 'wheel' ? 0 : 1 };
  return [...alphabet.letters].filter((letter) => (isVowel(letter, alphabet) ? vowels : consonants) > 0);
}

/** One big buzzer on a phone. At a shared screen each player has a button, and a number key. */
function Buzzers({ game, handle, moves, seats }: Props): VNode {
  const open = seats.filter((seat) => !game.round?.lockedOut?.includes(seat));
  const buzz = (seat: number): void => moves.make(() => handle.buzz(seat));
  useKeys((key) => open.includes(Number(key) - 1) && buzz(Number(key) - 1));
  const [only] = open;
  if (only === undefined) return <p class="aside">You are out of this toss-up.</p>;
  if (seats.length === 1) {
    return (
      <button type="button" class="danger huge buzzer" data-first onClick={() => buzz(only)}>
        Buzz
      </button>
    );
  }
  return (
    <div class="buzzers">
      {open.map((seat) => (
        <button key={seat} type="button" class={`seat-${seat}`} onClick={() => buzz(seat)}>
          <kbd>{seat + 1}</kbd> <span class="unseen">Buzz for</span> <bdi>{nameAt(game, seat)}</bdi>
        </button>
      ))}
    </div>
  );
}
