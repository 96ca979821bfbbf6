import { useEffect } from 'preact/hooks';
import type { Game } from '../../sdk/index.ts';
import { signedIn } from '../account/session.ts';
import { keptGame } from '../kept/games.ts';

/** Tells the account of each puzzle of its list as that ends, because this browser may not be opened again. */
export function useSentPlays({ id, lastRound }: Game): void {
  const ended = lastRound && [lastRound.kind, lastRound.number, lastRound.answer].join();
  useEffect(() => {
    const { dealing } = keptGame(id);
    if (ended === null || dealing === undefined || signedIn() === null) return;
    import('../later.ts').then(({ trySending }) => trySending(dealing.listId)).catch(() => {});
  }, [id, ended]);
}
