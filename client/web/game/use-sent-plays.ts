import { useEffect } from 'preact/hooks';
import type { Game } from '../../sdk/index.ts';
import { signedIn } from '../account/session.ts';
import { keptGame } from '../kept/games.ts';

/** Tells the account of each puzzle of its list as it comes on the board, because this browser may not be opened again. */
export function useSentPlays({ id, round, status }: Game): void {
  const [puzzle, isOver] = [round?.puzzle, status === 'ended'];
  useEffect(() => {
    const { dealing } = keptGame(id);
    if ((puzzle === undefined && !isOver) || dealing === undefined || signedIn() === null) return;
    import('../later.ts').then(({ trySending }) => trySending(dealing.listId)).catch(() => {});
  }, [id, puzzle, isOver]);
}
