import { HIDDEN } from '../../../domain/text/board.ts';
import { isAnyLetter } from '../../../domain/text/letters.ts';
import { plainText } from '../../words/plain-text.ts';
import { COLOURED, paint } from '../terminal/paint.ts';

const TILE_WIDTH = 4;
const MOST_TILES_A_ROW = 20;
const MOST_ROWS = 4;

interface Tile {
  readonly char: string;
  readonly fresh: boolean;
}

/** Rows of tiles, with those at `fresh` lit. A board that would fill the screen is drawn as spaced letters. */
export function drawBoard(board: string, columns: number, fresh: readonly number[] = []): string[] {
  const tiles = Array.from(plainText(board), (char, at) => ({ char, fresh: fresh.includes(at) }));
  const rows = rowsOf(tiles, Math.min(MOST_TILES_A_ROW, Math.floor((columns - 3) / TILE_WIDTH)));
  if (rows.length <= MOST_ROWS) return rows.flatMap((row) => [`  ${row.map(drawTile).join(' ')}`, '']);
  const small = rowsOf(tiles, Math.floor((columns - 3) / 2));
  return [...small.map((row) => `  ${paint('bold', row.map(({ char }) => char).join(' '))}`), ''];
}

function drawTile({ char, fresh }: Tile): string {
  if (char !== HIDDEN && !isAnyLetter(char)) return paint('bold', ` ${char} `);
  if (!COLOURED) return `[${char}]`;
  if (char === HIDDEN) return paint(['bgGreen', 'black'], ` ${HIDDEN} `);
  return paint([fresh ? 'bgYellowBright' : 'bgWhite', 'black'], ` ${char} `);
}

/** Breaks at the last space that fits, and inside a word only when it is longer than a row. */
function rowsOf(tiles: readonly Tile[], width: number): Tile[][] {
  const most = Math.max(1, width);
  if (tiles.length <= most) return [[...tiles]];
  const space = tiles.slice(0, most + 1).findLastIndex(({ char }) => char === ' ');
  const [end, next] = space > 0 ? [space, space + 1] : [most, most];
  return [tiles.slice(0, end), ...rowsOf(tiles.slice(next), most)];
}
