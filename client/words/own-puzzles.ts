import type { Commit } from '../../domain/model/commit.ts';

/** Whether a game was dealt from a host's list, which its rematch then needs too. */
export function hadOwnPuzzles([first]: readonly Commit[]): boolean {
  return first?.events.some((event) => event.type === 'GameCreated' && event.pack === null) ?? false;
}
