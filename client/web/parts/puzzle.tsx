import type { ComponentChildren, VNode } from 'preact';
import type { Game, RoundResult } from '../../../domain/model/view.ts';
import { t } from '../../../languages/t.ts';
import { Board, STILL, spokenTiles, type Turning } from './board.tsx';

interface Props {
  readonly game: Game;
  readonly solved?: RoundResult | null;
  readonly turning?: Turning;
  /** Shown over the board. */
  readonly children?: ComponentChildren;
}

/** A category and a clue longer than this are set smaller, to leave the board its room. */
const WORDY = 90;

/** The category, the board, the clue and the letters that have been called. */
export function Puzzle({ game, solved = null, turning = STILL, children }: Props): VNode {
  const category = solved ? solved.category : game.category;
  const over = solved ?? game.result ?? (game.actions.includes('next') ? game.lastRound : null);
  const board = over?.answer ?? game.board ?? '';
  const isWordy = `${category ?? ''}${game.clue ?? ''}`.length > WORDY;
  return (
    <section class={isWordy ? 'puzzle wordy' : 'puzzle'} aria-label={t('Puzzle')}>
      {category && (
        <p class="category" lang={game.language}>
          {category}
        </p>
      )}
      <div class="board-room">
        <div class="marquee">
          <Board board={board} turning={turning} language={game.language} />
          {children}
        </div>
      </div>
      {game.clue && !solved && (
        <p class="clue" lang={game.language}>
          {game.clue}
        </p>
      )}
      <p class="unseen" aria-live="polite">
        {spokenTiles(board, turning)}
      </p>
      <p
        class={game.alphabet.letters.length > 33 ? 'called long' : 'called'}
        hidden={game.round?.kind === 'toss-up'}
        role="img"
        aria-label={
          game.called.length > 0
            ? t('Called letters: {letters}', { letters: game.called.join(', ') })
            : t('Called letters: none')
        }
      >
        {Array.from(game.alphabet.letters, (letter) => (
          <span key={letter} lang={game.language} class={game.called.includes(letter) ? 'is-called' : ''}>
            {letter}
          </span>
        ))}
      </p>
    </section>
  );
}
