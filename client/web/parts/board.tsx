import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { HIDDEN, isFull } from '../../../domain/text/board.ts';
import { lengthOf } from '../../../domain/text/plain.ts';
import { t } from '../../../languages/t.ts';
import { layOut } from './board-layout.ts';

/** The tiles that turn now, in order, one every `stepMs`. */
export interface Turning {
  readonly tiles: readonly number[];
  readonly stepMs: number;
}

export const STILL: Turning = { tiles: [], stepMs: 0 };

/** Letters that must be narrowed to fit a tile. */
const BROAD = /[MWЖМФШЩЫЮ]/;

interface Props {
  readonly board: string;
  readonly turning?: Turning;
  /** Of the puzzle. */
  readonly language?: string;
}

export function Board({ board, turning = STILL, language }: Props): VNode {
  const rows = useMemo(() => layOut(board), [board]);
  const chars = Array.from(board);
  const size = { '--columns': rows[1]?.length, '--rows': rows.length };
  return (
    <div class="board" role="img" aria-label={spoken(board)} style={size} data-board={board} translate={false}>
      {rows.map((row, rowNumber) => (
        <div class="board-row" lang={language} key={rowNumber}>
          {row.map((at, column) => {
            if (at === null) return <span key={column} class="cell" />;
            if (at === 'continued') return <span key={column} class="cell continued" />;
            const order = turning.tiles.indexOf(at);
            const style = { '--delay': `${order * turning.stepMs}ms` };
            return (
              <span key={column} class="cell tile">
                {chars[at] !== HIDDEN && (
                  <span class={order < 0 ? 'face' : 'face turning'} style={style}>
                    {BROAD.test(chars[at] ?? '') ? <span class="broad">{chars[at]}</span> : chars[at]}
                  </span>
                )}
              </span>
            );
          })}
        </div>
      ))}
    </div>
  );
}

/** The board as a screen reader should say it: word by word, and an unfinished word tile by tile. */
function spoken(board: string): string {
  if (isFull(board)) return t('The board: {board}', { board });
  const words = board.split(' ').map((word) => {
    const chars = Array.from(word, (char) =>
      char === HIDDEN ? t('blank [[a tile whose letter is hidden, read aloud]]') : char,
    );
    if (isFull(word)) return word;
    return /^_+$/.test(word)
      ? t('{count, plural, one {# blank} other {# blanks}} [[tiles whose letters are hidden]]', { count: chars.length })
      : chars.join(', ');
  });
  return [
    t('The board has {count, plural, one {# word} other {# words}}.', { count: words.length }),
    ...words.map((word, at) => t('Word {number}: {word}.', { number: at + 1, word })),
  ].join(' ');
}

/** Says where the tiles that have just turned are, for those who cannot see them turn. */
export function spokenTiles(board: string, { tiles }: Turning): string {
  const chars = Array.from(board);
  const places = tiles.map((at) => {
    const words = chars
      .slice(0, at + 1)
      .join('')
      .split(' ');
    return t('{letter} is letter {place} of word {word}.', {
      letter: chars[at] ?? '',
      place: lengthOf(words.at(-1) ?? ''),
      word: words.length,
    });
  });
  return isFull(board) ? '' : places.join(' ');
}
